import { hashText } from '../../../core/chance.ts';
import type { Collection } from '../collection.ts';
import { storageError } from '../errors.ts';
import { readTextFile } from '../files.ts';
import { inTransaction, NOTES, RECORDS } from '../transaction.ts';
import { BACKUP_LIMITS, type Backup, readBackup, writeBackup } from './format.ts';
import { gather } from './gather.ts';
import { mergeBackup } from './merge.ts';

/** As much of a file handle as is needed. */
export type SyncedFile = Pick<FileSystemFileHandle, 'getFile' | 'createWritable'>;

/** It lies among the records, so that it is gone whenever they are. */
const LAST_WRITTEN = [NOTES, 'backup-file'];
/** How often to begin again because another program has changed the file meanwhile. */
const MOST_TRIES = 3;

/** With the count of records set aside, since the file may have a good copy of one that has been damaged since. */
const fingerprintOf = (text: string, { setAside }: Backup): string =>
  [text.length, hashText(text), hashText(text, 1), setAside.length].join(' ');

async function lastWritten(): Promise<unknown> {
  let found: unknown;
  await inTransaction('readonly', async (transaction) => {
    found = await transaction.objectStore(RECORDS).get(LAST_WRITTEN);
  });
  return found;
}

const withoutDate = (text: string): string => text.slice(text.indexOf('\n'));

/** Resolves to whether the file stayed as it was read until it could be written. */
async function mergeAndWrite(handle: SyncedFile, collections: readonly Collection<unknown>[]): Promise<boolean> {
  const file = await handle.getFile();
  const found = await readTextFile(file, BACKUP_LIMITS.bytes);
  let backup = await gather(collections);
  // This device's own last writing holds nothing new, and would only bring back what the player has since taken away.
  if (found.trim() !== '' && fingerprintOf(found, backup) !== (await lastWritten())) {
    await mergeBackup(readBackup(found), collections);
    backup = await gather(collections);
  }
  const [text, ...overflow] = writeBackup(backup, new Date());
  if (!backup.isWhole) throw storageError('backup.not-whole');
  if (overflow.length > 0) throw storageError('backup.too-large');
  const isSame = withoutDate(text) === withoutDate(found);
  if (!isSame) {
    // The browser writes to a temporary file and swaps it in on closing, so the backup is never half written.
    const stream = await handle.createWritable();
    await stream.write(text);
    const now = await handle.getFile();
    if (now.lastModified !== file.lastModified || now.size !== file.size) return stream.abort().then(() => false);
    await stream.close();
  }
  await inTransaction('readwrite', async (transaction) => {
    await transaction.objectStore(RECORDS).put(fingerprintOf(isSame ? found : text, backup), LAST_WRITTEN);
  });
  return true;
}

/**
 * Brings this device and a backup file into step: the file is merged in, and then written. A file that cannot be read as
 * a backup throws, and is left as it is.
 */
export async function syncWith(handle: SyncedFile, collections: readonly Collection<unknown>[]): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) if (await mergeAndWrite(handle, collections)) return;
  throw new Error('The backup file keeps changing.');
}
