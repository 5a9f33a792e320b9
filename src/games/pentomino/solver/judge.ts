import { advance } from '../../../core/game.ts';
import { indexOf, parseCell } from '../../../core/grid.ts';
import type { Judge } from '../../../core/judge.ts';
import { nameCells, type Reason, reasonMaker, withoutCells } from '../../../core/reason.ts';
import { replay, wins } from '../../../core/replay.ts';
import type { SearchContext } from '../../../core/search.ts';
import type { Hint } from '../../../core/solver.ts';
import { pentomino } from '../index.ts';
import { readMove, writeMove } from '../placement.ts';
import { mayStayOpen, openCells, type PentominoState } from '../state.ts';
import { asReason, countingObstacle, fitObstacle, plainObstacle } from './reasons.ts';
import { type Way, Ways } from './ways.ts';

type Work<Result> = Generator<undefined, Result, void>;

export const coachReasons = {
  'pentomino.uncovered': 'No piece that is left can cover this cell.',
  'pentomino.pocket': 'These {count} open cells are sealed off, and no pieces that are left fill them.',
  'pentomino.clash': 'The pieces that are left cannot cover all {count} of these cells at once.',
  'pentomino.cornered': 'Every way to cover this cell leaves a gap that nothing fills.',
  'pentomino.plays-out':
    'Every way on gets stuck. After the {count} {count|piece that follows|pieces that follow}, nothing covers this cell.',
  'pentomino.only-way': 'Only one piece can cover this cell, and only in one way.',
  'pentomino.only-sound-way': 'Of the {count} ways to cover this cell, all but one leave a gap that nothing fills.',
  'pentomino.fewest-ways': 'No cell has fewer ways to be covered than this one, which has {count}. Start with it.',
} as const;

const reason = reasonMaker(coachReasons);

/** A player takes in this many cells at a glance. */
const FEW_CELLS = 8;
/** Areas up to this size are tried piece by piece, and so are this many cells around each of the tightest. */
const [TRIED_AREA, NEARBY, TIGHTEST] = [30, 14, 20];

const pocket = ({ state }: Ways, area: readonly number[]): Reason =>
  reason('pentomino.pocket', nameCells(state, area), { count: area.length });

/** What takes no trying: a small pocket, a cell out of reach, or an area of the wrong size. */
function plainDefect(ways: Ways): Reason | undefined {
  const areas = ways.areas();
  const small = areas.find((area) => area.length > 1 && area.length <= FEW_CELLS && ways.cannotCover(area));
  if (small) return pocket(ways, small);
  const cell = ways.needed.find((each) => ways.through(each).length === 0);
  if (cell !== undefined) return reason('pentomino.uncovered', nameCells(ways.state, [cell]));
  const uneven = areas.length > 1 && areas.find(({ length }) => !ways.addsUpTo(length));
  return uneven ? pocket(ways, uneven) : undefined;
}

/** A few cells that cannot all be covered, none of which can be left out. */
function* findClash(ways: Ways, context: SearchContext): Work<number[] | undefined> {
  const { needed, state } = ways;
  const tightest = needed.slice(0, TIGHTEST);
  const near = (cell: number): number[] => ways.around(cell).filter((each) => !mayStayOpen(state, each));
  let best: number[] | undefined;
  for (const group of [tightest, ...tightest.map(near)]) {
    let cells = group.slice(0, NEARBY);
    yield;
    if (best?.length === 2 || context.spent() >= 1) break;
    if (!ways.cannotCover(cells)) continue;
    for (const cell of cells.toReversed()) {
      const others = cells.filter((each) => each !== cell);
      if (ways.cannotCover(others)) cells = others;
      yield;
    }
    if (cells.length <= Math.min(FEW_CELLS, (best?.length ?? Infinity) - 1)) best = cells;
  }
  return best;
}

/** Of the tightest cells, the first that has exactly so many ways that spoil nothing. */
function* cellWithSoundWays(ways: Ways, count: number, context: SearchContext): Work<number | undefined> {
  for (const cell of ways.needed.slice(0, TIGHTEST)) {
    let sound = 0;
    for (const [tried, way] of ways.through(cell).entries()) {
      if (!ways.spoils(way) && ++sound > count) break;
      if (tried % 16 === 15) yield;
    }
    if (sound === count) return cell;
    yield;
    if (context.spent() >= 1) break;
  }
  return undefined;
}

/** Covers the tightest cell again and again, as well as a player could, until one has no way left. */
function* playOut(start: Ways, context: SearchContext): Work<Reason | undefined> {
  const line: string[] = [];
  for (let ways = start; ways.needed.length > 0 && (start.state.outline.length < 100 || context.spent() < 1); ) {
    const { state, needed } = ways;
    const choices = ways.through(needed[0]);
    const way: Way | undefined = choices.find((each) => !ways.spoils(each)) ?? choices[0];
    if (!way) return { ...reason('pentomino.plays-out', nameCells(state, [needed[0]]), { count: line.length }), line };
    line.push(writeMove(state, way));
    ways = new Ways(advance(pentomino, state, writeMove(state, way)));
    yield;
  }
  return undefined;
}

function* shortReason(ways: Ways, context: SearchContext): Work<Reason | undefined> {
  const { state } = ways;
  const plain = plainDefect(ways);
  if (plain) return plain;
  const counted = countingObstacle(state);
  if (counted) return withoutCells(counted);
  const clash = yield* findClash(ways, context);
  if (clash) return reason('pentomino.clash', nameCells(state, clash), { count: clash.length });
  const cornered = yield* cellWithSoundWays(ways, 0, context);
  if (cornered !== undefined) return reason('pentomino.cornered', nameCells(state, [cornered]));
  const areas = ways.areas();
  const unfilled = areas.length > 1 && areas.find((area) => area.length <= TRIED_AREA && ways.cannotCover(area));
  if (unfilled) return pocket(ways, unfilled);
  // A colouring is a proof that few players would find, so it comes last.
  const misfit = fitObstacle(state);
  const other = misfit ? asReason(misfit) : plainObstacle(state);
  return other && withoutCells(other);
}

function* whyLost(state: PentominoState, context: SearchContext): Work<Reason | undefined> {
  const ways = new Ways(state);
  return (yield* shortReason(ways, context)) ?? (yield* playOut(ways, context));
}

/** The first piece to lift is the one at fault, so its own harm is named rather than that of the pieces after it. */
function* explainLift(state: PentominoState, hint: Hint, context: SearchContext): Work<Hint> {
  const lifts = hint.moves.filter((move) => !readMove(state, move).cells);
  const { placed } = replay(pentomino, state, lifts.slice(0, 1));
  const look = nameCells(state, state.placed.find((piece) => !placed.includes(piece))?.cells ?? []);
  if (hint.kind !== 'lost') return { ...hint, look };
  const own = plainDefect(new Ways(replay(pentomino, state, lifts.slice(1))));
  const open = openCells(state);
  const stillHolds = own?.cells.every((cell) => open[indexOf(state, parseCell(cell))]);
  return { ...hint, look, reason: stillHolds ? own : yield* whyLost(state, context) };
}

/** Puts first the piece on the cell that leaves the least choice. */
function* explainPlacing(state: PentominoState, hint: Hint, context: SearchContext): Work<Hint> {
  const ways = new Ways(state);
  const [tightest] = ways.needed;
  const look = nameCells(state, readMove(state, hint.moves[0]).cells?.slice(0, 1) ?? []);
  if (tightest === undefined || hint.kind !== 'winning') return { ...hint, look };
  const isForced = ways.through(tightest).length === 1;
  const sound = isForced ? undefined : yield* cellWithSoundWays(ways, 1, context);
  const cell = sound ?? tightest;
  const first = hint.moves.filter((move) => readMove(state, move).cells?.includes(cell));
  const moves = [...first, ...hint.moves.filter((move) => move !== first[0])];
  if (!wins(pentomino, state, moves)) return { ...hint, look };
  const code = isForced ? 'only-way' : sound === undefined ? 'fewest-ways' : 'only-sound-way';
  const cells = nameCells(state, [cell]);
  return { ...hint, moves, reason: reason(`pentomino.${code}`, cells, { count: ways.through(cell).length }) };
}

export const judge: Judge<PentominoState> = {
  whyLost,
  explain: (state, hint, _goal, context) =>
    (readMove(state, hint.moves[0]).cells ? explainPlacing : explainLift)(state, hint, context),
};
