import '../../../widgets/menu.css';
import './new-game.css';
import type { JSX } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { pageLinks } from '../../../contract/addresses.ts';
import { gameName } from '../../../contract/cards.ts';
import { OpenBoard } from '../../../importing/OpenBoard.tsx';
import { hrefOf, urlOf } from '../../../router/route.ts';
import { Switch } from '../../../ui/fields.tsx';
import { t as shell } from '../../../ui/messages/index.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { copyText } from '../../../ui/toast.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { KeyList } from '../../../widgets/KeyList.tsx';
import { t as common } from '../../../widgets/messages/index.ts';
import { playAgain, reviewHref, watchHref } from '../actions.ts';
import { usualOrigin } from '../deal.ts';
import type { StoredPlay } from '../stored-play.ts';
import { t } from './messages/index.ts';
import { NewGame } from './NewGame.tsx';

export type Panel = 'menu' | 'keys' | 'open';

export interface MenuProps {
  readonly game: StoredPlay;
  readonly panel: Panel;
  show(panel?: Panel): void;
}

const rulesHref = ({ view }: StoredPlay): string => hrefOf(`${view.game.id}/rules`);

/** What a menu is most often opened for. It comes first, so that it needs no scrolling on any screen. */
function Essentials({ game }: MenuProps): JSX.Element {
  return (
    <div class="menu-essentials">
      <Button kind="tool" icon="restart" data-action="restart" onClick={() => playAgain(game)}>
        {t('restart')}
      </Button>
      <Button kind="tool" icon="help" data-action="rules" href={rulesHref(game)}>
        {shell('page.rules')}
      </Button>
      <Button kind="tool" icon="home" data-action="home" href="#/">
        {shell('home')}
      </Button>
    </div>
  );
}

function Pages({ game, show }: MenuProps): JSX.Element {
  return (
    <nav class="menu-list" aria-label={shell('menu')}>
      {pageLinks(game.view)
        .filter(({ href }) => href !== rulesHref(game))
        .map(({ href, icon, title }) => (
          <Button key={href} kind="quiet" icon={icon} href={href}>
            {title}
          </Button>
        ))}
      <Button kind="quiet" icon="keys" onClick={() => show('keys')}>
        {common('menu.keys')}
      </Button>
      <Button kind="quiet" icon="settings" href="#/settings">
        {shell('settings')}
      </Button>
    </nav>
  );
}

function ThisGame({ game, show }: MenuProps): JSX.Element {
  const { view, play } = game;
  const { board, position } = play.record.value.save;
  const copy = (text: string): void => {
    show(undefined);
    copyText(text);
  };
  return (
    <section class="menu-section">
      <h3>{t('this-game')}</h3>
      <div class="menu-list">
        <Button kind="quiet" icon="chart" disabled={play.turns.value === 0} href={reviewHref(play)}>
          {shell('page.review')}
        </Button>
        <Button kind="quiet" icon="eye" data-action="watch" href={watchHref(play)}>
          {common('page.watch')}
        </Button>
        <Button kind="quiet" icon="share" onClick={() => copy(urlOf(hrefOf(view.game.id, { board })))}>
          {common('menu.share')}
        </Button>
        <Button kind="quiet" icon="copy" onClick={() => copy(position)}>
          {t('copy')}
        </Button>
        <Button kind="quiet" icon="open" data-action="open" onClick={() => show('open')}>
          {shell('open.title')}
        </Button>
      </div>
    </section>
  );
}

function GameOptions({ game: { view, play } }: MenuProps): JSX.Element | null {
  const { Options } = view;
  const hasLight = view.coaching?.hasLight;
  if (!hasLight && !Options) return null;
  return (
    <section class="menu-section">
      <h3>{t('options')}</h3>
      {hasLight && <Switch label={common('light.switch')} on={play.coach.lightOn} />}
      {Options && <Options play={play} />}
    </section>
  );
}

/** The sheets of the play page. */
export function Menu(props: MenuProps): JSX.Element | null {
  const { game, panel, show } = props;
  const { view } = game;
  const offer = useLoaded(() => Promise.all([view.dealing.ways(), usualOrigin(view)]), [view]);
  if (!offer) return null;
  const titles = { menu: gameName(view.game.id), keys: common('menu.keys'), open: shell('open.title') };
  return (
    <Sheet key={panel} title={titles[panel]} onClose={() => show(undefined)}>
      {panel === 'menu' && (
        <>
          <Essentials {...props} />
          <NewGame game={game} ways={offer[0]} usual={offer[1]} />
          <Pages {...props} />
          <ThisGame {...props} />
          <GameOptions {...props} />
        </>
      )}
      {panel === 'keys' && <KeyList view={view} />}
      {panel === 'open' && <OpenBoard game={view.game.id} />}
    </Sheet>
  );
}
