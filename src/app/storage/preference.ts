import { type Signal, signal } from '@preact/signals';
import { type GenericSchema, is } from 'valibot';
import { keepLocal, localNames, parseOrKeep, readLocal } from './local.ts';

const PREFIX = 'tilebox:preference:';
const VERSION = 1;

const inUse = new Map<string, { value: Signal<unknown>; reload(): void }>();

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) inUse.get(key.slice(PREFIX.length))?.reload();
});

/**
 * A small JSON setting that is there at once on start-up, is saved when assigned and follows other tabs.
 * A stored value that fails `schema` (by default, one of another type than `fallback`) is left alone and ignored.
 */
export function preference<T>(key: string, fallback: T, schema?: GenericSchema<T, unknown>): Signal<T> {
  const existing = inUse.get(key);
  if (existing) return existing.value as Signal<T>;

  const read = (): T => {
    const stored = parseOrKeep(readLocal(PREFIX + key) ?? '') as { version?: unknown; value?: unknown } | null;
    if (stored?.version !== VERSION) return fallback;
    const fits = schema ? is(schema, stored.value) : typeof stored.value === typeof fallback && stored.value !== null;
    return fits ? (stored.value as T) : fallback;
  };
  let saved = read();
  const value = signal(saved);
  value.subscribe((current) => {
    if (current === saved) return;
    saved = current;
    keepLocal(PREFIX + key, JSON.stringify({ version: VERSION, value: current }));
  });
  const reload = (): void => {
    saved = read();
    value.value = saved;
  };
  inUse.set(key, { value, reload });
  return value;
}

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
    inUse.get(key)?.reload();
  }
}
