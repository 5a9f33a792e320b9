import { createChance } from '../../../core/chance.ts';
import { isClockMove } from '../../../core/clock.ts';
import { cellAt, writeCell } from '../../../core/grid.ts';
import { freeMove, type Grade } from '../../../core/judge.ts';
import { replay, tryReplay } from '../../../core/replay.ts';
import { type Search, type SearchContext, shareOf } from '../../../core/search.ts';
import type { Hint, Solution } from '../../../core/solver.ts';
import { loops } from '../index.ts';
import { isPop } from '../rules.ts';
import { shapePoints } from '../shapes.ts';
import type { LoopsState } from '../state.ts';
import { type Closing, findClosings } from './closing.ts';
import { closeLargest } from './largest.ts';
import { type Puzzle, puzzleOf } from './puzzle.ts';

/** A game that no count of moves or pops ends is played for about this many moves. */
const HORIZON = 30;
const HINT_SHIFTS = 5;
const MOST_CHILDREN = 120_000;

/** Shifts and the pop that follows them. */
interface Haul {
  readonly moves: readonly string[];
  readonly points: number;
}

const haulOf = (puzzle: Puzzle, { line, size, cell }: Closing): Haul => ({
  moves: [...puzzle.spell(line), writeCell(cellAt(puzzle.layout, cell))],
  points: shapePoints(size),
});

/** Where only pops are counted, shifts cost nothing. */
const shiftsAreFree = (state: LoopsState): boolean =>
  state.popsLeft !== undefined && state.movesLeft === undefined && state.timeLeft === undefined;

/** Points per move, or for a `thrift` below 1 something between that and plain points. */
const worth = (state: LoopsState, { points, moves }: Haul, thrift = 1): number =>
  points / moves.length ** (shiftsAreFree(state) ? 0.001 : thrift);

function* bestHaul(
  state: LoopsState,
  { width, depth, thrift }: { width: number; depth: number; thrift?: number },
  context: SearchContext,
): Generator<undefined, Haul | undefined> {
  const puzzle = puzzleOf(state);
  const mostShifts = (state.movesLeft ?? Number.POSITIVE_INFINITY) - 1;
  const closings = yield* findClosings(puzzle, { width, depth: Math.min(depth, mostShifts) }, context);
  const hauls = closings.filter(({ line }) => line.length <= mostShifts).map((closing) => haulOf(puzzle, closing));
  return hauls.sort((a, b) => worth(state, b, thrift) - worth(state, a, thrift))[0];
}

/** Widths that grow until a depth would hold too many positions. */
function* widths(state: LoopsState): Generator<number> {
  const widest = MOST_CHILDREN / (2 * (state.width + state.height));
  for (let width = Math.ceil(200 / state.tiles.length); width < widest; width = Math.ceil(width * 1.7)) yield width;
}

/** Plays whole games, one shape after another, with ever wider beams. New tiles follow from the seed. */
export function* bestScore(start: LoopsState, context: SearchContext): Search<Solution> {
  const chance = createChance(context.seed);
  const horizon = start.movesLeft ?? (shiftsAreFree(start) ? Number.POSITIVE_INFINITY : HORIZON);
  const side = start.width + start.height;
  let best: Solution = { result: 'best', moves: [], score: start.score, optimal: loops.status(start) === 'over' };
  if (best.optimal) return best;
  const puzzle = puzzleOf(start);
  const largest = shiftsAreFree(start) && (yield* closeLargest(puzzle, shareOf(context, 0.4)));
  if (largest) {
    const { moves, points } = haulOf(puzzle, largest);
    best = { ...best, moves, score: start.score + points };
    yield { best };
  }
  // One pop can take no more than every tile.
  const perfect = start.popsLeft === 1 && start.score + shapePoints(puzzle.start.filter(Boolean).length);
  for (const width of widths(start)) {
    if (best.score === perfect) break;
    const thrift = 0.5 + chance.fraction() / 2;
    const depth = shiftsAreFree(start) ? 4 * side : side + chance.below(side);
    const moves: string[] = [];
    let state = start;
    while (moves.length < horizon && loops.status(state) === 'playing' && context.spent() < 1) {
      const haul = yield* bestHaul(state, { width, depth, thrift }, context);
      if (!haul) break;
      state = replay(loops, state, haul.moves);
      moves.push(...haul.moves);
      if (state.score > best.score) best = { ...best, moves: moves.slice(), score: state.score };
      yield best.score === state.score ? { best } : undefined;
    }
  }
  return { ...best, optimal: best.score === perfect };
}

/** What is left of an earlier hint, if it still ends in a pop. */
function planLeft(state: LoopsState, plan: readonly string[]): Haul | undefined {
  const whole = plan.slice(0, plan.findIndex((move) => move.includes(',')) + 1);
  const hauls = whole.flatMap((_, played) => {
    const moves = whole.slice(played);
    const end = tryReplay(loops, state, moves);
    return end ? { moves, points: end.score - state.score } : [];
  });
  return hauls.sort((a, b) => worth(state, b) - worth(state, a))[0];
}

/** A few shifts that close a valuable shape, then its pop. It never looks at the tiles to come. */
export function* arcadeHint(state: LoopsState, plan: readonly string[], context: SearchContext): Search<Hint> {
  const kept = planLeft(state, plan);
  let best: Haul | undefined;
  for (const width of widths(state)) {
    if (width > 400 || context.spent() >= 1) break;
    const haul = yield* bestHaul(state, { width, depth: HINT_SHIFTS * (shiftsAreFree(state) ? 2 : 1) }, context);
    if (haul && (!best || worth(state, haul) > worth(state, best))) best = haul;
  }
  // A plan gives way only to one that is far better, as when the player has left it and its pop is a stray one.
  const margin = shiftsAreFree(state) ? 1.01 : 2;
  if (kept && (!best || worth(state, best) < margin * worth(state, kept))) best = kept;
  if (!best) return { kind: 'guess', moves: loops.legalMoves(state).slice(0, 1) };
  const params = { shifts: best.moves.length - 1, points: best.points };
  return { kind: 'guess', moves: best.moves, note: { code: 'loops.closes', params } };
}

const UNLIMITED: SearchContext = { seed: '0', thread: 0, threads: 1, spent: () => 0 };
/** The beam of a full estimate, in cells. */
const ESTIMATE_CELLS = 2500;

/**
 * Sets the points a move that the best shape in reach brings beside those that the move played leads to. It never looks
 * at the tiles to come. Where shifts cost nothing, only a pop can cost.
 */
export function* estimateArcade(state: LoopsState, move: string, effort: number): Generator<undefined, Grade> {
  if (isClockMove(move) || (shiftsAreFree(state) && !isPop(move))) return freeMove(move);
  const width = Math.ceil((effort * ESTIMATE_CELLS) / state.tiles.length);
  const depth = HINT_SHIFTS * (shiftsAreFree(state) ? 2 : 1);
  const best = yield* bestHaul(state, { width, depth }, UNLIMITED);
  const next = replay(loops, state, [move]);
  const then = isPop(move) ? undefined : yield* bestHaul(next, { width, depth }, UNLIMITED);
  const played = { moves: [move, ...(then?.moves ?? [])], points: then?.points ?? next.score - state.score };
  const cost = best && best.moves[0] !== move ? Math.round(worth(state, best) - worth(state, played)) : 0;
  if (!best || cost <= 0) return freeMove(move, false);
  const mistake = cost > worth(state, best) / 2;
  return { move, cost, exact: false, best: best.moves[0], mistake, line: best.moves };
}
