import { createChance } from '../../core/chance.ts';
import type { Deal } from '../../core/game.ts';
import { writeLevel } from '../../core/text/write.ts';
import { clearableBoard } from './clearable-v1.ts';
import { format } from './text.ts';

const SIZE = { width: 9, height: 10 };
const PALETTE = 4;

/** The puzzle of a date, given as YYYY-MM-DD. It is the same in every release. */
export function dailyDeal(date: string): Deal {
  const { colours, solution } = clearableBoard(SIZE, PALETTE, createChance(`samegame daily ${date}`));
  return { board: writeLevel(format, { ...SIZE, cells: colours.map(String), settings: [] }), solution };
}
