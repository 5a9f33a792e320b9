import { checkState } from '../../../core/arguments.ts';
import { createChance } from '../../../core/chance.ts';
import { pairUp } from '../matching.ts';
import { mayShuffle, writeShuffle } from '../rules.ts';
import { EMPTY, type LinkState } from '../state.ts';
import { writeLine } from '../table.ts';
import { GRADES } from './difficulty.ts';
import { BLANK } from './layout.ts';
import { namePairs, planRemoval } from './plan.ts';

/** A shuffle after which the board can be cleared. */
export interface Shuffle {
  /** The move, which carries the new arrangement. */
  readonly move: string;
  /** The moves that win after it. */
  readonly solution: readonly string[];
}

/**
 * Draws a shuffle from the position's seed. Tiles keep to the cells that are filled now, unless stones would strand
 * some of them there. It is `undefined` if the rules allow no shuffle, or if stones leave no winnable one to find, or
 * if a word has lost its last partner to another.
 */
export function drawShuffle(state: LinkState): Shuffle | undefined {
  checkState(state, 'link', 'gravity');
  if (!mayShuffle(state)) return undefined;
  const chance = createChance(state.seed);
  const layout = { ...state, words: undefined, cells: state.cells.map((kind) => Math.min(kind, BLANK)) };
  const plan = planRemoval(layout, EMPTY, GRADES.medium, chance);
  const kinds = plan && pairUp(state, chance);
  if (!plan || !kinds) return undefined;
  const { board, pairs } = namePairs(plan, kinds, chance);
  return { move: writeShuffle(board, board.cells), solution: writeLine(board, pairs) };
}
