import { useEffect } from 'preact/hooks';
import { deviceClock } from '../../../attempt/clock.ts';
import { pentomino } from '../../../games/pentomino/index.ts';
import { goInstead, hrefOf } from '../../router/route.ts';

/** Opens the calendar on today's date. Each date is a board of its own, so its game and its notebook are kept. */
export function TodaysCalendar(): null {
  useEffect(() => {
    const date = deviceClock.day(Date.now());
    goInstead(hrefOf(pentomino.id, { board: pentomino.deal({ preset: 'calendar', settings: { date } }).board }));
  }, []);
  return null;
}
