import { TileboxError } from '../../../core/errors.ts';
import { endWelcome } from '../../offline/install.ts';
import { goInstead } from '../../router/route.ts';
import { filesOf, gatherAll, noteBackup, restoreFile } from '../../storage/backup/actions.ts';
import { type AutomaticState, automaticError, automaticFileName } from '../../storage/backup/automatic-state.ts';
import type { Restored } from '../../storage/backup/merge.ts';
import { canShare, handOver, pickFiles } from '../../storage/files.ts';
import { toast } from '../../ui/toast.tsx';
import { errorText } from '../../ui/venue.ts';
import { t } from './messages/index.ts';

/** How the restore of one file went. It is worded when shown, since a backup may change the language. */
export type Outcome = { readonly name: string } & (Restored | { readonly error: unknown });

export const explain = (error: unknown): void => toast(errorText(error));

async function handOverBackup(): Promise<boolean> {
  const backup = await gatherAll();
  const files = filesOf('backup', backup);
  const way = await handOver(files);
  if (way === 'cancelled') return false;
  if (backup.isWhole) noteBackup();
  const share = { label: t('backup.share'), run: () => handOver(files, true) };
  toast(
    t(backup.isWhole ? `backup.${way}` : 'backup.partial'),
    way === 'downloaded' && canShare(files) ? share : undefined,
  );
  return backup.isWhole;
}

/** Resolves to whether the player now has a whole backup. */
export const backUp = (): Promise<boolean> => handOverBackup().catch(explain).then(Boolean);

/** The records that were set aside, as a backup of their own, which can be restored once they are mended. */
export const exportSetAside = (): Promise<unknown> =>
  gatherAll()
    .then(({ setAside }) => handOver(filesOf('set-aside', { preferences: {}, records: [], setAside })))
    .catch(explain);

/** A backup that was shared from Android ends in `.txt`. */
export const pickBackups = (): Promise<File[]> => pickFiles('.json,.txt,application/json,text/plain');

/** Restores each file, calling `onStart` first if there are any. */
export async function restore(files: readonly File[], onStart: () => void): Promise<Outcome[]> {
  const done: Outcome[] = [];
  if (files.length > 0) onStart();
  for (const file of files) {
    done.push({ name: file.name, ...(await restoreFile(file).catch((error: unknown) => ({ error }))) });
  }
  if (done.some((outcome) => 'changed' in outcome)) endWelcome();
  return done;
}

/** Restores files from any page, and says how that went. */
export async function restoreAndTell(files: readonly File[]): Promise<void> {
  const outcomes = await restore(files, () => toast(t('backup.restoring')));
  if (outcomes.length === 0) return;
  toast(outcomes.map(wordOutcome).join(' '));
  // The page was drawn without what has just come.
  if (outcomes.some((outcome) => 'changed' in outcome && outcome.changed > 0)) goInstead(location.hash || '#/');
}

/** Whether all that was in the file can now be played. */
export const isWhole = (outcome: Outcome): boolean => 'changed' in outcome && outcome.newer + outcome.damaged === 0;

export function wordOutcome(outcome: Outcome): string {
  if ('error' in outcome) return errorText(outcome.error);
  const { changed, newer, damaged } = outcome;
  const parts = [
    changed > 0 && t('backup.restored', { count: changed }),
    newer > 0 && t('backup.too-new', { count: newer }),
    damaged > 0 && t('backup.unreadable', { count: damaged }),
  ];
  return parts.filter(Boolean).join(' ') || t('backup.nothing-new');
}

/** How the automatic backup stands, with the cause of a failure where that is known. */
export function wordAutomatic(state: Exclude<AutomaticState, 'unsupported'>): string {
  const [text, error] = [t(`automatic.${state}`, { name: automaticFileName.value ?? '' }), automaticError.value];
  return state === 'failed' && error instanceof TileboxError ? `${text} ${errorText(error)}` : text;
}
