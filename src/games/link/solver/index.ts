import { createChance } from '../../../core/chance.ts';
import { defineSolver } from '../../../core/define-solver.ts';
import { planOrSolve } from '../../../core/hint.ts';
import { wins } from '../../../core/replay.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import type { Solution, Solver } from '../../../core/solver.ts';
import { link } from '../index.ts';
import { isShuffle, scoreAfter } from '../rules.ts';
import { cellsByKind, type LinkState, tileCells } from '../state.ts';
import { writeLine } from '../table.ts';
import type { Decision } from './attempts.ts';
import { decideByMoves } from './by-moves.ts';
import { decideByPairings } from './by-pairings.ts';
import { findCutOffKind, findLonelyWord } from './cut-off.ts';
import { drills } from './drills.ts';
import { judge } from './judge.ts';
import { repairLines } from './repair.ts';

/** The searches that take turns, a slice each. All but `repair` are complete; it is quicker to find a hard win. */
function searchesFor(state: LinkState, { seed, thread, threads }: SearchContext): Decision[] {
  const chance = createChance(`${seed}/${thread}`);
  const byMoves = decideByMoves(state, chance);
  const repair = repairLines(state, chance);
  const prove = state.gravity === 'none' ? decideByPairings(state, chance) : byMoves;
  // With gravity a proof comes soon or is out of reach, while wins go on being found.
  const searches = prove === byMoves ? [prove, repair, repair, repair] : [prove, repair];
  // A large kind has so many pairings that, on a small board, the positions are fewer.
  if (prove !== byMoves && cellsByKind(state.cells).some(({ length }) => length > 4)) searches.push(byMoves);
  return threads === 1 ? searches : [...searches, ...Array(2 * searches.length).fill(thread === 0 ? prove : repair)];
}

function* solve(state: LinkState, _options: unknown, context: SearchContext): Search<Solution> {
  const noLine = { moves: [], score: state.score, optimal: false };
  if (link.status(state) === 'over') return { ...noLine, result: 'unsolvable' };
  const cutOff = findCutOffKind(state) ?? findLonelyWord(state);
  if (cutOff) return { ...noLine, result: 'unsolvable', reason: cutOff };
  const searches = searchesFor(state, context);
  let slice = searches[0].next();
  for (let turn = 1; !slice.done; slice = searches[turn++ % searches.length].next()) {
    yield;
    if (context.spent() >= 1) return { ...noLine, result: 'unknown' };
  }
  if (slice.value === 'unsolvable') return { ...noLine, result: 'unsolvable' };
  const moves = writeLine(state, slice.value);
  // Every line that clears the board has the same length and the same score.
  return { result: 'solved', moves, score: scoreAfter(state, moves.length), optimal: true };
}

/** Finds a line that clears a Link board without a shuffle, or proves that there is none. */
export const solver: Solver<LinkState> = defineSolver({
  game: link,
  defaultGoal: () => 'clear',
  solve,
  judge,
  drills,
  revives: (_state, move) => isShuffle(move),
  hint(state, { plan, dealt }, context) {
    // Only a tail with one move for each pair on the board can win.
    const tails = [plan, dealt].map((line) => line?.slice(-tileCells(state.cells).length / 2));
    return planOrSolve(
      solver,
      state,
      { goal: 'clear', plan: tails.find((tail) => tail && wins(link, state, tail)) },
      context,
    );
  },
});

export default solver;
