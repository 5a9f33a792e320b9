import './make.css';
import type { JSX } from 'preact';
import { Icon, type IconSource } from '../../../ui/Icon.tsx';
import { cardOf, gameName } from '../../contract/cards.ts';
import { hrefOf, type Route } from '../../router/route.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { Page } from '../../widgets/Page.tsx';
import { NotFound } from '../../widgets/Trouble.tsx';
import { draftFor, drafts, emptyDraft, SOURCES } from './draft.ts';
import { Maker } from './Maker.tsx';
import { t } from './messages/index.ts';

const Start = ({ source, icon }: { source: 'words' | 'levels'; icon: IconSource }): JSX.Element => (
  <a class="card make-start" href={hrefOf(`make/${source}`)} data-source={source}>
    <Icon icon={icon} />
    <h2>{t(`make.${source}`)}</h2>
    <p class="soft">{t(`make.${source}-about`)}</p>
  </a>
);

function Starts(): JSX.Element {
  return (
    <Page title={shell('home.make')} back="#/">
      <Start source="words" icon="book" />
      <section class="card make-start">
        <Icon icon={{ path: 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1' }} />
        <h2>{t('make.pictures')}</h2>
        <p class="soft">{t('make.pictures-about')}</p>
        <div class="make-games">
          {SOURCES.filter(cardOf).map((game) => (
            <a key={game} href={hrefOf(`make/${game}`)} data-source={game}>
              <img src={cardOf(game)?.cover} alt="" width={400} height={300} />
              {gameName(game)}
            </a>
          ))}
        </div>
      </section>
      <Start source="levels" icon="map" />
    </Page>
  );
}

/** The ways to begin a game of one's own, the maker for one of them, or with `?pack=` the maker for a stored pack. */
export async function makeScreen(route: Route): Promise<JSX.Element> {
  const [name, replaces] = [route.path[1], route.query.get('pack') ?? undefined];
  if (name === undefined && replaces === undefined) return <Starts />;
  const source = SOURCES.find((each) => each === name);
  const draft = replaces ? await draftFor(replaces) : source && ((await drafts.get(source)) ?? emptyDraft(source));
  return draft ? <Maker key={route} first={draft} replaces={replaces} route={route} /> : <NotFound />;
}
