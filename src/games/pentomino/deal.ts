import type { Chance } from '../../core/chance.ts';
import { readDealRequest } from '../../core/deal.ts';
import type { Deal, DealRequest } from '../../core/game.ts';
import {
  choiceSetting,
  integerSetting,
  type Setting,
  type SettingValues,
  settingValue,
  sizeSetting,
  yesNoSetting,
} from '../../core/settings.ts';
import { writeLevel } from '../../core/text/write.ts';
import { BOARDS, rectangle } from './boards.ts';
import { CALENDAR_PIECES, calendarOutline, dateSetting, dayOfYear } from './calendar.ts';
import { pentominoError } from './errors.ts';
import { TOYS } from './named-sets.ts';
import { everyFit } from './placement.ts';
import { dealOf, randomPacking } from './random-packing.ts';
import { copiesLeft, inOrder, MOST_CELLS, openCells, type PentominoState } from './state.ts';
import { format, snapshot, start } from './text.ts';
import { uniqueDeal } from './unique/dealer.ts';
import { GRADE_NAMES } from './unique/grades.ts';

const BOARD_NAMES = [...Object.keys(BOARDS), 'calendar'];

export const dealSettings = {
  board: choiceSetting(BOARD_NAMES),
  size: sizeSetting(1),
  given: integerSetting(0, MOST_CELLS),
  winnable: yesNoSetting,
  unique: yesNoSetting,
  grade: choiceSetting(GRADE_NAMES),
  date: dateSetting,
};

export const presets: Record<string, SettingValues> = Object.fromEntries([
  ...BOARD_NAMES.map((board) => [board, { board }]),
  // The owner of a toy lays the pieces that a card gives.
  ...TOYS.map((set) => [set, { board: '5x11', set, given: 0 }]),
]);

/** The empty board with this outline, given as rows joined by `/`. */
export function emptyBoard(outline: string, settings: readonly Setting[] = []): PentominoState {
  const rows = outline.split('/');
  return start({ width: rows[0].length, height: rows.length, cells: [...rows.join('')], settings });
}

/** Keeps `given` pieces of a random solution, by default a third of them, and always leaves one to place. */
function winnableDeal(board: PentominoState, chance: Chance, given?: number): Deal {
  const packing = chance.shuffle(randomPacking(board, chance));
  const count = Math.min(given ?? Math.floor(packing.length / 3), packing.length - 1);
  return dealOf(board, packing, packing.slice(0, count));
}

function scatteredDeal(board: PentominoState, chance: Chance, given = 3): Deal {
  let state = board;
  for (let count = 0; count < given; count++) {
    const piece = chance.pick(state.pieces.filter((one) => copiesLeft(state, one) > 0));
    const cells = piece && chance.pick(everyFit(state, openCells(state), piece));
    if (cells) state = { ...state, placed: inOrder([...state.placed, { letter: piece.letter, cells }]) };
  }
  return { board: writeLevel(format, snapshot(state)) };
}

export function deal(request?: DealRequest): Deal {
  const { settings, boardSettings, chance } = readDealRequest({ format, presets, dealSettings }, request);
  const chosen = <Key extends keyof typeof dealSettings>(key: Key) =>
    settingValue<unknown>(settings, key, dealSettings[key]) as
      | ReturnType<(typeof dealSettings)[Key]['parse']>
      | undefined;
  const [size, named, grade] = [chosen('size'), chosen('board') ?? 'henry', chosen('grade')];
  const isCalendar = !size && named === 'calendar';
  const [isUnique, isWinnable] = [chosen('unique') ?? grade !== undefined, chosen('winnable') ?? true];
  if (chosen('date') && !isCalendar) throw pentominoError('pentomino.date-without-calendar');
  if (isUnique ? !isWinnable : grade)
    throw pentominoError('pentomino.deal-conflict', { setting: isUnique ? 'winnable=no' : 'unique=no' });

  const hasOwnSet = boardSettings.some(({ key }) => /^(pieces?|set)$/.test(key));
  const board = isCalendar
    ? emptyBoard(calendarOutline(chosen('date') ?? dayOfYear(chance.below(366))), [
        ...boardSettings,
        ...(hasOwnSet ? [] : CALENDAR_PIECES),
      ])
    : emptyBoard(size ? rectangle(size.width, size.height) : BOARDS[named], boardSettings);
  if (isUnique) return uniqueDeal(board, chance, chosen('given'), grade);
  return (isWinnable ? winnableDeal : scatteredDeal)(board, chance, chosen('given') ?? (isCalendar ? 0 : undefined));
}
