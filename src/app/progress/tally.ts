import type { Origin } from '../../attempt/record.ts';
import { bestOutcome, type Outcome, type Result } from '../../attempt/result.ts';

export type Side = 'own' | 'helped';

export const SIDES: readonly Side[] = ['own', 'helped'];

/** What some games add up to. */
export interface Tally {
  readonly games: number;
  /** A game that was won both ways counts once, as the player's own. */
  readonly wins: Readonly<Record<Side, number>>;
  readonly best: Readonly<Record<Side, Outcome | undefined>>;
}

export function tally(games: readonly Result[]): Tally {
  const bestOf = (side: Side): Outcome | undefined => games.map((game) => game[side]).reduce(bestOutcome, undefined);
  return {
    games: games.length,
    wins: {
      own: games.filter(({ own }) => own?.won).length,
      helped: games.filter(({ own, helped }) => helped?.won && !own?.won).length,
    },
    best: { own: bestOf('own'), helped: bestOf('helped') },
  };
}

/** The games whose records stand together: those of a preset, or else all of one kind. */
export type Group = `preset:${string}` | 'daily' | 'course' | 'custom' | 'opened';

export function groupOf(origin: Origin, presets: readonly string[]): Group {
  if (origin.kind !== 'free') return origin.kind;
  return origin.settings || !presets.includes(origin.preset) ? 'custom' : `preset:${origin.preset}`;
}
