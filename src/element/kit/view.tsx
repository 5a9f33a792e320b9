import type { Stage } from '../../board/stage.ts';
import { type Cell, sameCell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';
import type { Hint } from '../../core/solver.ts';
import type { Tip } from '../../play/contract.ts';
import { speakCells } from '../../play/reasons.ts';
import { scoreStat } from '../../play/stats.tsx';
import type { GameView, Words } from '../../play/view.ts';
import type { Venue } from '../../ui/venue.ts';
import type { KitGame, KitTile } from './api.ts';
import { KitTable, nameOf } from './KitTable.tsx';
import { messages } from './messages/index.ts';

/** Glides the tiles that stay, shrinks those that left and grows the new. */
function showChange(stage: Stage, before: readonly KitTile[], after: readonly KitTile[]): Promise<unknown> {
  const ids = new Set(after.map(({ id }) => id));
  const leaving = before.filter(({ id }) => !ids.has(id)).map(({ id }) => stage.remove(id, { delay: 90 }));
  const staying = after.map((tile) => {
    const shown = stage.tile(tile.id);
    if (!shown) return stage.add(tile);
    stage.put({ ...tile, x: shown.x, y: shown.y });
    if (!sameCell(shown, tile)) return stage.move(tile.id, [tile], { duration: 240 });
    return shown.art === tile.art ? undefined : stage.animate(tile.id, [{ scale: 0.8 }, { scale: 1 }]);
  });
  return Promise.all([...leaving, ...staying]);
}

const cellsIn = (move: string): Cell[] =>
  [...move.matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));

function usualHint(kit: KitGame, { moves: [move] }: Hint, state: CommonState, venue: Venue): Tip {
  const t = messages(venue);
  if (move === undefined) return { text: t('hint.lost') };
  const cells = kit.cellsOf?.(state, move) ?? cellsIn(move);
  const name = kit.nameMove?.(move, state);
  const text = name ? t('hint.named', { name }) : cells.length > 0 ? t('hint.cells') : t('hint.move', { move });
  return { text, cells, path: kit.path && cells, spoken: speakCells(cells, venue) };
}

const wordsOf = (kit: KitGame): Words => ({
  stats: (play) =>
    kit.stats?.(play).map(({ value, ...rest }) => ({
      ...rest,
      value: typeof value === 'number' ? play.venue.number(value) : value,
    })) ?? [
      scoreStat(play.state.value, play.venue),
      { label: messages(play.venue)('moves'), value: play.venue.number(play.turns.value) },
    ],
  teach: () => ({ text: kit.lesson ?? '' }),
  announce: (events, before, after, venue) =>
    kit.announce?.(events, before, after) ?? messages(venue)('moved', { score: after.score }),
  ending: (play) => kit.ending?.(play) ?? { title: messages(play.venue)(play.status.value === 'won' ? 'won' : 'over') },
  showHint: (hint, state, venue) => kit.showHint?.(hint, state) ?? usualHint(kit, hint, state, venue),
  nameMove: kit.nameMove?.bind(kit),
});

/** Fills out a third party's description into a whole view. */
export function viewOf(kit: KitGame): GameView {
  const { game } = kit;
  return {
    game,
    terms: {},
    look: {
      tiles: (state) => kit.tiles(state),
      backdrop: kit.backdrop?.bind(kit),
      cellName: (state, cell) => nameOf(kit, state, cell),
      animate: (stage, events, before, after) =>
        kit.animate
          ? kit.animate(stage, events, before, after)
          : showChange(stage, kit.tiles(before), kit.tiles(after)),
    },
    controls: { Table: ({ play }) => <KitTable kit={kit} play={play} />, keys: kit.keys, tools: kit.tools?.bind(kit) },
    words: wordsOf(kit),
  };
}
