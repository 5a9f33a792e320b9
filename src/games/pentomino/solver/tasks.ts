import { readBoard } from '../../../core/game.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import type { Task } from '../../../core/solver.ts';
import { pentomino } from '../index.ts';
import { Patterns } from '../pattern.ts';
import type { PentominoState } from '../state.ts';
import { addCounts, type Count, countSolutions } from './count.ts';
import type { Reason } from './reasons.ts';
import { explain } from './solve.ts';

/** A count, with the reason for a count of none where that is simple. */
export interface ExplainedCount extends Count {
  readonly reason?: Reason;
}

/** How a position stands for a player with a notebook. */
export interface Outlook extends ExplainedCount {
  /** How many of its solutions are in the notebook. */
  readonly repeats: number;
  /** How many more are images of ones in the notebook. */
  readonly mirrors: number;
}

export type CountTask = Task<{ readonly board: string }, ExplainedCount>;
export type OutlookTask = Task<{ readonly board: string; readonly known: readonly string[] }, Outlook>;

export function* countAndExplain(state: PentominoState, context: SearchContext): Search<ExplainedCount> {
  const count = yield* countSolutions(state, context);
  const needsReason = count.complete && count.solutions === 0 && context.thread === 0;
  return needsReason ? { ...count, reason: yield* explain(state, context) } : count;
}

export const count: CountTask = {
  run: ({ board }, context) => countAndExplain(readBoard(pentomino, board), context),
  merge(shares) {
    const total = addCounts(shares);
    const { reason } = shares.find((share) => share.reason) ?? {};
    return total.complete && total.solutions === 0 && reason ? { ...total, reason } : total;
  },
};

const PATTERNS_PER_SLICE = 250;

export const outlook: OutlookTask = {
  *run({ board, known }, context) {
    const state = readBoard(pentomino, board);
    const patterns = new Patterns(state);
    const extendsPosition = patterns.having(state.placed);
    const familiar = new Set<string>();
    for (const [index, pattern] of known.entries()) {
      for (const image of patterns.images(pattern)) if (extendsPosition(image)) familiar.add(image);
      if ((index + 1) % PATTERNS_PER_SLICE === 0) yield;
    }
    const repeats = known.filter((pattern) => familiar.has(pattern)).length;
    const own = { repeats, mirrors: familiar.size - repeats };
    const search = countAndExplain(state, context);
    for (;;) {
      const { done, value } = search.next();
      if (done) return { ...value, ...own };
      yield value?.best && { best: { ...value.best, ...own } };
    }
  },
};
