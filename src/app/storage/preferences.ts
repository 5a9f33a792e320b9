import type { Preference } from '../../ui/preferences.ts';
import { keepPreferencesWith } from '../ui/venue.ts';
import { PREFERENCES, tellThisTab } from './changes.ts';
import { keepLocal, localNames, parseOrKeep, readLocal } from './local.ts';
import { noteChange } from './reminder.ts';

// Importing this makes every preference be there at once on start-up, be saved when assigned and follow other tabs.

const PREFIX = 'tilebox:preference:';
const VERSION = 1;

const reloaders = new Map<string, () => void>();

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) reloaders.get(key.slice(PREFIX.length))?.();
});

/** A stored value that does not fit is left alone and ignored. */
function keep({ key, value, fallback, fits }: Preference): void {
  let saved: unknown;
  const reload = (): void => {
    const stored = parseOrKeep(readLocal(PREFIX + key) ?? '') as { version?: unknown; value?: unknown } | null;
    saved = stored?.version === VERSION && fits(stored.value) ? stored.value : fallback;
    value.value = saved;
  };
  reload();
  reloaders.set(key, reload);
  value.subscribe((current) => {
    if (current === saved) return;
    saved = current;
    keepLocal(PREFIX + key, JSON.stringify({ version: VERSION, value: current }));
    noteChange();
    tellThisTab(PREFERENCES, [key]);
  });
}

keepPreferencesWith(keep);

/** Every stored preference, as it is stored, for a backup. */
export function storedPreferences(): Record<string, unknown> {
  return Object.fromEntries(
    localNames(PREFIX)
      .sort()
      .map((name) => [name.slice(PREFIX.length), parseOrKeep(readLocal(name) ?? '')]),
  );
}

/** Takes from a backup the preferences that have not been chosen on this device. */
export function restorePreferences(preferences: Readonly<Record<string, unknown>>): void {
  for (const [key, stored] of Object.entries(preferences)) {
    if (readLocal(PREFIX + key) !== null) continue;
    keepLocal(PREFIX + key, JSON.stringify(stored));
    reloaders.get(key)?.();
    tellThisTab(PREFERENCES, [key]);
  }
}
