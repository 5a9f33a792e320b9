import { signal } from '@preact/signals';
import { allCollections } from '../catalogue.ts';
import { readTextFile } from '../files.ts';
import { readLocal, writeLocal } from '../local.ts';
import { resetReminder } from '../reminder.ts';
import { BACKUP_LIMITS, type Backup, readBackup, writeBackup } from './format.ts';
import { gather } from './gather.ts';
import { mergeBackup, type Restored } from './merge.ts';

const LAST_BACKUP = 'tilebox:last-backup';

/** When this device last made a backup, in milliseconds since 1970; 0 for never. */
export const lastBackup = signal(Number(readLocal(LAST_BACKUP)) || 0);

export const gatherAll = async (): ReturnType<typeof gather> => gather(await allCollections());

/** A file name that ends in today's date. */
const datedName = (stem: string): string => `tilebox-${stem}-${new Date().toLocaleDateString('sv')}.json`;

export function noteBackup(): void {
  lastBackup.value = Date.now();
  writeLocal(LAST_BACKUP, String(lastBackup.value));
  resetReminder();
}

/** A backup as files to hand over. There is more than one only past the limits of a file. */
export function filesOf(stem: string, backup: Backup): File[] {
  return writeBackup(backup, new Date()).map((text, at, { length }) => {
    const name = datedName(length > 1 ? `${stem}-${at + 1}-of-${length}` : stem);
    return new File([text], name, { type: 'application/json' });
  });
}

export async function restoreFile(file: File): Promise<Restored> {
  const backup = readBackup(await readTextFile(file, BACKUP_LIMITS.bytes));
  return mergeBackup(backup, await allCollections());
}
