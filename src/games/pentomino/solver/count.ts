import type { Search, SearchContext } from '../../../core/search.ts';
import type { PentominoState } from '../state.ts';
import { kernelFor, packingsOf, SLICE, split } from './branch.ts';
import { layOut, narrowPoses } from './layout.ts';
import { planCount } from './plan.ts';
import { plainObstacle } from './reasons.ts';
import { Ranking } from './symmetry.ts';

/** How many solutions extend a position. */
export interface Count {
  /** Every solution, with turned and mirrored ones apart. */
  readonly solutions: number;
  /** Solutions, with those that a symmetry of the outline maps onto each other counted once. */
  readonly distinct: number;
  /** False if the budget ran out, so that there may be more. */
  readonly complete: boolean;
}

const BRANCHES_PER_THREAD = 48;

/** Counts the solutions that extend a position. With several threads, each counts a share, and the shares add up. */
export function* countSolutions(state: PentominoState, context: SearchContext): Search<Count> {
  if (plainObstacle(state)) return { solutions: 0, distinct: 0, complete: true };
  const layout = layOut(state, narrowPoses(state)[0]);
  const share = split(layout, planCount(layout), BRANCHES_PER_THREAD * context.threads).filter(
    (_, index) => index % context.threads === context.thread,
  );
  const kernel = kernelFor(layout);
  const ranking = new Ranking(layout);
  let solutions = 0;
  let distinct = 0;
  kernel.steps = SLICE;
  for (const [index, branch] of share.entries()) {
    const { weight, symmetries } = branch;
    ranking.lay(branch.pieces);
    for (const packing of packingsOf(kernel, branch)) {
      if (packing) {
        solutions += weight;
        if (symmetries.length > 0) ranking.lay(packing);
        if (ranking.isLeast(symmetries)) distinct++;
        continue;
      }
      const best = { solutions, distinct, complete: false };
      yield { best, done: index / share.length };
      if (context.spent() >= 1) return best;
    }
  }
  return { solutions, distinct, complete: true };
}

export const addCounts = (counts: readonly Count[]): Count => ({
  solutions: counts.reduce((sum, { solutions }) => sum + solutions, 0),
  distinct: counts.reduce((sum, { distinct }) => sum + distinct, 0),
  complete: counts.every(({ complete }) => complete),
});
