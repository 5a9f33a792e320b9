import { useEffect, useState } from 'preact/hooks';
import { deviceClock } from '../../attempt/clock.ts';

/** Today's date, which changes at midnight, and on waking from a sleep in which timers stood still. */
export function useToday(): string {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const update = (): void => setNow(Date.now());
    const timer = setTimeout(update, new Date(now).setHours(24, 0, 1) - now);
    document.addEventListener('visibilitychange', update);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', update);
    };
  }, [now]);
  return deviceClock.day(now);
}
