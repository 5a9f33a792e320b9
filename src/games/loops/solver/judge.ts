import { advance } from '../../../core/game.ts';
import type { Judge, Slip } from '../../../core/judge.ts';
import { estimated, nameCells, type Reason, reasonMaker } from '../../../core/reason.ts';
import { replay } from '../../../core/replay.ts';
import type { Hint } from '../../../core/solver.ts';
import { loops } from '../index.ts';
import { isPop } from '../rules.ts';
import { looseSides } from '../shapes.ts';
import { lineCells, readShift, reverseShift, writeShift } from '../shifts.ts';
import { countSides } from '../sides.ts';
import { hasWin, type LoopsState, sidesOf } from '../state.ts';
import { estimateArcade } from './arcade.ts';

export const loopsReasons = {
  'loops.finishes': 'One shift wins: it brings these tiles together.',
  'loops.joins': 'The shift joins up these tiles. Loose ends go from {before} to {after}.',
  'loops.prepares':
    'The shift mends nothing yet. It brings these tiles to where a later one of the {count} shifts needs them.',
  'loops.closes': 'These {count} tiles make a closed shape after {shifts} {shifts|shift|shifts}, worth {points}.',
  'loops.wrong-way':
    'This was the right line, shifted the wrong way. The win went from {before} shifts away to {after}.',
  'loops.detour': 'The win was {before} {before|shift|shifts} away, and after this one it is {after} away.',
} as const;

const reason = reasonMaker(loopsReasons);

/** For each tile, by identity, how many loose ends it has. */
function looseEnds(state: LoopsState): Map<number, number> {
  const sides = sidesOf(state);
  return new Map(state.tiles.map(({ id }, index) => [id, countSides(looseSides(state, sides, index))]));
}

const total = (ends: Map<number, number>): number => [...ends.values()].reduce((sum, count) => sum + count, 0);

const cellsWhere = (state: LoopsState, holds: (id: number) => unknown): string[] =>
  nameCells(
    state,
    state.tiles.flatMap(({ id }, index) => (holds(id) ? index : [])),
  );

/** The shape that a line's first pop takes, where its tiles stand now. */
function whatCloses(state: LoopsState, line: readonly string[]): Reason | undefined {
  const shifts = line.findIndex(isPop);
  if (shifts < 0) return undefined;
  const event = loops.apply(replay(loops, state, line.slice(0, shifts)), line[shifts]).events[0];
  if (event.type !== 'popped') return undefined;
  const cells = cellsWhere(state, (id) => event.tiles.some((tile) => tile.id === id));
  return reason('loops.closes', cells, { count: cells.length, shifts, points: event.points });
}

function explainShift(state: LoopsState, hint: Hint): Hint {
  const [move] = hint.moves;
  const next = advance(loops, state, move);
  const [before, after] = [looseEnds(state), looseEnds(next)];
  const mended = cellsWhere(state, (id) => (after.get(id) ?? 0) < (before.get(id) ?? 0));
  const moved = lineCells(state, readShift(state, move)).filter((cell) => state.tiles[cell].sides);
  const found =
    loops.status(next) === 'won'
      ? reason('loops.finishes', mended)
      : total(after) < total(before)
        ? reason('loops.joins', mended, { before: total(before), after: total(after) })
        : reason('loops.prepares', nameCells(state, moved), { count: hint.moves.length });
  // One tile of the line leaves open whether its row or its column goes, and which way.
  const tile = moved.find((cell) => before.get(state.tiles[cell].id)) ?? moved[0];
  return { ...hint, reason: found, look: nameCells(state, tile === undefined ? [] : [tile]) };
}

const undoing = (state: LoopsState, move: string): string => writeShift(reverseShift(readShift(state, move)));

function whyCostly({ state, grade, better, rest }: Slip<LoopsState>): Reason {
  const cells = nameCells(state, lineCells(state, readShift(state, grade.move)));
  const code = undoing(state, grade.move) === grade.best ? 'loops.wrong-way' : 'loops.detour';
  return estimated(reason(code, cells, { before: better.length, after: rest.length }), grade.exact);
}

export const judge: Judge<LoopsState> = {
  measure: (state) => (hasWin(state) ? 'moves' : state.mode === 'arcade' ? 'points' : 'none'),
  hasChance: ({ mode }) => mode === 'arcade',
  *estimate(state, move, _goal, effort) {
    const { line, ...grade } = yield* estimateArcade(state, move, effort);
    return grade.mistake && line ? { ...grade, reason: whatCloses(state, line) } : grade;
  },
  carry: (state, move, line) => [undoing(state, move), ...line],
  whyCostly,
  *explain(state, hint): Generator<undefined, Hint, void> {
    yield;
    if (state.mode !== 'arcade') return explainShift(state, hint);
    const closes = whatCloses(state, hint.moves);
    return { ...hint, reason: closes, look: closes?.cells.slice(0, 1) };
  },
};
