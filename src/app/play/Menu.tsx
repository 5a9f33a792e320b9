import './menu.css';
import type { JSX } from 'preact';
import { gameName } from '../games/list.ts';
import { t } from '../shell/messages/index.ts';
import { OpenBoard } from '../shell/OpenBoard.tsx';
import { hrefOf, urlOf } from '../shell/route.ts';
import { Button } from '../ui/Button.tsx';
import { Switch } from '../ui/fields.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { copyText } from '../ui/toast.tsx';
import { playAgain, reviewHref, seeSolver } from './actions.ts';
import { KeyList } from './KeyList.tsx';
import type { Panel } from './keys.ts';
import { pageLinks } from './links.ts';
import { NewGame } from './NewGame.tsx';
import type { Play } from './play.ts';

interface MenuProps {
  readonly play: Play;
  readonly panel: Panel;
  show(panel?: Panel): void;
}

function ThisGame({ play, show }: MenuProps): JSX.Element {
  const { game, board, position } = play.saved.value.save;
  const isPlaying = play.status.value === 'playing';
  const copy = (text: string): void => {
    show(undefined);
    copyText(text);
  };
  const takeHelp = (): void => seeSolver(play);
  return (
    <section class="menu-section">
      <h3>{t('menu.this-game')}</h3>
      <div class="menu-grid">
        <Button kind="tool" icon="restart" data-action="restart" onClick={() => playAgain(play)}>
          {t('menu.restart')}
        </Button>
        <Button kind="tool" icon="chart" disabled={play.turns.value === 0} href={reviewHref(play)} onClick={takeHelp}>
          {t('page.review')}
        </Button>
        <Button
          kind="tool"
          icon="eye"
          data-action="watch"
          href={hrefOf(`${game}/watch`, { board: isPlaying ? position : board })}
          onClick={takeHelp}
        >
          {t('page.watch')}
        </Button>
        <Button kind="tool" icon="share" onClick={() => copy(urlOf(hrefOf(game, { board })))}>
          {t('menu.share')}
        </Button>
        <Button kind="tool" icon="copy" onClick={() => copy(position)}>
          {t('menu.copy')}
        </Button>
        <Button kind="tool" icon="open" data-action="open" onClick={() => show('open')}>
          {t('open.title')}
        </Button>
      </div>
    </section>
  );
}

function MainMenu(props: MenuProps): JSX.Element {
  const { play, show } = props;
  const { view } = play;
  return (
    <>
      <NewGame play={play} />
      <nav class="menu-grid" aria-label={t('menu')}>
        {pageLinks(view).map(({ href, icon, title }) => (
          <Button key={href} kind="tool" icon={icon} href={href}>
            {title}
          </Button>
        ))}
        <Button kind="tool" icon="keys" onClick={() => show('keys')}>
          {t('menu.keys')}
        </Button>
        <Button kind="tool" icon="settings" href="#/settings">
          {t('settings')}
        </Button>
      </nav>
      <ThisGame {...props} />
      {(view.hasLight || view.Options) && (
        <section class="menu-section">
          <h3>{t('menu.options')}</h3>
          {view.hasLight && <Switch label={t('light.switch')} on={play.coach.lightOn} />}
          {view.Options && <view.Options play={play} />}
        </section>
      )}
    </>
  );
}

/** The sheets of the play page. */
export function Menu(props: MenuProps): JSX.Element {
  const { play, panel, show } = props;
  const game = play.view.game.id;
  const titles = { menu: gameName(game), keys: t('menu.keys'), open: t('open.title') };
  return (
    <Sheet key={panel} title={titles[panel]} onClose={() => show(undefined)}>
      {panel === 'menu' && <MainMenu {...props} />}
      {panel === 'keys' && <KeyList view={play.view} />}
      {panel === 'open' && <OpenBoard game={game} />}
    </Sheet>
  );
}
