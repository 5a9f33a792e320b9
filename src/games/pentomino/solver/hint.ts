import { winningTail } from '../../../core/hint.ts';
import { replay } from '../../../core/replay.ts';
import { type Search, type SearchContext, shareOf, within } from '../../../core/search.ts';
import type { Hint, HintOptions } from '../../../core/solver.ts';
import { pentomino } from '../index.ts';
import { includesAll, Patterns } from '../pattern.ts';
import { findPiece, moveFrom, readMove, writeMove } from '../placement.ts';
import { isFull, mayStayOpen, type PentominoState, type Placement } from '../state.ts';
import { type Found, findSolution } from './find.ts';
import { plainObstacle } from './reasons.ts';
import { explain } from './solve.ts';

/** What a hint takes as its `extra`. */
export interface HintExtra {
  /** The patterns of the solutions that the player has found. Hints lead to others. */
  readonly known?: readonly string[];
  /** A cell of each placed piece, in the order in which to consider lifting them. */
  readonly liftOrder?: readonly number[];
}

const NEW = 1;
const MIRROR = 0.5;
const REPEAT = 0.1;

type Rate = (solution: readonly Placement[]) => number;

function noveltyOn(state: PentominoState, known: readonly string[]): Rate {
  if (known.length === 0) return () => NEW;
  const patterns = new Patterns(state);
  const found = new Set(known);
  return (solution) => {
    const pattern = patterns.write(solution);
    if (found.has(pattern)) return REPEAT;
    return patterns.images(pattern).some((image) => found.has(image)) ? MIRROR : NEW;
  };
}

/** The moves from a position to a solution: lifts first, then placements, of which only the last wins. */
function lineTo(state: PentominoState, solution: readonly Placement[], placed: readonly Placement[]): string[] {
  const isNeeded = ({ cells }: Placement): number => Number(cells.some((cell) => !mayStayOpen(state, cell)));
  return [
    ...placed
      .filter((placement) => !includesAll(solution, [placement]))
      .map((placement) => moveFrom(state, findPiece(state.pieces, placement.letter), placement)),
    ...solution
      .filter((placement) => !includesAll(placed, [placement]))
      .sort((a, b) => isNeeded(a) - isNeeded(b))
      .map((placement) => writeMove(state, placement)),
  ];
}

/** A welcome solution that keeps most of the placed pieces: all but one if it can, or else the earliest. */
function* nearbySolution(
  state: PentominoState,
  placed: readonly Placement[],
  isWelcome: (solution: readonly Placement[]) => boolean,
  context: SearchContext,
): Generator<undefined, Placement[] | undefined, void> {
  const allButOne = placed.map((_, index) => placed.toSpliced(index, 1));
  const earliest = placed.slice(1).map((_, index) => placed.slice(index + 2));
  for (const [choices, budget] of [
    [allButOne, 0.5],
    [earliest, 1],
  ] as const) {
    const stage = shareOf(context, budget);
    for (const kept of choices) {
      if (stage.spent() >= 1) break;
      const rate = (added: readonly Placement[]): number => Number(isWelcome([...kept, ...added]));
      const search = findSolution({ ...state, placed: kept }, shareOf(stage, 0.5), rate);
      let slice = search.next();
      for (; !slice.done; slice = search.next()) yield;
      if (slice.value.added) return [...kept, ...slice.value.added];
      yield;
    }
  }
  return undefined;
}

const latestFirst = (state: PentominoState, moves: readonly string[]): number[] =>
  moves.flatMap((move) => readMove(state, move).cells?.[0] ?? []).reverse();

/** Places a piece toward a solution that the player lacks, or else names a piece to lift. */
export function* hint(
  state: PentominoState,
  { plan, extra, played }: HintOptions<HintExtra>,
  context: SearchContext,
): Search<Hint> {
  if (isFull(state)) return { kind: 'winning', moves: [] };
  const { known = [], liftOrder = latestFirst(state, played?.moves ?? []) } = extra ?? {};
  const novelty = noveltyOn(state, known);
  const toward = (solution: readonly Placement[]): Hint => {
    const code = { [MIRROR]: 'pentomino.toward-mirror', [REPEAT]: 'pentomino.toward-repeat' }[novelty(solution)];
    return { kind: 'winning', moves: lineTo(state, solution, state.placed), note: code ? { code } : undefined };
  };
  const tail = winningTail(pentomino, state, plan);
  const planned = tail && replay(pentomino, state, tail).placed;
  const isPlanned = planned && includesAll(planned, state.placed);
  if (isPlanned && novelty(planned) === NEW) return toward(planned);

  const rate = (added: readonly Placement[]): number => novelty([...state.placed, ...added]);
  const search = findSolution(state, shareOf(context, 0.7), known.length > 0 ? rate : undefined);
  const { added, settled } = yield* within<Found, Hint>(search);
  const solution = added ? [...state.placed, ...added] : isPlanned ? planned : undefined;
  if (solution && (novelty(solution) > REPEAT || !settled)) return toward(solution);
  if (!settled) return { kind: 'guess', moves: pentomino.legalMoves(state).slice(0, 1) };

  const rank = ({ cells }: Placement): number => liftOrder.findIndex((cell) => cells.includes(cell)) >>> 0;
  const placed = state.placed.toSorted((a, b) => rank(a) - rank(b));
  const empty = { ...state, placed: [] };
  const isWelcome = (other: readonly Placement[]): boolean => !solution || novelty(other) > REPEAT;
  const isHopeless = placed.length === 0 || plainObstacle(empty) !== undefined;
  const nearby = isHopeless ? undefined : yield* nearbySolution(state, placed, isWelcome, context);
  if (nearby) {
    const code = solution ? 'pentomino.lift-for-new' : 'pentomino.dead-end';
    // The earliest piece that must go is the one that lost the win, so it is named first.
    return { kind: solution ? 'winning' : 'lost', moves: lineTo(state, nearby, placed.toReversed()), note: { code } };
  }
  if (solution) return toward(solution);
  const reason = yield* explain(empty, context);
  // Out of time, the latest piece is still a piece that may have to go.
  const isOpen = !reason && placed.length > 0 && context.spent() >= 0.5;
  const moves = isOpen ? lineTo(state, [], placed).slice(0, 1) : [];
  return { kind: 'lost', moves, note: isOpen ? { code: 'pentomino.dead-end' } : reason };
}
