import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import { installsApart, isErasedAfterAWeek } from '../../offline/install.ts';
import { gatherAll, lastBackup } from '../../storage/backup/actions.ts';
import { openBackupFile, resumeBackups, startBackupFile, stopBackups } from '../../storage/backup/automatic.ts';
import { automaticFileName, automaticState } from '../../storage/backup/automatic-state.ts';
import { askForPersistence, checkPersistence, isPersistent } from '../../storage/persistence.ts';
import { storageStatus } from '../../storage/status.ts';
import { formatDate } from '../../ui/format.ts';
import { toast } from '../../ui/toast.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import {
  backUp,
  explain,
  exportSetAside,
  isWhole,
  type Outcome,
  pickBackups,
  restore,
  wordAutomatic,
  wordOutcome,
} from './backing-up.ts';
import { t } from './messages/index.ts';
import { Section, Standing } from './Section.tsx';

const SHIELD = { path: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5' };

async function protect(): Promise<void> {
  await askForPersistence();
  if (!isPersistent.value) toast(t(installsApart ? 'storage.refused-apart' : 'storage.refused'));
}

function StorageState(): JSX.Element {
  useEffect(() => void checkPersistence(), []);
  const status = storageStatus.value;
  if (status !== 'saved') return <Standing isGood={false}>{t(`storage.${status}`)}</Standing>;
  if (isErasedAfterAWeek.value)
    return <Standing isGood={false}>{`${t('storage.saved')} ${t('storage.week')}`}</Standing>;
  return (
    <Standing isGood>
      {t('storage.saved')} {t(isPersistent.value ? 'storage.persistent' : 'storage.evictable')}
    </Standing>
  );
}

function AutomaticBackup(): JSX.Element | null {
  const state = automaticState.value;
  if (state === 'unsupported') return null;
  const name = automaticFileName.value;
  const text = wordAutomatic(state);
  return (
    <div class="stack setting-part">
      <h3>{t('automatic.title')}</h3>
      {state === 'off' ? <p class="soft">{text}</p> : <Standing isGood={state === 'on'}>{text}</Standing>}
      <div class="row">
        {state !== 'on' && name && <Button onClick={resumeBackups}>{t('automatic.resume')}</Button>}
        <Button icon="open" data-action="open-backup" onClick={() => openBackupFile().catch(explain)}>
          {t('automatic.open')}
        </Button>
        <Button icon="plus" data-action="new-backup" onClick={() => startBackupFile().catch(explain)}>
          {t('automatic.start')}
        </Button>
        {name && <Button onClick={stopBackups}>{t('automatic.stop')}</Button>}
      </div>
    </div>
  );
}

/** The state of storage, backups and restoring. */
export function Progress(): JSX.Element {
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const [isBusy, setBusy] = useState(false);
  const setAside = useLoaded(async () => (await gatherAll()).setAside.length, [outcomes]) ?? 0;

  async function restoreAndTell(): Promise<void> {
    const done = await restore(await pickBackups(), () => setBusy(true));
    setBusy(false);
    if (done.length > 0) setOutcomes(done);
  }

  const date = formatDate(lastBackup.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Section icon={SHIELD} title={t('progress')}>
      <StorageState />
      <p class="soft">
        {t('backup.about')} <b>{lastBackup.value ? t('backup.last', { date }) : t('backup.never')}</b>
      </p>
      <div class="row">
        <Button kind="primary" icon="download" data-action="back-up" onClick={backUp}>
          {t('backup.make')}
        </Button>
        <Button icon="upload" data-action="restore" disabled={isBusy} onClick={restoreAndTell}>
          {t('backup.restore')}
        </Button>
        {!isPersistent.value && navigator.storage && <Button onClick={protect}>{t('storage.protect')}</Button>}
      </div>
      <div class="stack outcomes" role="status">
        {isBusy && <p>{t('backup.restoring')}</p>}
        {!isBusy &&
          outcomes.map((outcome) => (
            <Standing key={outcome.name} isGood={isWhole(outcome)}>
              {outcomes.length > 1 && `${outcome.name}: `}
              {wordOutcome(outcome)}
            </Standing>
          ))}
      </div>
      {setAside > 0 && (
        <div class="stack setting-part">
          <Standing isGood={false}>{t('aside.count', { count: setAside })}</Standing>
          <div class="row">
            <Button icon="download" onClick={exportSetAside}>
              {t('aside.export')}
            </Button>
          </div>
        </div>
      )}
      <AutomaticBackup />
    </Section>
  );
}
