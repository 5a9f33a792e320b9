import type { Chance } from '../../../core/chance.ts';
import { cellOf, type Grid } from './grid.ts';
import type { Puzzle, Start } from './puzzle.ts';

/** The position after the first moves of a line. */
export function startAfter(puzzle: Puzzle, grid: Grid, moves: readonly number[]): Start {
  grid.unpack(puzzle.root.packed);
  const points = moves.reduce((sum, move) => sum + puzzle.groupPoints[grid.play(move)], 0);
  return { packed: grid.pack(), moves, points };
}

const GUESSES = 24;

/** A move of any colour but `saved`, or -1. It guesses first, since looking at every ball is slow on a large board. */
function randomMove(grid: Grid, saved: number, chance: Chance): number {
  const { cells, heights, width } = grid;
  const isWanted = (move: number): boolean => cells[cellOf(move)] !== saved + 1 && grid.isPlayable(cellOf(move));
  for (let guess = 0; guess < GUESSES; guess++) {
    const x = chance.below(width);
    const move = x * 64 + chance.below(heights[x]);
    if (isWanted(move)) return move;
  }
  for (let i = 0, first = chance.below(width); i < width; i++) {
    const x = (first + i) % width;
    for (let move = x * 64 + heights[x] - 1; move >= x * 64; move--) if (isWanted(move)) return move;
  }
  return -1;
}

/** Plays to the end at random, leaving the commonest colour alone for as long as it can, and offers the game. */
export function playOut(puzzle: Puzzle, grid: Grid, start: Start, chance: Chance): void {
  const moves = [...start.moves];
  let { points } = start;
  grid.unpack(start.packed);
  const saved = grid.counts.indexOf(Math.max(...grid.counts));
  while (grid.balls > 0) {
    let move = randomMove(grid, saved, chance);
    if (move < 0) move = randomMove(grid, -1, chance);
    if (move < 0) break;
    moves.push(move);
    points += puzzle.groupPoints[grid.play(move)];
  }
  puzzle.offer(points, grid.counts, () => moves);
}
