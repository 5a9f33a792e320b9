import { type IDBPDatabase, openDB } from 'idb';
import { allCollections } from '../catalogue.ts';
import { watchChanges } from '../changes.ts';
import { removeLocal, writeLocal } from '../local.ts';
import { isBackupDue, noteChange } from '../reminder.ts';
import { noteBackup } from './actions.ts';
import { AUTOMATIC_FILE, automaticError, automaticFileName, automaticState } from './automatic-state.ts';
import { syncWith } from './sync.ts';

// Keeps one backup file up to date through the File System Access API, which TypeScript's DOM types lack in part.

interface BackupFile extends FileSystemFileHandle {
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}
declare function showSaveFilePicker(options: object): Promise<BackupFile>;
declare function showOpenFilePicker(options: object): Promise<BackupFile[]>;

const WRITE = { mode: 'readwrite' } as const;
/** Changes are gathered for this long, as each write is of the whole file. */
const DELAY_MS = 20_000;

let timer: ReturnType<typeof setTimeout> | undefined;
let writing = Promise.resolve();
let isWatching = false;

/** A file handle is not JSON and belongs in no backup, so it has a database of its own. */
async function withHandles<R>(work: (database: IDBPDatabase) => Promise<R>): Promise<R> {
  const database = await openDB('tilebox-backup-file', 1, { upgrade: (fresh) => fresh.createObjectStore('handles') });
  return work(database).finally(() => database.close());
}

const chosenFile = (): Promise<BackupFile | undefined> => withHandles((database) => database.get('handles', 'backup'));

async function write(): Promise<void> {
  const file = await chosenFile();
  if (!file) return forget();
  if ((await file.queryPermission(WRITE)) !== 'granted') {
    automaticState.value = 'paused';
    return;
  }
  await syncWith(file, await allCollections());
  automaticState.value = 'on';
  noteBackup();
  // A change that came meanwhile may have missed the file.
  if (timer) noteChange();
}

function writeNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  writing = writing.then(write).catch((error: unknown) => {
    automaticError.value = error;
    automaticState.value = 'failed';
  });
  return writing;
}

function forget(): void {
  removeLocal(AUTOMATIC_FILE);
  automaticFileName.value = null;
  automaticState.value = 'off';
}

function watch(): void {
  if (isWatching) return;
  isWatching = true;
  watchChanges(() => {
    if (automaticFileName.peek()) timer ??= setTimeout(writeNow, DELAY_MS);
  });
  document.addEventListener('visibilitychange', () => timer && document.hidden && writeNow());
  // Another computer may have written the file while the player was away.
  addEventListener('focus', () => automaticFileName.peek() && writeNow());
  isBackupDue.subscribe((isDue) => isDue && timer && writeNow());
}

/** Brings the chosen file and this device into step, and keeps them so. */
export function keepUpToDate(): Promise<void> {
  watch();
  return writeNow();
}

/** Makes a file the automatic backup, once it has been merged and written. One that is no backup throws. */
async function connect(pick: () => Promise<BackupFile>): Promise<void> {
  try {
    const file = await pick();
    await writing;
    await syncWith(file, await allCollections());
    await withHandles((database) => database.put('handles', file, 'backup'));
    writeLocal(AUTOMATIC_FILE, file.name);
    automaticFileName.value = file.name;
    await keepUpToDate();
  } catch (error) {
    if (!['AbortError', 'NotAllowedError'].includes((error as Error).name)) throw error;
  }
}

/** Asks the player where to make a new backup file. Call it from a click. */
export function startBackupFile(): Promise<void> {
  // This picker empties a file that is there already, so the name has the time in it, and matches none.
  const suggestedName = `tilebox-automatic-backup-${new Date().toLocaleString('sv').replace(/\D/g, '-')}.json`;
  return connect(() => showSaveFilePicker({ suggestedName, types: [{ accept: { 'application/json': ['.json'] } }] }));
}

/** Asks the player for a backup that they have, from this computer or another. Call it from a click. */
export function openBackupFile(): Promise<void> {
  return connect(async () => {
    const [file] = await showOpenFilePicker({ types: [{ accept: { 'application/json': ['.json', '.txt'] } }] });
    if ((await file.requestPermission(WRITE)) !== 'granted') throw new DOMException('', 'NotAllowedError');
    return file;
  });
}

/** Asks again for permission to write the file. Call it from a click. */
export async function resumeBackups(): Promise<void> {
  await chosenFile()
    .then((file) => file?.requestPermission(WRITE))
    .catch(() => {});
  await keepUpToDate();
}

/** Stops writing the file, which stays where it is. */
export async function stopBackups(): Promise<void> {
  await withHandles((database) => database.delete('handles', 'backup')).catch(() => {});
  await writing;
  forget();
}
