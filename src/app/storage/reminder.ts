import { computed, signal } from '@preact/signals';
import { readLocal, writeLocal } from './local.ts';

const NAME = 'tilebox:solutions-since-backup';
const SOLUTIONS_BETWEEN_REMINDERS = 10;

const storedCount = (): number => Number(readLocal(NAME)) || 0;
const count = signal(storedCount());

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === NAME) count.value = storedCount();
});

function setCount(value: number): void {
  count.value = value;
  writeLocal(NAME, String(value));
}

/** Whether ten or more solutions are in no backup, and the player has not been told of them. */
export const isBackupDue = computed(() => count.value >= SOLUTIONS_BETWEEN_REMINDERS);

/** Call when solutions enter a notebook. */
export function noteNewSolutions(added = 1): void {
  setCount(Math.max(count.peek(), storedCount()) + added);
}

/** Starts counting again, after a backup or when the player puts one off. */
export const resetReminder = (): void => setCount(0);
