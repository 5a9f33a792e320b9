import { readBoard } from '../../../core/game.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import type { Task } from '../../../core/solver.ts';
import { pentomino } from '../index.ts';
import { Patterns } from '../pattern.ts';
import type { PentominoState } from '../state.ts';
import { countByBoth } from './count.ts';
import type { Reason } from './reasons.ts';
import { explain } from './solve.ts';
import { type CountMethod, type CountOptions, converted, nearest, type Tally, withLeastFamilies } from './tally.ts';

const KINDS = ['solutions', 'distinct', 'upToMirroring'] as const;

/** A count of each kind; the last two are absent where they were not asked for or do not apply. */
export interface Counts<Value> {
  readonly solutions: Value;
  readonly distinct?: Value;
  readonly upToMirroring?: Value;
}

/** A count as plain JSON, with the reason for a count of none where that is simple. */
export interface ExplainedCount extends Counts<number>, CountMethod {
  /** False if the budget ran out, so that there may be more. */
  readonly complete: boolean;
  /** The counts in decimal digits, as numbers are rounded past 2⁵³. */
  readonly exact: Counts<string>;
  readonly reason?: Reason;
}

/** How a position stands for a player with a notebook. */
export interface Outlook extends ExplainedCount {
  /** How many of its solutions are in the notebook. */
  readonly repeats: number;
  /** How many more are images of ones in the notebook. */
  readonly mirrors: number;
  /** How many of its `distinct` solutions the notebook has, as they are or as an image. */
  readonly families: number;
}

export type CountTask = Task<CountOptions & { readonly board: string }, ExplainedCount>;
export type OutlookTask = Task<CountOptions & { readonly board: string; readonly known: readonly string[] }, Outlook>;

function mapCounts<From, To>(counts: Counts<From>, convert: (count: From, kind: keyof Counts<From>) => To): Counts<To> {
  const entries = KINDS.flatMap((kind) => (counts[kind] === undefined ? [] : [[kind, convert(counts[kind], kind)]]));
  return Object.fromEntries(entries);
}

const asJson = (tally: Tally): ExplainedCount =>
  ({
    ...tally,
    ...mapCounts(tally, nearest),
    exact: mapCounts(tally, String),
  }) as ExplainedCount;

export function* countAndExplain(
  state: PentominoState,
  context: SearchContext,
  options: CountOptions = {},
): Search<ExplainedCount> {
  const count = yield* converted(countByBoth(state, context, options), asJson);
  const needsReason = count.complete && count.solutions === 0 && context.thread === 0;
  return needsReason ? { ...count, reason: yield* explain(state, context) } : count;
}

export const countTask: CountTask = {
  run: ({ board, ...options }, context) => countAndExplain(readBoard(pentomino, board), context, options),
  settles: ({ method, complete }) => complete && method === 'frontier',
  merge(shares, { board }) {
    const [{ reason, ...first }] = shares;
    if (first.method === 'frontier') return shares[0];
    const sums = mapCounts(first.exact, (_, kind) =>
      shares.reduce((sum, { exact }) => sum + BigInt(exact[kind] ?? 0), 0n),
    );
    const complete = shares.every((share) => share.complete);
    const tally = { ...first, ...sums, complete } as Tally;
    const total = asJson(withLeastFamilies(tally, readBoard(pentomino, board)));
    return total.complete && total.solutions === 0 && reason ? { ...total, reason } : total;
  },
};

const PATTERNS_PER_SLICE = 250;

export const outlookTask: OutlookTask = {
  *run({ board, known, ...options }, context) {
    const state = readBoard(pentomino, board);
    const patterns = new Patterns(state);
    const extendsPosition = patterns.having(state.placed);
    const familiar = new Set<string>();
    let families = 0;
    for (const [index, pattern] of known.entries()) {
      const images = patterns.images(pattern).filter(extendsPosition);
      if (images.some((image) => !familiar.has(image))) families++;
      for (const image of images) familiar.add(image);
      if ((index + 1) % PATTERNS_PER_SLICE === 0) yield;
    }
    const repeats = known.filter((pattern) => familiar.has(pattern)).length;
    const own = { repeats, mirrors: familiar.size - repeats, families };
    return yield* converted(countAndExplain(state, context, options), (count) => ({ ...count, ...own }));
  },
};
