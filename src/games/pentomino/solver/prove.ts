import type { Search, SearchContext } from '../../../core/search.ts';
import type { PentominoState } from '../state.ts';
import { countByBoth } from './count.ts';
import { type Found, findSolution, gamblesPerProof } from './find.ts';
import { MODEST_MEGABYTES, type Tally } from './tally.ts';

/** Most boards are settled within this many slices, before a count would be set up. */
const HEAD_START = 20;

/** Looks for a solution, and meanwhile counts them: a count of none is often the shorter proof that there is none. */
export function* findOrProve(state: PentominoState, context: SearchContext): Search<Found> {
  const search = findSolution(state, context);
  let counting: Search<Tally> | undefined =
    context.thread === 0
      ? countByBoth(state, { ...context, threads: 1 }, { distinct: false, megabytes: MODEST_MEGABYTES })
      : undefined;
  const pause = gamblesPerProof(state);
  for (let slices = 0; ; slices++) {
    const slice = search.next();
    if (slice.done) return slice.value;
    yield;
    if (!counting || slices < HEAD_START || slices % pause > 0) continue;
    const counted: ReturnType<Search<Tally>['next']> = counting.next();
    const tally = counted.done ? counted.value : counted.value?.best;
    if (tally?.complete && tally.solutions === 0n) return { settled: true };
    if (counted.done || tally?.solutions) counting = undefined;
  }
}
