import { signal } from '@preact/signals';
import { readLocal } from '../local.ts';

// Apart from `automatic.ts`, so that the app can start without the code for backups.

/** Holds the name of the file that is kept up to date, if there is one. */
export const AUTOMATIC_FILE = 'tilebox:backup-file';

/** `paused` needs the player's permission again; `failed` means that the file could not be written. */
export type AutomaticState = 'unsupported' | 'off' | 'on' | 'paused' | 'failed';

export const automaticFileName = signal(readLocal(AUTOMATIC_FILE));

export const automaticState = signal<AutomaticState>(
  'showSaveFilePicker' in globalThis ? (automaticFileName.value ? 'on' : 'off') : 'unsupported',
);

/** Why the last attempt to write the file failed. */
export const automaticError = signal<unknown>(undefined);
