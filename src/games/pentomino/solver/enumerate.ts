import { checkState, wrongArgument } from '../../../core/arguments.ts';
import { includesAll } from '../pattern.ts';
import { inOrder, type PentominoState, type Placement } from '../state.ts';
import { bestPlan } from './best-plan.ts';
import { kernelFor, packingsOf, SLICE, STEPS_TO_REPORT } from './branch.ts';
import { placementsOf } from './layout.ts';
import { Ranking } from './ranking.ts';
import { plainObstacle } from './reasons.ts';
import { imageOfCells, type Symmetry, symmetriesOf } from './symmetry.ts';

/** The images of so many solutions are held back, so that a short list has no two alike. */
const HELD_BACK = 1000;

/** The other solutions of a position that symmetries make of one. */
function imagesOf(state: PentominoState, solution: Placement[], symmetries: readonly Symmetry[]): Placement[][] {
  const family = [solution];
  for (const symmetry of symmetries.slice(1)) {
    const image = inOrder(solution.map(({ letter, cells }) => ({ letter, cells: imageOfCells(symmetry, cells) })));
    if (includesAll(image, state.placed) && !family.some((known) => includesAll(known, image))) family.push(image);
  }
  return family.slice(1);
}

/** Each solution, or one out of each family of images, and `undefined` after each slice of work. */
export function* listSolutions(
  state: PentominoState,
  distinct: boolean,
): Generator<Placement[] | undefined, void, void> {
  if (plainObstacle(state)) return;
  const symmetries = symmetriesOf(state).filter(({ swapsHands }) => !swapsHands);
  const held: Placement[][] = [];
  function* release(): Generator<Placement[] | undefined, void, void> {
    for (const solution of held.splice(0)) yield* imagesOf(state, solution, symmetries);
  }
  for (const solution of listDistinct(state, symmetries)) {
    yield solution;
    if (solution && !distinct && held.push(solution) === HELD_BACK) yield* release();
  }
  yield* release();
}

function* listDistinct(state: PentominoState, symmetries: Symmetry[]): Generator<Placement[] | undefined, void, void> {
  const { layout, rest, branches } = yield* bestPlan(state, symmetries);
  const kernel = kernelFor(rest);
  const ranking = new Ranking(layout);
  kernel.steps = SLICE;
  for (const branch of branches) {
    ranking.lay(branch.pieces);
    for (const packing of packingsOf(kernel, branch)) {
      if (!packing) {
        yield;
        continue;
      }
      ranking.lay(packing);
      if (ranking.least(branch.symmetries) !== symmetries[0]) continue;
      kernel.steps -= STEPS_TO_REPORT;
      yield inOrder([...state.placed, ...placementsOf(layout, [...branch.pieces, ...packing])]);
    }
  }
}

function* until(
  list: ReturnType<typeof listSolutions>,
  shouldStop?: () => boolean,
): Generator<Placement[], void, void> {
  for (const solution of list) {
    if (shouldStop?.()) return;
    if (solution) yield solution;
  }
}

function checkedList(state: PentominoState, distinct: boolean, shouldStop?: () => boolean): ReturnType<typeof until> {
  checkState(state, 'pentomino', 'outline');
  if (shouldStop && typeof shouldStop !== 'function') throw wrongArgument('“shouldStop”', 'a function', shouldStop);
  return until(listSolutions(state, distinct), shouldStop);
}

/**
 * Every solution that extends a position, each as all its placements in reading order, with turned and mirrored ones
 * apart. They are found one at a time, so leaving the loop stops the search. `shouldStop` is asked every few
 * milliseconds, which also ends a search that finds nothing for long.
 */
export function solutions(state: PentominoState, shouldStop?: () => boolean): Generator<Placement[], void, void> {
  return checkedList(state, false, shouldStop);
}

/** Like `solutions`, but only one out of each family of turned and mirrored ones. It remembers none of them. */
export function distinctSolutions(
  state: PentominoState,
  shouldStop?: () => boolean,
): Generator<Placement[], void, void> {
  return checkedList(state, true, shouldStop);
}
