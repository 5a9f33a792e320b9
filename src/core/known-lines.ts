import { unlessRefused } from './errors.ts';
import type { CommonState } from './level.ts';
import { replay } from './replay.ts';
import { type Search, type SearchContext, within } from './search.ts';
import type { Goal, Solution, SolveOptions, Solver } from './solver.ts';

const RANKS: readonly Solution['result'][] = ['unknown', 'unsolvable', 'next', 'best', 'solved'];

/** Above 0 if `a` is the better answer to a question, and below 0 if `b` is. */
export const compareSolutions = (a: Solution, b: Solution): number =>
  RANKS.indexOf(a.result) - RANKS.indexOf(b.result) ||
  Number(a.optimal) - Number(b.optimal) ||
  a.score - b.score ||
  b.moves.length - a.moves.length;

/** The answer that a line is, unless it is illegal, falls short of the goal, or has a move that `solve` never plays. */
function answerOf<State extends CommonState>(
  solver: Solver<State>,
  state: State,
  goal: Goal,
  moves: readonly string[],
): Solution | undefined {
  const { game } = solver;
  const end = unlessRefused(() => replay(game, state, moves));
  if (!end || moves.some((move) => solver.revives?.(state, move))) return undefined;
  const found = { moves, score: end.score, optimal: false };
  const status = game.status(end);
  if (status === 'won' && (goal === 'clear' || solver.shortens)) return { result: 'solved', ...found };
  // A game may end with a penalty, so the score of an unfinished one is no mark to pass.
  return goal === 'score' && (status !== 'playing' || solver.isOpenEnded?.(state))
    ? { result: 'best', ...found }
    : undefined;
}

/** Solves so that no answer, early or final, is worse than the best of the `known` lines. */
export function* solveFromKnown<State extends CommonState>(
  solver: Solver<State>,
  state: State,
  options: SolveOptions,
  context: SearchContext,
): Search<Solution> {
  const { goal = solver.defaultGoal(state), known = [] } = options;
  let kept: Solution | undefined;
  for (const line of known) {
    const answer = answerOf(solver, state, goal, line);
    if (answer && (!kept || compareSolutions(answer, kept) > 0)) kept = answer;
    yield kept && { best: kept };
  }
  if (kept?.result === 'solved' && !solver.shortens) return kept;
  const atLeastKept = (found: Solution): Solution => {
    // Of two lines with one score the search's own stands: in free play, a shorter one has only done less.
    const isBehind =
      kept && compareSolutions(found, kept) < 0 && !(found.result === 'best' && found.score === kept.score);
    return kept && isBehind ? { ...kept, others: found.others } : found;
  };
  return atLeastKept(yield* within(solver.solve(state, options, context), atLeastKept));
}
