import type { Board, Puzzle } from './puzzle.ts';

// With two or more rows and columns, a row and a column make a three-cycle, so shifts give every even permutation
// of the movable tiles. A line of even length gives the odd ones too.

/** Whether only an odd permutation turns one board into the other. With two movable tiles alike, none is needed. */
export function needsOddPermutation({ centre }: Puzzle, from: Board, to: Board): boolean {
  if (from.length > 17) return false;
  const movable = (board: Board): Board => board.filter((_, cell) => cell !== centre);
  const targets = movable(to);
  if (new Set(targets).size < targets.length) return false;
  const places = movable(from).map((tile) => targets.indexOf(tile));
  const inversions = places.reduce((sum, place, at) => sum + places.subarray(at).filter((p) => p < place).length, 0);
  return inversions % 2 === 1;
}

/** A move that is an odd permutation, or -1. */
export const oddMove = ({ paths }: Puzzle): number => paths.findIndex((path) => path.length % 2 === 0);

/** Whether shifts lead from the start to this arrangement of its tiles. */
export const isReachable = (puzzle: Puzzle, goal: Board): boolean =>
  oddMove(puzzle) >= 0 || !needsOddPermutation(puzzle, puzzle.start, goal);
