import type { JSX } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { t } from '../ui/messages/index.ts';
import { errorText } from '../ui/venue.ts';
import { Page } from './Page.tsx';

export function NotFound(): JSX.Element {
  return (
    <Page title={t('not-found.title')} back="#/">
      <p class="card">{t('not-found.text')}</p>
    </Page>
  );
}

export function LoadFailed({ error }: { error: unknown }): JSX.Element {
  return (
    <Page title={t('failed.title')} back="#/">
      <div class="card stack">
        <p class="problem" role="alert">
          {errorText(error)}
        </p>
        <p>{t('failed.text')}</p>
        <Button kind="primary" onClick={() => location.reload()}>
          {t('failed.reload')}
        </Button>
      </div>
    </Page>
  );
}
