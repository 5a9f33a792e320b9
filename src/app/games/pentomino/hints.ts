import { cellsAt } from '../../../core/grid.ts';
import type { Hint, HintOptions } from '../../../core/solver.ts';
import { readMove } from '../../../games/pentomino/placement.ts';
import type { HintExtra } from '../../../games/pentomino/solver/hint.ts';
import type { PentominoState } from '../../../games/pentomino/state.ts';
import { wordCode } from '../../i18n/catalogue.ts';
import type { Pointer } from '../../play/view.ts';
import type { PentominoPlay } from './hand.ts';
import { noSolution, t } from './messages/index.ts';
import { bookOf } from './notebook/book.ts';

export async function hintOptions(play: PentominoPlay): Promise<HintOptions> {
  const state = play.state.peek();
  const { save, origin } = play.saved.peek();
  const book = bookOf(state);
  const { byPattern } = book.contents.peek() ?? (await book.load());
  const extra: HintExtra = {
    // A daily puzzle is to be completed as it was set, whether or not its solution is new.
    known: origin.kind === 'daily' ? [] : [...byPattern.keys()],
    liftOrder: save.moves.flatMap((move) => readMove(state, move).cells?.[0] ?? []).reverse(),
  };
  return { extra };
}

export function showHint({ moves: [move], note }: Hint, state: PentominoState): Pointer {
  if (move === undefined) return { text: noSolution(note) };
  const { letter, at, cells } = readMove(state, move);
  const lifted = state.placed.find((one) => one.letter === letter && (at === undefined || one.cells.includes(at)));
  const pointed = cellsAt(state, cells ?? lifted?.cells ?? []);
  const noted = note && wordCode(note.code, { letter });
  return { text: noted ?? t(cells ? 'hint.put' : 'hint.lift', { letter }), cells: pointed };
}
