// What a position goes on to yield, as floats: the points of each colour, and how nearly the board is cleared.
import { colours, countOf, MOST_COLOURS } from '../../../src/games/samegame/solver/assembly/board';
import { groupPoints } from '../../../src/games/samegame/solver/assembly/judge';
import { clearChance, GATHERED } from '../../../src/games/samegame/solver/assembly/network';

export const CLEARED = MOST_COLOURS * 4;
export const OUTCOME_BYTES = 48;

export const BONUS: f32 = 1000;
/** Points for the logarithm of the chance of clearing, which keep a game lively while the chance itself is near 0. */
const LIVELINESS: f32 = 60;

/** Near misses count for something: a wider search turns many of them into clearances. */
export function nearness(ballsLeft: i32): f32 {
  return ballsLeft === 0 ? 1 : 0.6 * Mathf.pow(0.84, <f32>ballsLeft);
}

export function worthOf(outcome: usize): f32 {
  const cleared = load<f32>(outcome, CLEARED);
  let worth = BONUS * cleared + LIVELINESS * Mathf.log(cleared + 1e-9);
  for (let at = 0; at < CLEARED; at += 4) worth += load<f32>(outcome + at);
  return worth;
}

/** Writes the outcome that the network has just estimated for a board. */
export function noteEstimates(board: usize, outcome: usize): void {
  for (let at = 0; at < OUTCOME_BYTES; at += 16) v128.store(outcome + at, f32x4.splat(0));
  store<f32>(outcome, clearChance, CLEARED);
  for (let colour = 0; colour < colours; colour++) {
    store<f32>(outcome + colour * 4, load<f32>(GATHERED + colour * 4) * <f32>groupPoints(countOf(board, colour)));
  }
}
