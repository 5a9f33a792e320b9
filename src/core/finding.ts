import type { CommonState } from './level.ts';
import type { Prospects } from './prospects.ts';

/** Whether a played game could still be won, and where that ended. */
export interface Finding {
  /**
   * `kept`: the game was won, or still can be. `lost`: one move threw the win away. `hopeless`: there never was one.
   * Each is proved; `unknown` is what is left when the budget ends, and the verdict where there is no win to be had.
   */
  readonly verdict: 'kept' | 'lost' | 'hopeless' | 'unknown';
  /** The number, from 1, of the move that threw the win away; of the last such move, if the win came back between. */
  readonly lostAt: number | null;
  /** A move in its place that kept the win. */
  readonly better: string | null;
  /** The latest position known to be winnable, as a count of moves, and a line that wins from it. */
  readonly lastWin: { readonly after: number; readonly moves: readonly string[] } | null;
}

export const UNKNOWN: Finding = { verdict: 'unknown', lostAt: null, better: null, lastWin: null };

/** What is known so far of the wins of a game's positions. */
export function findingOf<State extends CommonState>(wins: Prospects<State>): Finding {
  const { low, high, positions } = wins;
  const last = low.findLastIndex(Number.isFinite);
  const isLostSince = high.slice(last + 1).every((most) => most === -Infinity);
  if (last < 0) return isLostSince ? { ...UNKNOWN, verdict: 'hopeless' } : UNKNOWN;
  const lastWin = { after: positions.countAt(last), moves: wins.lineAt(last) ?? [] };
  if (last === positions.turns.length) return { ...UNKNOWN, verdict: 'kept', lastWin };
  if (!isLostSince) return { ...UNKNOWN, lastWin };
  return { verdict: 'lost', lostAt: lastWin.after + 1, better: lastWin.moves[0], lastWin };
}
