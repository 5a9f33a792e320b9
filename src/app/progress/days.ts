import { type Finish, finer, type Result } from '../../attempt/result.ts';

// A day is its date, `YYYY-MM-DD`, and a month `YYYY-MM`. Sums are done in UTC, where every day is as long as the next.

const DAY_MS = 86_400_000;

const timeOf = (day: string): number => Date.parse(`${day}T00:00Z`);

const addDays = (day: string, count: number): string =>
  new Date(timeOf(day) + count * DAY_MS).toISOString().slice(0, 10);

export const monthOf = (day: string): string => day.slice(0, 7);

export const monthBefore = (month: string): string => monthOf(addDays(`${month}-01`, -1));

export const monthAfter = (month: string): string => monthOf(addDays(`${month}-01`, 31));

/** The weeks that a month touches, each of seven days from `firstWeekday` (1 is Monday, 7 Sunday). */
export function weeksOf(month: string, firstWeekday: number): string[][] {
  const first = `${month}-01`;
  const weeks: string[][] = [];
  let start = addDays(first, -((new Date(timeOf(first)).getUTCDay() - firstWeekday + 7) % 7));
  for (; monthOf(start) <= month; start = addDays(start, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, index) => addDays(start, index)));
  }
  return weeks;
}

/** How one day's puzzle went, over all attempts at it. */
export interface DayResult {
  /** The finest end that any of them reached. Missing while none has ended. */
  readonly outcome?: Finish;
  /** Whether it was begun on the day itself, or early, and has been finished since. Only those make a streak. */
  readonly onTime: boolean;
}

export function resultsByDay(games: readonly Result[]): Map<string, DayResult> {
  const days = new Map<string, DayResult>();
  const begunInTime = new Set<string>();
  for (const { origin, day, finest } of games) {
    if (origin.kind !== 'daily') continue;
    if (day <= origin.date) begunInTime.add(origin.date);
    const outcome = finer(days.get(origin.date)?.outcome, finest);
    days.set(origin.date, { outcome, onTime: outcome !== undefined && begunInTime.has(origin.date) });
  }
  return days;
}

/** How many days in a row, up to and with this one, were played on time. */
export function streakAt(days: ReadonlyMap<string, DayResult>, day: string): number {
  let length = 0;
  while (days.get(addDays(day, -length))?.onTime) length++;
  return length;
}

/** A streak stays alive through today, which is still there to be played. */
export function streaks(days: ReadonlyMap<string, DayResult>, today: string): { current: number; best: number } {
  const ends = [...days.keys()].filter((day) => !days.get(addDays(day, 1))?.onTime);
  return {
    current: streakAt(days, today) || streakAt(days, addDays(today, -1)),
    best: ends.reduce((best, day) => Math.max(best, streakAt(days, day)), 0),
  };
}
