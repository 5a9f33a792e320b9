import { computed, signal } from '@preact/signals';

export type StorageStatus = 'saved' | 'full' | 'unavailable';

/** A failed attempt to store something. */
export interface Trouble {
  readonly error: unknown;
}

const troubles = signal<Readonly<Record<string, StorageStatus>>>({});

/** Whether changes are reaching the disk. While they are not, they are held in memory and tried again. */
export const storageStatus = computed<StorageStatus>(
  () => Object.values(troubles.value).find((status) => status !== 'saved') ?? 'saved',
);

/** Becomes true when this page sets aside a record that was not already there. */
export const newlySetAside = signal(false);

/** Notes how the last attempt by `source` went. */
export function reportTrouble(source: string, trouble: Trouble | undefined): void {
  const isFull = (trouble?.error as Error | undefined)?.name === 'QuotaExceededError';
  const status = trouble ? (isFull ? 'full' : 'unavailable') : 'saved';
  if ((troubles.peek()[source] ?? 'saved') !== status) troubles.value = { ...troubles.peek(), [source]: status };
}
