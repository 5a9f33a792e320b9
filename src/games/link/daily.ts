import { createChance } from '../../core/chance.ts';
import type { Deal } from '../../core/game.ts';
import { cellAt, writePair } from '../../core/grid.ts';
import { writeLevel } from '../../core/text/write.ts';
import { settledSources } from './gravity.ts';
import { openPairs } from './paths.ts';
import { type Board, EMPTY, type Gravity } from './state.ts';
import { format, writeKind } from './text.ts';

// Every date must give the same board in every release, so this dealer depends on the rules alone. Never tune it.
const SIZE = { width: 7, height: 8 };
const KINDS = 14;
const FACES = 42;
const DAILY_GRAVITIES: readonly Gravity[] = [
  'none',
  'none',
  'down',
  'up',
  'left',
  'right',
  'apart-x',
  'apart-y',
  'together-x',
  'together-y',
];

/** The puzzle of a date, given as YYYY-MM-DD. */
export function dailyDeal(date: string): Deal {
  const chance = createChance(`link daily ${date}`);
  const gravity = chance.pick(DAILY_GRAVITIES);
  const faces = chance.shuffle(Array.from({ length: FACES }, (_, face) => face + 1)).slice(0, KINDS);
  let board: Board = { ...SIZE, gravity, margin: true, cells: Array(KINDS * 4).fill(1) };
  let origins = board.cells.map((_, index) => index);
  const obvious = new Set(Array.from(openPairs(board), String));
  const cells: string[] = [];
  const solution: string[] = [];
  // Plays blank tiles to the end and names each pair as it goes, avoiding those that were open from the start.
  for (const kind of chance.shuffle([...faces, ...faces])) {
    const pairs = [...openPairs(board)];
    const hidden = pairs.filter(([a, b]) => !obvious.has(String([origins[a], origins[b]].sort((p, q) => p - q))));
    const [a, b] = chance.pick(hidden.length > 0 ? hidden : pairs);
    cells[origins[a]] = cells[origins[b]] = writeKind(kind);
    solution.push(writePair(cellAt(SIZE, a), cellAt(SIZE, b)));
    const rest = board.cells.with(a, EMPTY).with(b, EMPTY);
    const sources = settledSources({ ...board, cells: rest });
    board = { ...board, cells: sources.map((source) => rest[source]) };
    origins = sources.map((source) => origins[source]);
  }
  const settings = gravity === 'none' ? [] : [{ key: 'gravity', value: gravity }];
  return { board: writeLevel(format, { ...SIZE, cells, settings }), solution };
}
