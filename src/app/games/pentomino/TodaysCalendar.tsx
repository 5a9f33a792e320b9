import { useEffect } from 'preact/hooks';
import { deviceClock } from '../../../attempt/clock.ts';
import { pentomino } from '../../../games/pentomino/index.ts';
import { goInstead, hrefOf } from '../../router/route.ts';
import { formatDay } from '../../ui/format.ts';

/** Opens the calendar on today's date. Each date is a board of its own, so its game and its notebook are kept. */
export function TodaysCalendar(): null {
  useEffect(() => {
    const date = deviceClock.day(Date.now());
    const name = formatDay(date, { month: 'long', day: 'numeric' });
    goInstead(hrefOf(pentomino.id, { board: pentomino.deal({ preset: 'calendar', settings: { date, name } }).board }));
  }, []);
  return null;
}
