import type { Setting, SettingType } from '../../core/settings.ts';
import { pentominoError } from './errors.ts';

/** A date in any year. Both count from 1. */
export interface Day {
  readonly month: number;
  readonly day: number;
}

/** A cell for each month, then one for each day, in reading order. */
export const CALENDAR_OUTLINE = '######./######./#######/#######/#######/#######/###....';

export const CALENDAR_PIECES: readonly Setting[] = [
  { key: 'piece', value: 'R ###/###' },
  { key: 'pieces', value: 'LNPRUVYZ' },
];

/** The date so many days into a leap year, from 0. */
export function dayOfYear(days: number): Day {
  const date = new Date(Date.UTC(2000, 0, 1 + (days % 366)));
  return { month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** `2027-01-25`. Without a year, `01-25`. */
export const dateSetting: SettingType<Day> = {
  parse(found) {
    const [, year = 2000, month, day] = /^(?:(\d{4})-)?(\d\d?)-(\d\d?)$/.exec(found) ?? [];
    const date = new Date(Date.UTC(+year, +month - 1, +day));
    if (date.getUTCMonth() !== +month - 1) throw pentominoError('pentomino.bad-date', { found });
    return { month: +month, day: +day };
  },
};

/** The calendar without the two cells of a date, as rows joined by `/`. */
export function calendarOutline({ month, day }: Day): string {
  let count = 0;
  return CALENDAR_OUTLINE.replace(/#/g, () => ([month, 12 + day].includes(++count) ? '.' : '#'));
}
