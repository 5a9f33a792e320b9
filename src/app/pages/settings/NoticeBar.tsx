import './notice.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { applyUpdate } from '../../offline/holding.ts';
import { endWelcome, isErasedAfterAWeek } from '../../offline/install.ts';
import { resumeBackups } from '../../storage/backup/automatic.ts';
import { automaticState } from '../../storage/backup/automatic-state.ts';
import { resetReminder } from '../../storage/reminder.ts';
import { announce } from '../../ui/venue.ts';
import { backUp, exportSetAside, pickBackups, restoreAndTell, wordAutomatic } from './backing-up.ts';
import { t } from './messages/index.ts';

export type Notice = 'full' | 'unavailable' | 'set-aside' | 'resume' | 'backup' | 'update' | 'welcome';

function contentOf(kind: Notice): { text: string; action: string; act(): void } {
  switch (kind) {
    case 'update':
      return { text: t('update.ready'), action: t('update.do'), act: applyUpdate };
    case 'welcome':
      return { text: t('install.welcome'), action: t('backup.restore'), act: () => pickBackups().then(restoreAndTell) };
    case 'set-aside':
      return { text: t('aside.notice'), action: t('aside.export'), act: exportSetAside };
    case 'resume': {
      const text = automaticState.value === 'failed' ? wordAutomatic('failed') : t('automatic.lapsed');
      return { text, action: t('automatic.resume'), act: resumeBackups };
    }
    case 'backup':
      return {
        text: t(isErasedAfterAWeek.value ? 'backup.due-week' : 'backup.due'),
        action: t('backup.make'),
        act: backUp,
      };
    default:
      return { text: t(`storage.${kind}`), action: t('backup.make'), act: backUp };
  }
}

/** Pages that fill the screen give up `--notice-height` to the bar, so that it never covers a board. */
function makeRoomFor(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--notice-height', `${bar.offsetHeight}px`));
  observer.observe(bar);
  return () => {
    observer.disconnect();
    style.removeProperty('--notice-height');
  };
}

export function NoticeBar({ kind, hide }: { kind: Notice; hide(): void }): JSX.Element {
  const bar = useRef<HTMLElement>(null);
  const { text, action, act } = contentOf(kind);
  useLayoutEffect(() => makeRoomFor(bar.current as HTMLElement), []);
  useLayoutEffect(() => announce(text), [kind]);
  return (
    <aside class="notice" data-notice={kind} aria-label={t('notices')} ref={bar}>
      <p>{text}</p>
      <Button onClick={act}>{action}</Button>
      <IconButton
        icon="close"
        kind="quiet"
        label={t('dismiss')}
        onClick={kind === 'backup' ? () => resetReminder(true) : kind === 'welcome' ? endWelcome : hide}
      />
    </aside>
  );
}
