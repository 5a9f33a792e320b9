import type { Chance } from '../../../core/chance.ts';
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

/** For words, which are the difficulty themselves: a right answer should seldom be blocked. */
export const WORD_GRADE: Grade = { ...GRADES.easy, obvious: 0.5 };

export type Difficulty = keyof typeof GRADES;

const RANDOM_GAMES = 12;
/** The effort of a selection is counted in random games. Drawing a deal costs as much as this many. */
const DRAW_EFFORT = 4;
const MOST_EFFORT = 110;
/** Boards with more cells are not compared, as it would take too long. */
const LARGEST = 600;

/** Whether taking pairs at random clears the table. It is left as it was. */
function clearsAtRandom(table: Table, chance: Chance): boolean {
  const { length } = chance.shuffle(table.tiles);
  const taken: number[] = [];
  for (let pair = table.findPair(0); pair; pair = table.findPair(chance.below(length))) {
    for (const tile of pair) table.take(tile);
    taken.push(...pair);
  }
  for (const tile of taken.toReversed()) table.putBack(tile);
  return taken.length === length;
}

/** Draws deals until random play finds one as hard as the grade asks, and otherwise gives the nearest. */
export function selectByGrade(draw: () => Plan, { clearRate: [least, most] }: Grade, chance: Chance): Plan {
  let best = draw();
  const size = best.board.cells.length;
  // Small boards are quick to play, and need more draws to turn up a hard one.
  let effortLeft = size > LARGEST ? 0 : MOST_EFFORT * Math.max(1, 144 / size);
  for (let plan = best, nearest = 1; effortLeft > 0; plan = draw()) {
    const table = new Table(plan.board);
    // How far outside the range the clear rate lies, whatever the games still to be played may bring.
    let distance = 0;
    for (let games = 1, wins = 0; games <= RANDOM_GAMES && distance < nearest; games++, effortLeft--) {
      if (clearsAtRandom(table, chance)) wins++;
      distance = Math.max(0, wins / RANDOM_GAMES - most, least - 1 + (games - wins) / RANDOM_GAMES);
    }
    if (distance < nearest) [best, nearest] = [plan, distance];
    effortLeft -= DRAW_EFFORT;
    if (nearest === 0 || effortLeft <= 0) break;
  }
  return best;
}
