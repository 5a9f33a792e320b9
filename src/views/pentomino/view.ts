import { terms } from '../../games/pentomino/terms.ts';
import type { Venue } from '../../ui/venue.ts';
import './pentomino.css';
import { pentomino } from '../../games/pentomino/index.ts';
import { readMove } from '../../games/pentomino/placement.ts';
import {
  mayStayOpen,
  openCells,
  type PentominoEvent,
  type PentominoState,
  unusedPieces,
} from '../../games/pentomino/state.ts';
import type { GameView } from '../../play/view.ts';
import { goesOn, showHint, where } from './hints.ts';
import { look } from './look.ts';
import { messages } from './messages/index.ts';
import { Table } from './Table.tsx';
import { tools } from './tools.ts';

/** What stands between a position and a win: cells to fill or, with gaps, pieces to place. */
const leftToDo = (state: PentominoState): number =>
  state.gaps
    ? unusedPieces(state).length
    : openCells(state).filter((isOpen, cell) => isOpen && !mayStayOpen(state, cell)).length;

export const winTitle = (state: PentominoState, venue: Venue): string =>
  messages(venue)(openCells(state).includes(true) ? 'outcome.solved' : 'outcome.full');

export const view: GameView<PentominoState, PentominoEvent> = {
  game: pentomino,
  terms,
  look,
  controls: { Table, tools },
  words: {
    stats: ({ state, venue }) => [
      {
        label: messages(venue)(state.value.gaps ? 'stat.to-place' : 'stat.to-fill'),
        value: venue.number(leftToDo(state.value)),
      },
    ],
    teach: ({ gaps, optional }, _, venue) => ({
      text: messages(venue)(gaps ? 'teach.gaps' : optional ? 'teach.optional' : 'teach'),
    }),
    announce(events, _, after, venue) {
      const t = messages(venue);
      const { type, letter } = events[events.length - 1];
      return `${t(`said.${type}`, { letter })} ${t(after.gaps ? 'said.to-place' : 'said.left', { count: leftToDo(after) })}`;
    },
    ending: ({ state, venue }) => ({ title: winTitle(state.value, venue) }),
    showHint,
    where,
    nameMove: (move, state) => readMove(state, move).letter,
  },
  coaching: { goesOn, hasLight: true },
};
