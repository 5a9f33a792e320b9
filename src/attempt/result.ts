import type { Origin } from './record.ts';

/** How a game ended. */
export interface Outcome {
  readonly won: boolean;
  readonly score: number;
  /** Play time in milliseconds, and moves made. */
  readonly ms: number;
  readonly turns: number;
}

/** One end that was really reached, with all its own figures. */
export interface Finish extends Outcome {
  readonly helped: boolean;
}

/** What an attempt adds to the records. It may be undone and finished many times, and counts once. */
export interface Result {
  readonly origin: Origin;
  /** When the first move was made, and the date that the game counts for. */
  readonly at: number;
  readonly day: string;
  /** The best of each figure without help, and with it. A game that never ended has neither. */
  readonly own?: Outcome;
  readonly helped?: Outcome;
  readonly finest?: Finish;
  /** What the review found of its first end without help: how many mistakes, and its share of par from 0 to 1. */
  readonly graded?: { readonly mistakes: number; readonly share?: number };
}

/** The best of each figure. The time and moves of a win are never displaced by those of a loss. */
export function bestOutcome(a: Outcome | undefined, b: Outcome | undefined): Outcome | undefined {
  if (!a || !b) return a ?? b;
  const won = a.won || b.won;
  const least = (figure: 'ms' | 'turns'): number =>
    Math.min(...[a, b].filter((each) => each.won === won).map((each) => each[figure]));
  return { won, score: Math.max(a.score, b.score), ms: least('ms'), turns: least('turns') };
}

/** The better of two ends, whole: a win, then the player's own, then by score, moves and time. */
export function finer(a: Finish | undefined, b: Finish | undefined): Finish | undefined {
  if (!a || !b) return a ?? b;
  const lead = +a.won - +b.won || +b.helped - +a.helped || a.score - b.score || b.turns - a.turns || b.ms - a.ms;
  return lead >= 0 ? a : b;
}

export function mergeResults(a: Result, b: Result): Result {
  const [own, helped] = [bestOutcome(a.own, b.own), bestOutcome(a.helped, b.helped)];
  const finest = finer(a.finest, b.finest);
  const [graded] = [a.graded ?? [], b.graded ?? []]
    .flat()
    .sort((x, y) => y.mistakes - x.mistakes || (x.share ?? 0) - (y.share ?? 0));
  return {
    ...(b.at < a.at ? b : a),
    ...(graded && { graded }),
    ...(own && { own }),
    ...(helped && { helped }),
    ...(finest && { finest }),
  };
}
