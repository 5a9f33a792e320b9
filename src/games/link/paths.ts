import { type Cell, indexOf } from '../../core/grid.ts';
import { Field } from './field.ts';
import { matchingOf } from './matching.ts';
import { type Board, EMPTY, tileCells } from './state.ts';

export const MOST_TURNS = 2;

/** A path that ends in a spot, linked backwards through its turns. */
interface Trail {
  readonly spot: number;
  readonly length: number;
  readonly before?: Trail;
}

/**
 * The path between two tiles with the fewest turns, and of those the shortest, as its ends and turns.
 * It may have more turns than a move allows; it is `undefined` if no path of empty cells joins them at all.
 */
export function findPath(board: Board, from: Cell, to: Cell): Cell[] | undefined {
  const field = new Field(board);
  const { spots, stride } = field;
  const [start, goal] = [from, to].map((cell) => field.spotOf[indexOf(board, cell) + 1]);
  const walk = (origin: number, visit: (spot: number, length: number) => void): void => {
    for (const step of [-stride, -1, 1, stride]) {
      let spot = origin + step;
      for (let length = 1; spots[spot] === EMPTY || spot === start; spot += step) visit(spot, length++);
    }
  };
  const seen = new Uint8Array(spots.length);
  seen[start] = 1;
  // Each round holds the spots that one more straight segment reaches, with the shortest trail to each.
  for (let round = new Map<number, Trail>([[start, { spot: start, length: 0 }]]); round.size > 0; ) {
    const reached = round;
    let best: Trail | undefined;
    walk(goal, (spot, length) => {
      const before = reached.get(spot);
      if (before && (!best || before.length + length < best.length)) {
        best = { spot: goal, length: before.length + length, before };
      }
    });
    if (best) {
      const path: Cell[] = [];
      for (let trail: Trail | undefined = best; trail; trail = trail.before) path.unshift(field.cellAt(trail.spot));
      return path;
    }
    const next = new Map<number, Trail>();
    for (const before of reached.values()) {
      walk(before.spot, (spot, steps) => {
        const length = before.length + steps;
        if (!seen[spot] || length < (next.get(spot)?.length ?? 0)) next.set(spot, { spot, length, before });
        seen[spot] = 1;
      });
    }
    round = next;
  }
  return undefined;
}

/** The pairs that can be taken now, as cell indexes in reading order. */
export function* openPairs(board: Board): Generator<[number, number], void, void> {
  const field = new Field(board);
  const { matches } = matchingOf(board);
  for (const first of tileCells(board.cells)) {
    const partners = field
      .tilesInReach(field.spotOf[first + 1])
      .filter((tile) => tile > first + 1 && matches(board.cells[tile - 1], board.cells[first]));
    for (const tile of new Set(partners.sort((a, b) => a - b))) yield [first, tile - 1];
  }
}
