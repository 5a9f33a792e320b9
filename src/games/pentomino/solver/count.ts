import { checkContext, checkObject, checkState, wrongArgument } from '../../../core/arguments.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import type { PentominoState } from '../state.ts';
import { bestPlan } from './best-plan.ts';
import { countByFrontier } from './frontier/count.ts';
import { limitsOf } from './frontier/cover.ts';
import { countBySearch } from './search-count.ts';
import { type CountOptions, converted, type ExactCount, nearest, type Tally, withLeastFamilies } from './tally.ts';
import { copiesInTray, liesOf, openIndexes } from './tray.ts';

/** How many solutions extend a position. */
export interface Count {
  /** Every solution, with turned and mirrored ones apart. Past 2⁵³ it is rounded; `countExactly` does not round. */
  readonly solutions: number;
  /** Solutions, with those that a symmetry of the outline maps onto each other counted once. */
  readonly distinct: number;
  /** False if the budget ran out, so that there may be more. */
  readonly complete: boolean;
}

/** With more placements than this, even listing them takes too much memory. */
const MOST_PLACEMENTS = 300_000;
/** Each piece that could run out multiplies the frontier's states. With up to this many, it is the favourite. */
const FEW_LIMITS = 4;
const FAVOURITE_TURNS = 8;

/** The frontier's slices of work for each of the search's. Without copies or gaps, few ways meet, so it gets none. */
function frontierTurns(state: PentominoState): number {
  const isTooLarge = liesOf(state).length * openIndexes(state).length > MOST_PLACEMENTS;
  if (isTooLarge || copiesInTray(state).every((copies) => copies <= 1)) return 0;
  return limitsOf(state).filter(Boolean).length <= FEW_LIMITS ? FAVOURITE_TURNS : 1;
}

/**
 * Counts by both methods in turns, and takes the answer of the first to end. The search also gives a count so far, and
 * goes on alone if the frontier outgrows its memory. Of several threads, only the first tries the frontier.
 */
export function* countByBoth(state: PentominoState, context: SearchContext, options: CountOptions): Search<Tally> {
  const search = countBySearch(state, context, options, bestPlan);
  const turns = context.thread === 0 ? frontierTurns(state) : 0;
  if (turns === 0) return yield* search;
  const frontier = countByFrontier(state, options);
  let total: Tally | undefined;
  let done: number | undefined;
  for (;;) {
    const visited = search.next();
    if (visited.done) return visited.value.complete ? visited.value : (total ?? visited.value);
    yield { best: total ?? visited.value?.best, done };
    for (let turn = 0; turn < turns && context.spent() < 1; turn++) {
      const slice = frontier.next();
      if (slice.done) {
        const afterAll = (tally: Tally): Tally => ({
          ...(tally.complete ? tally : (total ?? tally)),
          outOfMemory: true,
        });
        return slice.value ?? (yield* converted(search, afterAll));
      }
      total = slice.value.best;
      done = slice.value.done ?? done;
      yield;
    }
  }
}

/**
 * Counts the solutions that extend a position, exactly at any size. On one thread, it counts sets with copies or gaps
 * without visiting their solutions. With several threads, each visits a share, and the shares add up.
 */
export function countExactly(
  state: PentominoState,
  context: SearchContext,
  options: CountOptions = {},
): Search<ExactCount> {
  checkState(state, 'pentomino', 'outline');
  checkContext(context);
  checkObject('the options', options);
  const { megabytes = 1 } = options;
  if (!(megabytes > 0)) throw wrongArgument('“megabytes”', 'a number above 0', megabytes);
  const counting =
    context.threads > 1
      ? countBySearch(state, context, options, bestPlan)
      : converted(countByBoth(state, context, options), (tally) => withLeastFamilies(tally, state));
  return converted(counting, ({ method: _method, outOfMemory: _outOfMemory, ...count }) => count);
}

/** `countExactly` in ordinary numbers. */
export function countSolutions(state: PentominoState, context: SearchContext): Search<Count> {
  return converted(countExactly(state, context), ({ solutions, distinct = 0n, complete }) => ({
    solutions: nearest(solutions),
    distinct: nearest(distinct),
    complete,
  }));
}
