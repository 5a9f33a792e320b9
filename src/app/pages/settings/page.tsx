import './settings.css';
import type { JSX } from 'preact';
import { version } from '../../../../package.json';
import { KeyList } from '../../widgets/KeyList.tsx';
import { Page } from '../../widgets/Page.tsx';
import { Install } from './Install.tsx';
import { t } from './messages/index.ts';
import { Appearance, MotionAndSound } from './Preferences.tsx';
import { Progress } from './Progress.tsx';
import { Section } from './Section.tsx';

const LIBRARIES = 'Preact, idb, Valibot, pure-rand, parse-xml';

export function SettingsPage(): JSX.Element {
  return (
    <Page title={t('title')} back="#/" size="wide" class="settings">
      <div class="settings-columns">
        <div class="stack">
          <Appearance />
          <MotionAndSound />
        </div>
        <div class="stack">
          <Progress />
          <Install />
        </div>
        <Section icon="keys" title={t('keys')}>
          <KeyList />
        </Section>
        <Section icon="help" title={t('about')}>
          <p>{t('about.privacy', { version })}</p>
          <p class="soft">{t('about.art')}</p>
          <p class="soft">{t('about.libraries', { names: LIBRARIES })}</p>
          <p class="soft">{t('about.translations')}</p>
        </Section>
      </div>
    </Page>
  );
}
