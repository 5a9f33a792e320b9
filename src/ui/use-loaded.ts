import { useEffect, useState } from 'preact/hooks';
import type { Venue } from './venue.ts';

/** Loads something, such as a lazy module with its messages, again whenever `inputs` change. `undefined` until then. */
export function useLoadedIn<Value>(
  venue: Venue,
  load: () => Promise<Value>,
  inputs: readonly unknown[],
): Value | undefined {
  const [loaded, setLoaded] = useState<{ value: Value }>();
  useEffect(() => {
    let isCurrent = true;
    load()
      .then(async (value) => {
        await venue.messagesReady();
        if (isCurrent) setLoaded({ value });
      })
      .catch((error: unknown) => venue.notify(venue.errorText(error)));
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return loaded?.value;
}
