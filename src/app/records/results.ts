import * as v from 'valibot';
import { keyOf, origin, type SavedGame } from '../play/saves.ts';
import { defineCollection } from '../storage/collection.ts';

const outcome = v.object({
  won: v.boolean(),
  score: v.number(),
  /** Play time in milliseconds, and moves made. */
  ms: v.number(),
  turns: v.number(),
});

const result = v.object({
  origin,
  /** When the first move was made, and the date on the player's calendar then. */
  at: v.number(),
  day: v.string(),
  /** The best end reached without help, and with it. A game that never ended has neither. */
  own: v.optional(outcome),
  helped: v.optional(outcome),
});

export type Outcome = v.InferOutput<typeof outcome>;
export type Result = v.InferOutput<typeof result>;

/** The best of each figure. The time and moves of a win are never displaced by those of a loss. */
export function bestOutcome(a: Outcome | undefined, b: Outcome | undefined): Outcome | undefined {
  if (!a || !b) return a ?? b;
  const won = a.won || b.won;
  const least = (figure: 'ms' | 'turns'): number =>
    Math.min(...[a, b].filter((each) => each.won === won).map((each) => each[figure]));
  return { won, score: Math.max(a.score, b.score), ms: least('ms'), turns: least('turns') };
}

function mergeResults(a: Result, b: Result): Result {
  const [own, helped] = [bestOutcome(a.own, b.own), bestOutcome(a.helped, b.helped)];
  return { ...(b.at < a.at ? b : a), ...(own && { own }), ...(helped && { helped }) };
}

/** One record for each game in which a move was made, under its save's key: so no game can count twice. */
export const results = defineCollection<Result>({ name: 'results', version: 1, schema: result, merge: mergeResults });

/** The date of a moment on the player's own calendar, as `YYYY-MM-DD`. */
export const localDay = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Notes that a game was played and, if it has ended, how. */
export function recordResult(saved: SavedGame, turns: number): Promise<Result> {
  const { origin, status, score, elapsed, helped, updated } = saved;
  const end = status !== 'playing' && {
    [helped ? 'helped' : 'own']: { won: status === 'won', score, ms: elapsed, turns },
  };
  const now: Result = { origin, at: updated, day: localDay(updated), ...end };
  return results.update(keyOf(saved), (old) => mergeResults(old ?? now, now));
}
