import '../../../widgets/menu.css';
import './new-game.css';
import type { JSX } from 'preact';
import { isUnderWay } from '../../../../attempt/record.ts';
import { Button } from '../../../../ui/Button.tsx';
import { PRACTICE_ICON, pageLinks } from '../../../contract/addresses.ts';
import { gameName } from '../../../contract/cards.ts';
import { OpenBoard } from '../../../importing/OpenBoard.tsx';
import { hrefOf } from '../../../router/route.ts';
import { Switch } from '../../../ui/fields.tsx';
import { t as shell } from '../../../ui/messages/index.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { copyText } from '../../../ui/toast.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { copyLink } from '../../../widgets/copy-link.ts';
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

const pageHref = ({ view }: StoredPlay, page: string): string => hrefOf(`${view.game.id}/${page}`);

/** What helps with this game. It comes first, so that it needs no scrolling on any screen. */
function Coaching({ game }: MenuProps): JSX.Element {
  const { view, play } = game;
  const mayAdvise = play.coach.isOffered || !isUnderWay(play.record.value);
  return (
    <section class="menu-section">
      <div class="menu-essentials">
        <Button
          kind="tool"
          icon="chart"
          data-action="menu-review"
          disabled={play.turns.value === 0 || !mayAdvise}
          href={reviewHref(play)}
        >
          {shell('page.review')}
        </Button>
        <Button kind="tool" icon={PRACTICE_ICON} data-action="practice" href={pageHref(game, 'practice')}>
          {shell('page.practice')}
        </Button>
        <Button kind="tool" icon="help" data-action="rules" href={pageHref(game, 'rules')}>
          {shell('page.rules')}
        </Button>
        <Button kind="tool" icon="restart" data-action="restart" onClick={() => playAgain(game)}>
          {t('restart')}
        </Button>
      </div>
      {view.coaching?.hasLight && play.coach.isOffered && (
        <Switch label={common('light.switch')} on={play.coach.lightOn} />
      )}
    </section>
  );
}

function Links({ game, areTools }: { game: StoredPlay; areTools: boolean }): JSX.Element[] {
  const shownAbove = ['rules', 'practice'].map((page) => pageHref(game, page));
  return pageLinks(game.view)
    .filter(({ href, isTool = false }) => isTool === areTools && !shownAbove.includes(href))
    .map(({ href, icon, title }) => (
      <Button key={href} kind="quiet" icon={icon} href={href}>
        {title}
      </Button>
    ));
}

function Pages({ game, show }: MenuProps): JSX.Element {
  return (
    <nav class="menu-list" aria-label={shell('menu')}>
      <Button kind="quiet" icon="home" data-action="home" href="#/">
        {shell('home')}
      </Button>
      <Links game={game} areTools={false} />
      {game.play.coach.isOffered && (
        <Button kind="quiet" icon="eye" data-action="watch" href={watchHref(game.play)}>
          {common('page.watch')}
        </Button>
      )}
      <Button kind="quiet" icon="open" data-action="open" onClick={() => show('open')}>
        {shell('open.title')}
      </Button>
    </nav>
  );
}

/** Tools for makers, and what is set once. */
function More({ game, show }: MenuProps): JSX.Element {
  const { view, play } = game;
  const { board, position } = play.record.value.save;
  const closing = (act: () => void) => (): void => {
    show(undefined);
    act();
  };
  return (
    <details class="menu-more">
      <summary data-action="more">{t('more')}</summary>
      <div class="menu-section">
        <div class="menu-list">
          <Links game={game} areTools />
          <Button kind="quiet" icon="share" onClick={closing(() => copyLink(hrefOf(view.game.id, { board })))}>
            {common('menu.share')}
          </Button>
          <Button kind="quiet" icon="copy" onClick={closing(() => copyText(position))}>
            {t('copy')}
          </Button>
          <Button kind="quiet" icon="keys" onClick={() => show('keys')}>
            {common('menu.keys')}
          </Button>
          <Button kind="quiet" icon="settings" href="#/settings">
            {shell('settings')}
          </Button>
        </div>
        {view.Options && <view.Options play={play} />}
      </div>
    </details>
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
          <Coaching {...props} />
          <NewGame game={game} ways={offer[0]} usual={offer[1]} />
          <Pages {...props} />
          <More {...props} />
        </>
      )}
      {panel === 'keys' && <KeyList view={view} />}
      {panel === 'open' && <OpenBoard game={view.game.id} />}
    </Sheet>
  );
}
