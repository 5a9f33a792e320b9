import { type DealRequest, readBoard } from '../../../core/game.ts';
import { listSettings, settingValue } from '../../../core/settings.ts';
import { dateSetting, dayOfYear } from '../calendar.ts';
import { pentomino } from '../index.ts';
import { Patterns } from '../pattern.ts';
import type { PentominoState } from '../state.ts';
import { type Puzzle, puzzleOf } from './puzzle.ts';

/** After so many deals in a row that bring nothing new, a board has no more to give. */
const MOST_REPEATS = 25;
const DAY_MS = 86_400_000;

/** The date that is some days after one that was set, as `date` takes it. */
function dateAfter(date: string, days: number): string {
  const { month, day } = settingValue([{ key: 'date', value: date }], 'date', dateSetting) ?? dayOfYear(0);
  const year = Number(/^\d{4}/.exec(date) ?? 2000);
  return new Date(Date.UTC(year, month - 1, day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Two puzzles are alike if one's answer gives the other's away. */
function likenessOf(solved: PentominoState): string {
  const patterns = new Patterns(solved);
  return patterns.family(patterns.write(solved.placed));
}

/**
 * Deals puzzles for a worksheet, one after another until there are no more: each with one solution unless the request
 * says otherwise, and no two with the same. Calendars are empty, and go on day by day from their `date`.
 */
export function* dealPuzzles(request: DealRequest, limit: () => () => boolean): Generator<Puzzle, void, void> {
  const asked = new Map(listSettings(request.settings ?? {}).map(({ key, value }) => [key, value.toLowerCase()]));
  const isCalendar = (asked.get('board') ?? request.preset?.toLowerCase()) === 'calendar';
  const isFree = isCalendar || ['given', 'winnable', 'gaps'].some((key) => asked.has(key));
  const [date, seen] = [asked.get('date'), new Set<string>()];
  for (let index = 0, repeats = 0; repeats < MOST_REPEATS; index++) {
    const settings = { unique: isFree ? undefined : 'yes', ...request.settings, date: date && dateAfter(date, index) };
    const seed = index === 0 ? request.seed : `${request.seed}-${index + 1}`;
    const { board, solution } = pentomino.deal({ ...request, settings, seed });
    const state = readBoard(pentomino, board);
    const solved = solution?.reduce((before, move) => pentomino.apply(before, move).state, state);
    const likeness = solved ? likenessOf(solved) : board;
    repeats = seen.has(likeness) || seen.has(board) ? repeats + 1 : 0;
    if (repeats > 0) continue;
    seen.add(likeness).add(board);
    yield puzzleOf(state, limit(), solved?.placed);
  }
}
