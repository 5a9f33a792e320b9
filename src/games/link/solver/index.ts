import { createChance } from '../../../core/chance.ts';
import { planOrSolve } from '../../../core/hint.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import type { Solution, Solver } from '../../../core/solver.ts';
import { link } from '../index.ts';
import { isShuffle, scoreAfter } from '../rules.ts';
import { type LinkState, tileCells } from '../state.ts';
import { writeLine } from '../table.ts';
import { findCutOffKind } from './cut-off.ts';
import { repairLines } from './repair.ts';
import { decideSliding } from './sliding.ts';
import { decideStill } from './still.ts';

function* solve(state: LinkState, _options: unknown, context: SearchContext): Search<Solution> {
  const noLine = { moves: [], score: state.score, optimal: false };
  if (link.status(state) === 'over') return { ...noLine, result: 'unsolvable' };
  const cutOff = findCutOffKind(state);
  if (cutOff) return { ...noLine, result: 'unsolvable', reason: cutOff };
  const chance = createChance(`${context.seed}/${context.thread}`);
  const prove = (state.gravity === 'none' ? decideStill : decideSliding)(state, chance);
  const repair = repairLines(state, chance);
  // One search is complete, and the other quicker to find a hard win. They take turns; threads lean to one each.
  const leaning = context.thread === 0 ? prove : repair;
  const searches = context.threads === 1 ? [prove, repair] : [prove, repair, leaning, leaning, leaning];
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
export const solver: Solver<LinkState> = {
  game: link,
  defaultGoal: () => 'clear',
  solve,
  revives: (_state, move) => isShuffle(move),
  hint(state, { plan }, context) {
    // Only a tail with one move for each pair on the board can win.
    const tail = plan?.slice(-tileCells(state.cells).length / 2);
    return planOrSolve(solver, state, { goal: 'clear', plan: tail }, context);
  },
};

export default solver;
