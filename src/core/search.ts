import { checkContext, checkFunction, checkHas, checkNumber, checkObject, checkSeed } from './arguments.ts';
/** What a search tells between slices of work. */
export interface Progress<Answer> {
  /** The answer to give if the search is stopped now. The host keeps the latest. */
  readonly best?: Answer;
  /** How much of a finite job is done, from 0 to 1. */
  readonly done?: number;
}

/**
 * A resumable search. It yields after each slice of work, a few milliseconds at most, and returns its answer.
 * It looks at `context.spent()` after each slice, and returns what it has once that reaches 1.
 */
export type Search<Answer> = Generator<Progress<Answer> | undefined, Answer, void>;

/** What a host gives a search. */
export interface SearchContext {
  /** The seed of this thread's chance. */
  readonly seed: string;
  /** Which of the threads this is, from 0. */
  readonly thread: number;
  /** How many threads work on the same question. They share nothing. */
  readonly threads: number;
  /** How much of the budget is used: 1 or more means stop. It stays 0 without a limit, and is 1 once stopped. */
  spent(): number;
}

/** A repeatable budget: the same one always gives the same answer. */
export interface WorkBudget {
  /** Slices of work, each a few milliseconds at most. By default there is no limit. */
  readonly slices?: number;
  /** The seed of the search's chance. */
  readonly seed?: string | number;
}

/** Starts a search, for a runner. */
export function startSearch<Answer>(
  start: (context: SearchContext) => Search<Answer>,
  context: SearchContext,
): Search<Answer> {
  checkFunction('the start of the search', start);
  const search = start(context);
  checkHas('what the start gives', 'a search', search, 'next');
  return search;
}

/** Runs a search to its end, here and now. */
export function runSearch<Answer>(start: (context: SearchContext) => Search<Answer>, budget: WorkBudget = {}): Answer {
  checkObject('the budget', budget);
  const { slices = Number.POSITIVE_INFINITY, seed = 0 } = budget;
  checkNumber('the slices', slices);
  checkSeed(seed);
  let used = 0;
  const spent = (): number => (slices > 0 ? used / slices : 1);
  const search = startSearch(start, { seed: String(seed), thread: 0, threads: 1, spent });
  for (; ; used++) {
    const slice = search.next();
    if (slice.done) return slice.value;
  }
}

/** A context for one part of a search, whose budget is `share` of what is left now. */
export function shareOf(context: SearchContext, share: number): SearchContext {
  checkContext(context);
  checkNumber('the share', share);
  const start = context.spent();
  const allowed = (1 - start) * share;
  return { ...context, spent: () => (allowed > 0 ? (context.spent() - start) / allowed : 1) };
}

/** Runs a search inside another, whose own answers are of a different kind. `report` converts the best so far. */
export function* within<Inner, Outer>(
  search: Search<Inner>,
  report?: (best: Inner) => Outer,
): Generator<Progress<Outer> | undefined, Inner, void> {
  checkHas('the inner search', 'a search', search, 'next');
  if (report) checkFunction('the report', report);
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
    const best = slice.value?.best;
    yield best !== undefined && report ? { best: report(best) } : undefined;
  }
}

/** Runs a search without passing on its reports. */
export function* silently<Answer>(search: Generator<unknown, Answer, void>): Generator<undefined, Answer, void> {
  for (let slice = search.next(); ; slice = search.next()) {
    if (slice.done) return slice.value;
    yield;
  }
}
