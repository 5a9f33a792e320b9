import type { CommonState } from './level.ts';
import type { Prospects } from './prospects.ts';
import type { SearchContext } from './search.ts';

/** Some positions to search in this order, and the part of the whole budget that each may take. */
interface Round {
  readonly order: readonly number[];
  readonly allowance: number;
}

/** The last position, and then the middles of ever shorter stretches, as each answer settles one side of it. */
function halving(open: readonly number[]): number[] {
  const order = open.slice(-1);
  const stretches = [[0, open.length - 1]];
  for (const [from, to] of stretches) {
    if (from >= to) continue;
    const middle = (from + to) >> 1;
    order.push(open[middle]);
    stretches.push([middle + 1, to], [from, middle]);
  }
  return order;
}

const FIRST_ALLOWANCE = 1 / 32;
const ALLOWANCE_GROWTH = 4;

/** A hard position is left until the others, which may settle it, have had the same allowance. */
function* roundsForWin(open: () => number[]): Generator<Round> {
  const first = Math.min(FIRST_ALLOWANCE, 0.25 / open().length);
  for (let allowance = first; allowance < ALLOWANCE_GROWTH; allowance *= ALLOWANCE_GROWTH) {
    const order = halving(open());
    yield { order, allowance: order.length === 1 ? 1 : allowance };
  }
}

/** The parts of the budget for a quick look at every position, for the start, and for a longer look at every one. */
const [QUICK, START, LONGER] = [0.06, 0.12, 0.25];
const CHECKS = 7;
const CHECKED_AT_ONCE = 5;

/** A cost may only be a search's bad luck after the move, so the largest are searched again until they hold or go. */
function* roundsForBest<State extends CommonState>(
  { low, searches }: Prospects<State>,
  open: () => number[],
  context: SearchContext,
): Generator<Round> {
  const all = (part: number): Round => ({ order: open().reverse(), allowance: part / open().length });
  yield all(QUICK);
  yield { order: [0], allowance: START };
  yield all(LONGER);
  const doubt = (at: number): number => ((low[at - 1] - low[at] || 0) + 0.5) / searches[at] ** 2;
  for (let left = CHECKS; left > 0; left--) {
    const order = open()
      .sort((a, b) => doubt(b) - doubt(a))
      .slice(0, CHECKED_AT_ONCE);
    // Fewer and longer searches prove more, once few positions are open.
    const rounds = order.length < CHECKED_AT_ONCE ? Math.min(left, 2) : left;
    yield { order, allowance: (1 - context.spent()) / rounds / order.length };
  }
}

/** Shares a budget among the positions of a played game. It yields `true` after each search, when there may be news. */
export function* survey<State extends CommonState>(
  prospects: Prospects<State>,
  context: SearchContext,
): Generator<true | undefined, void, void> {
  const open = (): number[] => [...prospects.low.keys()].filter((position) => !prospects.isSettled(position));
  const rounds = prospects.worth === 'win' ? roundsForWin(open) : roundsForBest(prospects, open, context);
  // The last position is looked at even without a budget, as the rules alone may decide it.
  let isFirst = true;
  for (const { order, allowance } of rounds) {
    for (const position of order) {
      if (prospects.isSettled(position)) continue;
      const left = 1 - context.spent();
      if (left <= 0 && !isFirst) return;
      isFirst = false;
      yield* prospects.search(position, context, allowance < left ? allowance / left : 1);
      yield true;
    }
  }
}
