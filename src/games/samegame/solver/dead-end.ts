import { advance } from '../../../core/game.ts';
import type { Reason } from '../../../core/reason.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import { samegame } from '../index.ts';
import { colourCounts } from '../rules.ts';
import { leastGroup } from '../scoring.ts';
import type { SameGameState } from '../state.ts';
import { cellsOf, idsOf, reason } from './reasons.ts';

/** The cells that a look at every line may handle, in all and between two pauses. */
const [MOST_WORK, SLICE] = [600_000, 4000];

/** The marbles of a colour that has too few left to make a group. */
export function lastMarbles(state: SameGameState): Reason | undefined {
  const counts = colourCounts(state);
  const colour = counts.findIndex((count) => count > 0 && count < leastGroup(state));
  if (colour < 0) return undefined;
  const ids = state.balls.flatMap((ball) => (ball?.colour === colour ? ball.id : []));
  return reason('samegame.last-marble', cellsOf(state, ids), { colour, count: ids.length });
}

/** The game that leaves the fewest marbles and, if every line was seen, the marbles that all of them leave. */
function* tryEveryLine(
  start: SameGameState,
  context: SearchContext,
): Generator<undefined, { line: string[]; left: number[]; stranded?: number[] }, void> {
  const seen = new Set<string>();
  const open = [{ state: start, line: [] as string[] }];
  let stranded = idsOf(start);
  let best = { line: [] as string[], left: stranded };
  for (let work = 0, next = open.pop(); next; next = open.pop()) {
    const { state, line } = next;
    const moves = samegame.legalMoves(state);
    if (moves.length === 0) {
      const left = idsOf(state);
      stranded = stranded.filter((id) => left.includes(id));
      if (left.length < best.left.length) best = { line, left };
    }
    // Once the budget is gone, one line is still played to its end.
    const isLate = work > MOST_WORK || context.spent() >= 1;
    if (isLate && (best.line.length > 0 || work > 2 * MOST_WORK)) return best;
    for (const move of moves) {
      const after = advance(samegame, state, move);
      const key = idsOf(after).join();
      if (seen.size < seen.add(key).size) open.push({ state: after, line: [...line, move] });
      work += state.balls.length;
      if (work % SLICE < state.balls.length) yield;
    }
  }
  return { ...best, stranded };
}

/** Why a board cannot be cleared. */
export function* whyLost(state: SameGameState, context: SearchContext): Search<Reason | undefined> {
  const last = lastMarbles(state);
  if (last) return last;
  const count = idsOf(state).length;
  if (samegame.status(state) === 'over') return reason('samegame.no-group', cellsOf(state, idsOf(state)), { count });
  const { line, left, stranded } = yield* tryEveryLine(state, context);
  if (stranded?.length) {
    const colourOf = (id: number): number => state.balls.find((ball) => ball?.id === id)?.colour ?? 0;
    const colour = colourOf(stranded[0]);
    const ids = stranded.filter((id) => colourOf(id) === colour);
    return reason('samegame.stranded', cellsOf(state, ids), { colour, count: ids.length });
  }
  if (line.length === 0) return undefined;
  return { ...reason('samegame.plays-out', cellsOf(state, left), { count: left.length }), line };
}
