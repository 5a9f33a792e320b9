import type { Chance } from '../../../core/chance.ts';
import { cellOf, type Grid } from './grid.ts';
import type { Puzzle, Start } from './puzzle.ts';

/** The first position of a line for which `isReached` holds, or its last. */
export function startWhere(puzzle: Puzzle, grid: Grid, line: readonly number[], isReached: () => boolean): Start {
  let points = 0;
  let played = 0;
  grid.unpack(puzzle.root.packed);
  while (played < line.length && !isReached()) points += puzzle.groupPoints[grid.play(line[played++])];
  return { packed: grid.pack(), moves: line.slice(0, played), points };
}

/** Offers the puzzle a line from outside, if it is legal and a whole game. */
export function offerLine(puzzle: Puzzle, grid: Grid, line: readonly string[]): void {
  const moves: number[] = [];
  let points = 0;
  grid.unpack(puzzle.root.packed);
  for (const text of line) {
    const [x, y] = (/^(\d+),(\d+)$/.exec(text) ?? []).slice(1).map(Number);
    const row = puzzle.state.height - 1 - y;
    const move = x * 64 + row;
    if (!(x < grid.width && row >= 0 && row < grid.heights[x] && grid.isPlayable(cellOf(move)))) return;
    moves.push(move);
    points += puzzle.groupPoints[grid.play(move)];
  }
  if (grid.moves().length === 0) puzzle.offer(points, grid.counts, () => moves);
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

/** Plays to the end at random, leaving the commonest colour alone for as long as it can, and offers and gives the game. */
export function playOut(puzzle: Puzzle, grid: Grid, start: Start, chance: Chance): number[] {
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
  return moves;
}
