import type { Chance } from '../../../core/chance.ts';
import type { Board } from '../state.ts';
import { Table } from '../table.ts';
import type { Plan, Style } from './plan.ts';

/** What makes a deal easy or hard. */
export interface Grade extends Style {
  /** Sets the number of kinds, unless that is given. */
  readonly tilesPerKind: number;
  readonly mostKinds: number;
  /** The share of random games that should clear the board, from and to. */
  readonly clearRate: readonly [number, number];
}

export const GRADES = {
  medium: { tilesPerKind: 4, mostKinds: 72, obvious: 0.04, chained: 0.3, clearRate: [0.35, 0.75] },
  easy: { tilesPerKind: 6, mostKinds: 42, obvious: 0.08, chained: 0, clearRate: [1, 1] },
  // Some kinds of two leave fewer pairs open by accident; 18×8 then uses all 42 faces.
  hard: { tilesPerKind: 3.44, mostKinds: 99, obvious: 0, chained: 1, clearRate: [0, 0.1] },
} as const satisfies Record<string, Grade>;

export type Difficulty = keyof typeof GRADES;

const RANDOM_GAMES = 12;
/** Bounds the deals that are compared, as a number of cells. */
const WORK = 2400;

/** Whether taking pairs at random clears the table. It is left as it was. */
function clearsAtRandom(table: Table, chance: Chance): boolean {
  const tiles = chance.shuffle(table.tiles);
  const taken: number[] = [];
  for (let turn = 0, misses = 0; misses < tiles.length; misses++, turn = (turn + 1) % tiles.length) {
    const tile = tiles[turn];
    const place = table.nextPartner(tile, 0);
    if (place < 0) continue;
    for (const one of [tile, table.tilesOfKind[table.kindOf[tile]][place]]) {
      table.take(one);
      taken.push(one);
    }
    misses = -1;
    turn = chance.below(tiles.length);
  }
  for (const tile of taken.toReversed()) table.putBack(tile);
  return taken.length === tiles.length;
}

/** How far the share of random games that clear a board lies outside a range. Gives up on reaching `enough`. */
function distanceFrom([least, most]: Grade['clearRate'], board: Board, enough: number, chance: Chance): number {
  const table = new Table(board);
  let distance = 0;
  for (let games = 1, wins = 0; games <= RANDOM_GAMES && distance < enough; games++) {
    if (clearsAtRandom(table, chance)) wins++;
    distance = Math.max(0, wins / RANDOM_GAMES - most, least - 1 + (games - wins) / RANDOM_GAMES);
  }
  return distance;
}

/** Draws deals until random play finds one as hard as the grade asks, and otherwise gives the nearest. */
export function selectByGrade(draw: () => Plan, grade: Grade, chance: Chance): Plan {
  let best = draw();
  const size = best.board.cells.length;
  if (2 * size > WORK) return best;
  let nearest = distanceFrom(grade.clearRate, best.board, 1, chance);
  for (let work = 2 * size; work <= WORK && nearest > 0; work += size) {
    const plan = draw();
    const distance = distanceFrom(grade.clearRate, plan.board, nearest, chance);
    if (distance < nearest) [best, nearest] = [plan, distance];
  }
  return best;
}
