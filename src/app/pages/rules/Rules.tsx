import '../../widgets/pages.css';
import type { JSX } from 'preact';
import { gameName } from '../../contract/cards.ts';
import type { GamePageProps } from '../../contract/view.ts';
import { hrefOf } from '../../router/route.ts';
import { t } from '../../ui/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { KeyList } from '../../widgets/KeyList.tsx';
import { t as common } from '../../widgets/messages/index.ts';
import { Page } from '../../widgets/Page.tsx';

export function Rules({ view }: GamePageProps): JSX.Element {
  const { id } = view.game;
  const Body = useLoaded(async () => view.rules?.(), [view]);
  return (
    <Page title={`${gameName(id)} · ${t('page.rules')}`} back={hrefOf(id)} size="wide">
      {Body && (
        <div class="figures">
          <Body />
          <section class="card stack">
            <h2>{common('menu.keys')}</h2>
            <KeyList view={view} />
          </section>
        </div>
      )}
    </Page>
  );
}
