import { terms } from '../../games/link/terms.ts';
import { wordName } from './art.ts';
import { missedPairs } from './Missed.tsx';
import './link.css';
import { type Cell, indexOf, readPair } from '../../core/grid.ts';
import { type LinkEvent, type LinkState, link } from '../../games/link/index.ts';
import { isShuffle, mayShuffle } from '../../games/link/rules.ts';
import { tileCells } from '../../games/link/state.ts';
import { cellsOf } from '../../play/reasons.ts';
import type { Ending, GameView } from '../../play/view.ts';
import type { Venue } from '../../ui/venue.ts';
import { kindName, look } from './look.ts';
import { messages } from './messages/index.ts';
import { countOpen, stats } from './stats.tsx';
import { Table } from './Table.tsx';
import { type LinkPlay, tools } from './tools.ts';

const MOST_NAMED = 4;

const nameAt = (state: LinkState, cell: Cell, venue: Venue): string => look.cellName(state, cell, venue);

function ending(play: LinkPlay): Ending {
  const t = messages(play.venue);
  const state = play.state.value;
  const pairs = missedPairs(play).map((pair) => pair.map(wordName).join(' = '));
  const missed = pairs.length > 0 ? `${t('end.missed')}: ${pairs.join('; ')}` : undefined;
  // A cleared table lists them itself.
  if (play.status.value === 'won') return { title: t('end.won'), detail: missed, isOnlyFigures: true };
  if (state.timeLeft === 0)
    return { title: t('end.time'), detail: missed ?? t('end.left', { count: tileCells(state.cells).length }) };
  return { title: t('end.stuck'), detail: t(mayShuffle(state) ? 'end.shuffle' : 'end.undo') };
}

export const view: GameView<LinkState, LinkEvent> = {
  game: link,
  terms,
  look,
  controls: { Table, tools },
  coaching: { hasLight: true },
  words: {
    stats,
    ending,
    // The example comes from the winning line, since any other pair might lose the game.
    teach: (state, [move] = [], venue) => ({
      text: messages(venue)(state.words ? 'teach-words' : 'teach'),
      cells: move ? readPair(state, move) : undefined,
    }),
    announce([event], _before, after, venue) {
      const t = messages(venue);
      const count = countOpen(after);
      if (event?.type !== 'removed') return t('said.shuffled', { count });
      return t('said.pair', { name: kindName(event.kind, venue, after), points: event.points, count });
    },
    where: (_hint, _state, venue) => messages(venue)('hint.where'),
    nameParams({ cells }, state, venue) {
      const names = [...new Set(cellsOf(cells).map((cell) => nameAt(state, cell, venue)))];
      return { names: names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(', ')}…` : names.join(', ') };
    },
    nameMove: (move, state, venue) => (isShuffle(move) ? undefined : nameAt(state, readPair(state, move)[0], venue)),
    showHint({ kind, moves: [move], note }, state, venue) {
      const t = messages(venue);
      if (!move) {
        if (note?.code === 'link.lonely-word')
          return { text: `${t(note.code, { word: note.params?.word ?? '' })} ${t('end.undo')}` };
        const cause = note
          ? t('hint.cut-off', { name: kindName(Number(note.params?.kind), venue, state) })
          : t('hint.lost');
        return { text: `${cause} ${t(mayShuffle(state) ? 'end.shuffle' : 'end.undo')}` };
      }
      if (isShuffle(move)) return { text: t('hint.shuffle') };
      const cells = readPair(state, move);
      const [from, to] = cells.map(({ x, y }) => t('place', { row: y + 1, column: x + 1 }));
      const name = kindName(state.cells[indexOf(state, cells[0])], venue, state);
      return {
        cells,
        text: t(kind === 'winning' ? 'hint.winning' : 'hint.guessed', { name }),
        spoken: `${from}; ${to}`,
      };
    },
  },
};
