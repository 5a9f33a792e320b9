import './pages.css';
import type { JSX } from 'preact';
import { gameName } from '../games/list.ts';
import { KeyList } from '../play/KeyList.tsx';
import type { GamePageProps } from '../play/view.ts';
import { t } from '../shell/messages/index.ts';
import { hrefOf } from '../shell/route.ts';
import { Page } from '../ui/Page.tsx';
import { useLoaded } from '../ui/use-loaded.ts';

export function Rules({ view }: GamePageProps): JSX.Element {
  const { id } = view.game;
  const Body = useLoaded(() => view.rules(), [view]);
  return (
    <Page title={`${gameName(id)} · ${t('page.rules')}`} back={hrefOf(id)} size="wide">
      {Body && (
        <div class="figures">
          <Body />
          <section class="card stack">
            <h2>{t('menu.keys')}</h2>
            <KeyList view={view} />
          </section>
        </div>
      )}
    </Page>
  );
}
