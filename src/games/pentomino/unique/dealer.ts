import type { Chance } from '../../../core/chance.ts';
import type { Deal } from '../../../core/game.ts';
import { listSettings } from '../../../core/settings.ts';
import { pentominoError } from '../errors.ts';
import { dealOf, randomPacking } from '../random-packing.ts';
import type { PentominoState, Placement } from '../state.ts';
import { measureEffort } from './effort.ts';
import { GRADES, type Grade, gradeOf } from './grades.ts';

/** A solution, and those of its pieces that leave no other. */
interface UniquePuzzle {
  readonly packing: readonly Placement[];
  readonly placed: readonly Placement[];
  readonly tries: number;
}

/** How many solutions, or tries in all, go into finding a puzzle as asked, and into finding one with fewer pieces given. */
const TO_FIND = { rounds: 200, tries: 600_000 };
const TO_BETTER = { rounds: 30, tries: 12_000 };

/**
 * Takes away from random solutions each piece without which there is still no other, and keeps the puzzle that needs
 * fewest. `nextPacking` gives a solution with its pieces in random order.
 */
function chooseUnique(
  board: PentominoState,
  nextPacking: () => readonly Placement[],
  given?: number,
  grade?: Grade,
): UniquePuzzle {
  let best: UniquePuzzle | undefined;
  let [budget, spent] = [TO_FIND, 0];
  for (let round = 0; round < budget.rounds && spent < budget.tries; round++) {
    const packing = nextPacking();
    const fewest = Math.min(given ?? 0, packing.length - 1);
    let puzzle = { packing, placed: packing, tries: 0 };
    for (const piece of packing) {
      if (puzzle.placed.length === fewest) break;
      const placed = puzzle.placed.filter((other) => other !== piece);
      const { unique, tries } = measureEffort({ ...board, placed }, GRADES[grade ?? 'expert']);
      spent += tries;
      if (unique) puzzle = { packing, placed, tries };
    }
    const { length } = puzzle.placed;
    const isAsAsked = (given === undefined || length === fewest) && (!grade || gradeOf(puzzle.tries) === grade);
    if (isAsAsked && length < (best?.placed ?? packing).length) [best, budget] = [puzzle, TO_BETTER];
    // A board that needs no piece given has one solution, so the first round has shown that.
    if (best && best.placed.length <= Math.max(fewest, 1)) break;
  }
  if (!best) throw pentominoError('pentomino.no-unique');
  return best;
}

/** Deals a puzzle that has one solution, with its grade. */
export function uniqueDeal(board: PentominoState, chance: Chance, given?: number, grade?: Grade): Deal {
  if (board.optional) throw pentominoError('pentomino.deal-conflict', { setting: 'optional' });
  const { packing, placed, tries } = chooseUnique(
    board,
    () => chance.shuffle(randomPacking(board, chance)),
    given,
    grade,
  );
  const grading = listSettings({ 'x-grade': gradeOf(tries), 'x-tries': tries });
  return dealOf({ ...board, designerData: [...(board.designerData ?? []), ...grading] }, packing, placed);
}
