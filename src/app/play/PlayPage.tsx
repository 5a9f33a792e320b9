import './play.css';
import type { JSX, TargetedMouseEvent } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Cell } from '../../core/grid.ts';
import { PointedCells } from '../board/Board.tsx';
import { gameName } from '../games/list.ts';
import { t } from '../shell/messages/index.ts';
import { hrefOf, type Route } from '../shell/route.ts';
import { preference } from '../storage/preference.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { useTitle } from '../ui/Page.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { focusBoard, onPageKey, type Panel } from './keys.ts';
import { courseName, pageLinks } from './links.ts';
import { lessonOf, MessageLine } from './MessageLine.tsx';
import type { Play } from './play.ts';
import { Stats } from './stats.tsx';
import { Toolbar } from './Toolbar.tsx';
import { originTitle } from './titles.ts';

const NO_CELLS: readonly Cell[] = [];
const SHORTCUTS = 4;
/** A board this much wider than high gets a desktop's whole width. */
const LONG_BOARD = 1.9;

function Table({ play }: { play: Play }): JSX.Element {
  const { view } = play;
  const taught = preference(`${view.game.id}.taught`, false);
  const hasMoved = play.turns.value > 0;
  useEffect(() => {
    if (hasMoved) taught.value = true;
  }, [hasMoved]);
  const example = !taught.value || play.onCourse?.level.lesson ? lessonOf(play) : undefined;
  const paused = play.paused.value;
  return (
    <div class="table" data-status={play.status.value} data-score={play.state.value.score}>
      <div class={`table-top ${paused ? 'covered' : ''}`}>
        <PointedCells.Provider value={(play.coach.pointer.value ?? example)?.cells ?? NO_CELLS}>
          <view.Table play={play} />
        </PointedCells.Provider>
      </div>
      {paused && (
        <div class="pause-cover">
          <h2>{t('play.paused')}</h2>
          <Button kind="primary" icon="play" onClick={() => play.togglePause()}>
            {t('play.resume')}
          </Button>
        </div>
      )}
    </div>
  );
}

function Heading({ play }: { play: Play }): JSX.Element {
  const { view, onCourse } = play;
  const { origin } = play.saved.value;
  const name = gameName(view.game.id);
  const ownName = origin.kind === 'link' ? play.state.value.name : undefined;
  useTitle(name);
  return (
    <div class="heading">
      <h1>{name}</h1>
      <p>{ownName ?? originTitle(view, origin, onCourse?.course)}</p>
    </div>
  );
}

function wayOut({ view, saved }: Play, route: Route): { href: string; label: string } | undefined {
  const { id } = view.game;
  const { kind } = saved.peek().origin;
  if (route.query.get('from') === 'edit') return { href: hrefOf(`${id}/edit`), label: t('page.edit') };
  if (kind === 'course') return { href: hrefOf(`${id}/levels`), label: courseName(id) };
  return kind === 'daily' ? { href: hrefOf(`${id}/daily`), label: t('page.daily') } : undefined;
}

function Panels(props: { play: Play; panel: Panel; show(panel?: Panel): void }): JSX.Element | null {
  const module = useLoaded(() => import('./Menu.tsx'), []);
  return module ? <module.Menu {...props} /> : null;
}

/** The page on which every game is played. */
export function PlayPage({ play, route }: { play: Play; route: Route }): JSX.Element {
  const [panel, show] = useState<Panel>();
  const out = wayOut(play, route);
  const { width, height } = play.state.peek();
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => onPageKey(event, play, show);
    const end = play.begin();
    addEventListener('keydown', onKey);
    show(undefined);
    return () => {
      removeEventListener('keydown', onKey);
      end();
    };
  }, [play]);

  // A button that the keyboard pressed may vanish with its message; the board is the place to go on from.
  const keepFocus = (event: TargetedMouseEvent<HTMLElement>): void => {
    if (event.detail === 0) requestAnimationFrame(() => document.activeElement === document.body && focusBoard());
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this only watches the clicks that keys make
    <main class={`play ${width >= height * LONG_BOARD ? 'long-board' : ''}`} tabIndex={-1} onClick={keepFocus}>
      <IconButton
        class="way-out"
        icon={out ? 'left' : 'home'}
        label={out?.label ?? t('home')}
        href={out?.href ?? '#/'}
      />
      <Heading play={play} />
      <IconButton class="to-menu" icon="menu" label={t('menu')} data-action="menu" onClick={() => show('menu')} />
      <Stats play={play} />
      <Table key={play} play={play} />
      <MessageLine play={play} />
      <Toolbar play={play} />
      <nav class="shortcuts" aria-label={t('menu.pages')}>
        {pageLinks(play.view)
          .slice(0, SHORTCUTS)
          .map(({ href, icon, title }) => (
            <Button key={href} kind="quiet" icon={icon} href={href}>
              {title}
            </Button>
          ))}
      </nav>
      {panel && <Panels play={play} panel={panel} show={show} />}
    </main>
  );
}
