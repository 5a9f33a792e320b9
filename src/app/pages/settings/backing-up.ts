import { endWelcome } from '../../offline/install.ts';
import { filesOf, gatherAll, noteBackup, restoreFile } from '../../storage/backup/actions.ts';
import { canShare, handOver, pickFiles } from '../../storage/files.ts';
import { toast } from '../../ui/toast.tsx';
import { errorText } from '../../ui/venue.ts';
import { t } from './messages/index.ts';

/** How the restore of one file went. It is worded when shown, since a backup may change the language. */
export type Outcome = { readonly name: string } & ({ readonly changed: number } | { readonly error: unknown });

const explain = (error: unknown): void => toast(errorText(error));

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

/** Asks for backups and restores each, calling `onStart` once they are chosen. */
export async function restore(onStart: () => void): Promise<Outcome[]> {
  const files = await pickFiles('.json,application/json');
  const done: Outcome[] = [];
  if (files.length > 0) onStart();
  for (const file of files) {
    done.push({ name: file.name, ...(await restoreFile(file).catch((error: unknown) => ({ error }))) });
  }
  if (done.some((outcome) => 'changed' in outcome)) endWelcome();
  return done;
}

export function wordOutcome(outcome: Outcome): string {
  if ('error' in outcome) return errorText(outcome.error);
  return outcome.changed > 0 ? t('backup.restored', { count: outcome.changed }) : t('backup.nothing-new');
}
