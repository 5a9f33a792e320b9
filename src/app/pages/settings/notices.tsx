import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isErasedAfterAWeek, isWelcomeDue } from '../../offline/install.ts';
import { isUpdateReady } from '../../offline/updates.ts';
import { isMidGame } from '../../progress/mid-game.ts';
import { route } from '../../router/route.ts';
import { automaticState } from '../../storage/backup/automatic-state.ts';
import { countAtRisk, isBackupDue, isBehind } from '../../storage/reminder.ts';
import { newlySetAside, storageStatus } from '../../storage/status.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { Notice } from './NoticeBar.tsx';

/** Where a week away erases everything, the reminder cannot wait for a week to pass. */
const THINGS_BEFORE_A_WEEK_AWAY = 3;

const dismissed = signal<readonly Notice[]>([]);

/** The most pressing thing that the player should know. */
const notice = computed((): Notice | undefined => {
  const status = storageStatus.value;
  const isBetweenGames = ['settings', undefined].includes(route.value.path[0]);
  const isDue = isBackupDue.value || (isErasedAfterAWeek.value && countAtRisk.value >= THINGS_BEFORE_A_WEEK_AWAY);
  const candidates: (Notice | false)[] = [
    status !== 'saved' && status,
    newlySetAside.value && 'set-aside',
    isWelcomeDue.value && 'welcome',
    isBehind.value && ['paused', 'failed'].includes(automaticState.value) && 'resume',
    // The bar would move the board under the player's finger.
    isDue && automaticState.value !== 'on' && !isMidGame.value && 'backup',
    // Updating reloads the page, which would lose whatever is held only in memory.
    isUpdateReady.value && isBetweenGames && status === 'saved' && 'update',
  ];
  return candidates.find((candidate): candidate is Notice => candidate && !dismissed.value.includes(candidate));
});

function LoadedNotice({ kind }: { kind: Notice }): JSX.Element | null {
  const module = useLoaded(() => import('./NoticeBar.tsx'), []);
  const hide = (): void => {
    dismissed.value = [...dismissed.value, kind];
  };
  return module ? <module.NoticeBar kind={kind} hide={hide} /> : null;
}

/** A bar above the page, whose code is loaded only when there is something to say. */
export function Notices(): JSX.Element | null {
  return notice.value ? <LoadedNotice kind={notice.value} /> : null;
}
