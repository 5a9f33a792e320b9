import type { Board, Line, Puzzle } from './puzzle.ts';
import { needsOddPermutation, oddMove } from './reachable.ts';
import { ThreeCycles } from './slides.ts';

const CYCLES_PER_SLICE = 25;
/** Partners for a cycle are sought among this many of the next wrong cells. */
const LOOKAHEAD = 512;
const SOURCES_TRIED = 3;

type Triple = readonly [number, number, number];

/**
 * Moves that turn one board into a reachable other, three tiles at a time. Each cycle brings a tile home and is
 * chosen for the most tiles placed per shift.
 */
export function* rearrange(puzzle: Puzzle, from: Board, goal: Board): Generator<undefined, Line> {
  const cycles = new ThreeCycles(puzzle);
  const line: number[] = needsOddPermutation(puzzle, from, goal) ? [oddMove(puzzle)] : [];
  const board = puzzle.after(line, from);
  const movable = [...board.keys()].filter((cell) => cell !== puzzle.centre);
  const isWrong = (cell: number): boolean => board[cell] !== goal[cell];

  /** The few cells nearest to `to` that pass a test. */
  function nearest(cells: readonly number[], to: number, count: number, test: (cell: number) => boolean): number[] {
    const found: number[] = [];
    const distances: number[] = [];
    let worst = puzzle.area;
    for (const cell of cells) {
      const distance = cycles.distance(cell, to);
      if (distance >= worst || !test(cell)) continue;
      const place = distances.findLastIndex((other) => other <= distance) + 1;
      found.splice(place, 0, cell);
      distances.splice(place, 0, distance);
      worst = distances[count - 1] ?? worst;
    }
    return found.slice(0, count);
  }

  function worth([source, target, third]: Triple): number {
    const placed = 1 + Number(board[target] === goal[third] && isWrong(third)) + Number(board[third] === goal[source]);
    const spans = [cycles.distance(source, target), cycles.distance(target, third), cycles.distance(third, source)];
    return placed / (spans[0] + spans[1] + spans[2] - Math.max(...spans));
  }

  function bestCycle(allWrong: readonly number[]): Triple {
    const wrong = allWrong.slice(0, LOOKAHEAD);
    const [target] = wrong;
    const fits = (cell: number): boolean => board[cell] === goal[target];
    const sources = nearest(wrong.some(fits) ? wrong : allWrong, target, SOURCES_TRIED, fits);
    // The third cell gets the target's old tile, so it must be wrong already, or hold a twin of that tile.
    const close = nearest(wrong, target, 8, (cell) => cell !== target);
    const twins = wrong.length > 64 ? [] : nearest(movable, target, 3, (cell) => board[cell] === board[target]);
    const triples = sources.flatMap((source) => {
      const sourceFillers = nearest(wrong, source, 2, (cell) => board[cell] === goal[source]);
      const thirds = [...close, ...twins, ...sourceFillers].filter((cell) => cell !== target && cell !== source);
      return thirds.map((third): Triple => [source, target, third]);
    });
    if (triples.length) return triples.reduce((best, triple) => (worth(triple) > worth(best) ? triple : best));
    // Two tiles are swapped and the first has no twin. Passing the swap on to a tile that has one mends the parity.
    const hasTwin = (cell: number): boolean => movable.some((other) => other !== cell && board[other] === board[cell]);
    const [source] = sources;
    const [twin] = nearest(movable, source, 1, (cell) => cell !== source && board[cell] === board[source]);
    if (twin !== undefined) return [target, source, twin];
    const [third] = nearest(movable, source, 1, hasTwin);
    return [source, target, third];
  }

  const wrong = movable.filter(isWrong);
  for (let count = 1; wrong.length; count++) {
    const triple = bestCycle(wrong);
    const [first, second, third] = triple;
    if (!isWrong(third)) wrong.unshift(third);
    [board[first], board[second], board[third]] = [board[third], board[first], board[second]];
    line.push(...cycles.cycle(triple));
    for (const cell of triple) if (!isWrong(cell)) wrong.splice(wrong.indexOf(cell), 1);
    if (count % CYCLES_PER_SLICE === 0) yield;
  }
  return line;
}
