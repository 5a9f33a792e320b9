import { parseShift, writeShift } from '../shifts.ts';
import type { Board, Line, Puzzle } from './puzzle.ts';

/** How far into a long plan the player may be since it was made. */
const MOST_PLAYED = 200;

/** The packed moves of a plan, or none if it is not made of this board's shifts. */
export function packPlan(puzzle: Puzzle, plan: readonly string[]): Line {
  const names = new Map(puzzle.shifts.map((shift, move) => [writeShift(shift), move]));
  const line = plan.map((text) => {
    const shift = parseShift(text);
    return (shift && names.get(writeShift(shift))) ?? -1;
  });
  return line.includes(-1) ? [] : line;
}

/** The part of a line up to its first win, where the game ends. */
function untilWin(puzzle: Puzzle, line: Line): Line {
  const board = puzzle.start.slice();
  const last = line.findIndex((move) => {
    puzzle.shift(board, move);
    return puzzle.wins(board);
  });
  return line.slice(0, last + 1);
}

/**
 * The shortest tail of a plan that wins after one of some openings.
 * Each tail's permutation is built from the next one's, so trying a tail costs one look at the board.
 */
export function* rejoinPlan(
  puzzle: Puzzle,
  plan: readonly string[],
  openings: readonly Line[],
): Generator<undefined, Line | undefined> {
  const line = packPlan(puzzle, plan);
  const starts = openings.map((opening) => puzzle.after(opening));
  /** Where the tail takes the tile in each cell. */
  const ends = Int16Array.from(puzzle.start.keys());
  const board: Board = puzzle.start.slice();
  const mostPlayed = Math.ceil(MOST_PLAYED / openings.length) + 8 + 20_000 / puzzle.area;
  for (let played = line.length; played >= 0; played--) {
    const path = puzzle.paths[line[played]] ?? [];
    const first = ends[path[0]];
    path.forEach((cell, place) => {
      ends[cell] = place + 1 < path.length ? ends[path[place + 1]] : first;
    });
    if (played > mostPlayed) continue;
    const opening = starts.findIndex((start) => {
      for (let cell = 0; cell < start.length; cell++) board[ends[cell]] = start[cell];
      return puzzle.wins(board);
    });
    if (opening >= 0) return untilWin(puzzle, [...openings[opening], ...line.slice(played)]);
    if (puzzle.area * openings.length > 20_000) yield;
  }
  return undefined;
}
