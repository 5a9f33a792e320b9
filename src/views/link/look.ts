import type { BoardLook } from '../../board/look.ts';
import type { Stage } from '../../board/stage.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import type { LinkEvent, LinkState, PairRemoved } from '../../games/link/index.ts';
import { wordOf } from '../../games/link/matching.ts';
import { type Board, EMPTY, STONE } from '../../games/link/state.ts';
import { phoneLayout } from '../../games/link/words/size.ts';
import { kindPictureName } from '../../ui/pictures.ts';
import type { Venue } from '../../ui/venue.ts';
import { faceOf, kindDrawing, materialOf, wordName } from './art.ts';
import { backdrop, GUTTER, pathArt } from './marks.ts';
import { messages } from './messages/index.ts';

const FADE_LATE: Keyframe[] = [{ opacity: 1 }, { opacity: 1, offset: 0.62 }, { opacity: 0 }];

/** The spoken name of a cell's content. */
export function kindName(kind: number, venue: Venue, board: Pick<Board, 'words'> = {}): string {
  const t = messages(venue);
  if (kind === EMPTY || kind === STONE) return t(kind === EMPTY ? 'cell.empty' : 'cell.stone');
  const word = wordOf(board, kind);
  if (word) return wordName(word);
  return (
    kindPictureName(venue, 'link', String(kind)) ??
    t(`cell.${materialOf(kind)}`, { face: t('faces').split(', ')[faceOf(kind)] })
  );
}

function showPair(stage: Stage, { path, ids, points, bonus }: PairRemoved, state: LinkState): Promise<unknown> {
  const { width, height } = state;
  const ends = [path[0], path[path.length - 1]];
  const stretch = stage.tile(ids[0])?.stretch;
  stage.effect({ x: 0, y: 0, width, height, stretch, art: pathArt(state, path, 'taken', stretch) }, FADE_LATE, {
    duration: 520,
    easing: 'linear',
  });
  stage.float(`+${stage.venue.number(points)}`, ends[1], bonus > 0 ? 'link-quick' : '', { delay: 140 });
  stage.sound('match', Math.max(0, state.streak - 1));
  for (const end of ends) stage.burst(end, '#ffe27a', 5 + bonus / 2);
  return Promise.all(ids.map((id) => stage.remove(id, { delay: 110, duration: 190 })));
}

export const look: BoardLook<LinkState, LinkEvent> = {
  gutter: GUTTER,
  backdrop: (state, _venue, stretch) => backdrop(state, stretch),
  mostStretch: ({ words }) => (words ? phoneLayout(words).stretch : 1),
  tiles: (state, { art }, stretch) =>
    state.cells.flatMap((kind, index) =>
      kind === EMPTY
        ? []
        : {
            id: state.ids[index] || `stone-${index}`,
            ...cellAt(state, index),
            stretch,
            ...kindDrawing(kind, state, art, stretch),
          },
    ),
  cellName: (state, cell, venue) => kindName(state.cells[indexOf(state, cell)], venue, state),
  async animate(stage, events, _before, after) {
    for (const event of events) {
      if (event.type === 'removed') await showPair(stage, event, after);
      else if (event.type === 'moved') await Promise.all(event.tiles.map(({ id, to }) => stage.fall(id, [to])));
      else {
        stage.sound('slide');
        const delay = 160 / event.tiles.length;
        await Promise.all(
          event.tiles.map(({ id, to }, turn) => stage.move(id, [to], { duration: 420, delay: turn * delay })),
        );
      }
    }
  },
};
