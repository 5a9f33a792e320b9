import './home.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { NEXT } from '../../contract/addresses.ts';
import { localised } from '../../contract/localised.ts';
import { useToday } from '../../progress/use-today.ts';
import { hrefOf } from '../../router/route.ts';
import { t } from '../../ui/messages/index.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useTitle } from '../../widgets/Page.tsx';
import { cards } from '../games.ts';
import { GameTile } from './GameTile.tsx';
import { Hero } from './Hero.tsx';
import { Packs } from './Packs.tsx';
import type { GameStanding } from './standing.ts';
import { Today } from './Today.tsx';

/** The page has loaded its icon already, from a file or from within itself. */
const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]')?.href;

function OpenSheet({ onClose }: { onClose(): void }): JSX.Element | null {
  const module = useLoaded(() => import('../../importing/OpenBoard.tsx'), []);
  if (!module) return null;
  return (
    <Sheet title={t('open.title')} onClose={onClose}>
      <module.OpenBoard />
    </Sheet>
  );
}

function FirstLevel(): JSX.Element {
  const [{ id, name, cover }] = cards;
  const href = hrefOf(`${id}/level/${NEXT}`);
  return (
    <Hero game={id} href={href} name={localised(name)} detail={t('home.learn')} call={t('home.start')} isFirst>
      <img src={cover} alt="" />
    </Hero>
  );
}

/** The last game, or a first level. Its place is kept while that is being looked up, so that nothing moves. */
function WayIn({ standings }: { standings?: readonly GameStanding[] }): JSX.Element {
  const [last] = (standings ?? [])
    .flatMap(({ onward }, index) => (onward ? { onward, card: cards[index] } : []))
    .sort((a, b) => b.onward.played - a.onward.played);
  const Continue = useLoaded(
    async () => last && (await import('./continuing.tsx')).continuing(last.card, last.onward),
    [standings],
  );
  if (Continue) return <Continue />;
  return standings && !last ? <FirstLevel /> : <div class="hero" />;
}

export function Home(): JSX.Element {
  const [isOpening, setOpening] = useState(false);
  const today = useToday();
  const standings = useLoaded(async () => {
    const { standingIn } = await import('./standing.ts');
    return Promise.all(cards.map((card) => standingIn(card, today)));
  }, [today]);
  useTitle();
  return (
    <main class="home" tabIndex={-1}>
      <div class="home-head">
        <img src={icon} alt="" />
        <h1>Tilebox</h1>
        <IconButton icon="settings" label={t('settings')} href="#/settings" />
      </div>
      <div class="home-top">
        <WayIn standings={standings} />
        <Today today={today} standings={standings} />
      </div>
      <Packs />
      <ul class="game-tiles">
        {cards.map((card, index) => (
          <GameTile key={card.id} card={card} standing={standings?.[index]} />
        ))}
      </ul>
      <div class="home-foot">
        <p class="soft">{t('home.tagline')}</p>
        <Button kind="quiet" icon="open" data-action="open" onClick={() => setOpening(true)}>
          {t('open.title')}
        </Button>
        <Button kind="quiet" icon="edit" data-action="make" href={hrefOf('make')}>
          {t('home.make')}
        </Button>
      </div>
      <Packs inBin />
      {isOpening && <OpenSheet onClose={() => setOpening(false)} />}
    </main>
  );
}
