import { BISCUITS, type Board, INGREDIENTS, isWon, JELLY, POINTS } from '../engine/board.ts';
import { BOMB, INGREDIENT, LOOSE, RAINBOW, SPECIAL } from '../engine/pieces.ts';

// Worth is counted in sweets of a colour that a goal wants.

/** One unit of each target as a goal: six colours, biscuits, jelly, locks, chocolate, ingredients, points. */
const GOAL_WORTH = [1, 1, 1, 1, 1, 1, 2.5, 1.6, 2.5, 2.5, 6, 0.02];
/** Biscuits, jelly, locks and chocolate that are merely in the way. */
const OBSTACLE_WORTH = [0.7, 0, 0.7, 1];
const POINT_WORTH = 0.002;
const CLEARER_WORTH = 2.4;
const BOMB_WORTH = 2.6;
const RAINBOW_WORTH = 7;
const PAIR_WORTH = 3;
/** Each row that an ingredient has yet to fall. */
const ROW_WORTH = 2;
/** Jelly on the rim is in fewer possible lines, so it is worth taking while there is a chance. */
const RIM_WORTH = 0.6;

export const WIN_WORTH = 10_000;

/** How good a position is for its goals, or for its score if it has none. Only what a player sees counts. */
export function evaluate(board: Board): number {
  const { pieces, jelly, left, goals, stride, below, height } = board;
  if (isWon(board)) return WIN_WORTH;
  let worth = left[POINTS] * -(goals.length > 0 ? POINT_WORTH : GOAL_WORTH[POINTS]);
  let wanted = 0;
  for (const goal of goals) wanted += Math.max(left[goal], 0) * GOAL_WORTH[goal];
  for (let i = 0; i < OBSTACLE_WORTH.length; i++) worth -= left[BISCUITS + i] * OBSTACLE_WORTH[i];

  let toCome = Math.max(left[INGREDIENTS], 0);
  let specials = 0;
  const wantsJelly = goals.includes(JELLY);
  for (let cell = board.first; cell < board.end; cell++) {
    const piece = pieces[cell];
    if (piece & SPECIAL && piece & LOOSE) {
      specials += piece & RAINBOW ? RAINBOW_WORTH : piece & BOMB ? BOMB_WORTH : CLEARER_WORTH;
      if ((pieces[cell + 1] | pieces[cell + stride]) & SPECIAL) specials += PAIR_WORTH;
    } else if (piece === INGREDIENT && toCome > 0) {
      toCome--;
      for (let under = below[cell]; under; under = below[under]) wanted += ROW_WORTH;
    }
    if (jelly[cell] && wantsJelly) {
      const sides = Number(!below[cell]) + Number(!board.above[cell]) + Number(!below[cell - 1] || !below[cell + 1]);
      wanted += jelly[cell] * sides * RIM_WORTH;
    }
  }
  return worth + specials - wanted - toCome * height * ROW_WORTH;
}
