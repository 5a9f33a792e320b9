import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { parseOrKeep, readLocal, removeLocal, writeLocal } from './local.ts';

// What this device has that is in no backup. Every collection is counted, by the code that stores its records.

const NAME = 'tilebox:not-backed-up';
/** Earlier releases counted pentomino solutions alone, here. */
const EARLIER_COUNT = 'tilebox:solutions-since-backup';
const THINGS_BETWEEN_REMINDERS = 10;
/** A few things are worth a reminder too, once they have waited this long. */
const LONGEST_WAIT_MS = 7 * 86_400_000;

const schema = v.object({
  /** The records that were made or changed since the last backup or reminder, as far as they are counted. */
  things: v.array(v.string()),
  /** When the first of them was. */
  since: v.optional(v.number()),
  /** Whether anything at all has changed since the last backup. */
  isBehind: v.boolean(),
});

type Arrears = v.InferOutput<typeof schema>;

function read(): Arrears {
  const stored = parseOrKeep(readLocal(NAME) ?? '');
  return v.is(schema, stored) ? stored : { things: [], isBehind: false };
}

const arrears = signal(read());

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === NAME) arrears.value = read();
});

function write(next: Arrears): void {
  arrears.value = next;
  writeLocal(NAME, JSON.stringify(next));
}

/** Whether anything has changed on this device since its last backup. */
export const isBehind = computed(() => arrears.value.isBehind);

/** How many games, solutions, levels and the like are in no backup, since the player was last told. */
export const countAtRisk = computed(() => arrears.value.things.length + (Number(readLocal(EARLIER_COUNT)) || 0));

export const isBackupDue = computed(
  () =>
    countAtRisk.value >= THINGS_BETWEEN_REMINDERS || Date.now() - (arrears.value.since ?? Infinity) > LONGEST_WAIT_MS,
);

/** Notes a change. `things` name the records in it that a player would miss. */
export function noteChange(things: readonly string[] = []): void {
  const old = read();
  const all = [...new Set([...old.things, ...things])].slice(0, THINGS_BETWEEN_REMINDERS);
  if (old.isBehind && all.length === old.things.length) return;
  write({ things: all, since: old.since ?? (all.length > 0 ? Date.now() : undefined), isBehind: true });
}

/** Starts counting again: after a backup, or with `isStillBehind` when the player puts one off. */
export function resetReminder(isStillBehind = false): void {
  removeLocal(EARLIER_COUNT);
  write({ things: [], isBehind: isStillBehind });
}
