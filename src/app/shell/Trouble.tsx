import type { JSX } from 'preact';
import { errorText } from '../i18n/catalogue.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { t } from './messages/index.ts';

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
