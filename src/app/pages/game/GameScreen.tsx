import '../../../play/play.css';
import './game.css';
import { computed } from '@preact/signals';
import type { JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isUnderWay } from '../../../attempt/record.ts';
import { focusBoard } from '../../../board/keys.ts';
import { LevelLine } from '../../../course/StarGoal.tsx';
import { onGameKey } from '../../../play/commands.ts';
import { MessageLine } from '../../../play/MessageLine.tsx';
import { Stats } from '../../../play/stats.tsx';
import { Table } from '../../../play/Table.tsx';
import { runLight, seekPar } from '../../../play/unasked.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { courseName, hrefOfPack, pageLinks } from '../../contract/addresses.ts';
import { gameName } from '../../contract/cards.ts';
import { gameTitle } from '../../contract/titles.ts';
import { byLink, goUp, hrefOf, type Route } from '../../router/route.ts';
import { t } from '../../ui/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useTitle } from '../../widgets/Page.tsx';
import { commandsOf } from './actions.ts';
import { GameTools } from './GameTools.tsx';
import type { MenuProps, Panel } from './menu/Menu.tsx';
import { followOtherTabs, holdReminders, type StoredPlay } from './stored-play.ts';

const SHORTCUTS = 4;
/** A board this much wider than high gets a desktop's whole width. */
const LONG_BOARD = 1.9;

function Heading({ game: { view, play, onCourse } }: { game: StoredPlay }): JSX.Element {
  const name = onCourse?.course.pack?.title ?? gameName(view.game.id);
  useTitle(name);
  return (
    <div class="heading">
      <h1>{name}</h1>
      <p>{gameTitle(view, play.record.peek(), onCourse?.course)}</p>
    </div>
  );
}

/** The way to the page that stands above this game: its editor, its course, its calendar, or else home. */
function WayOut({ game: { view, play, onCourse }, route }: { game: StoredPlay; route: Route }): JSX.Element {
  const { id } = view.game;
  const above = { course: ['levels', courseName(id)], daily: ['daily', t('page.daily')], free: [], opened: [] };
  const [page, label = t('home')] =
    route.query.get('from') === 'edit' ? ['edit', t('page.edit')] : above[play.record.peek().origin.kind];
  const pack = onCourse?.course.pack;
  const href = pack ? hrefOfPack(pack.id) : hrefOf(page ? `${id}/${page}` : '');
  return (
    <IconButton
      class="way-out"
      icon={page ? 'left' : 'home'}
      label={pack?.title ?? label}
      data-action="back"
      href={href}
      onClick={byLink(() => goUp(href))}
    />
  );
}

function Panels(props: MenuProps): JSX.Element | null {
  const module = useLoaded(() => import('./menu/Menu.tsx'), []);
  return module ? <module.Menu {...props} /> : null;
}

/** The page on which every game is played. */
export function GameScreen({ game, route }: { game: StoredPlay; route: Route }): JSX.Element {
  const { view, play, onCourse } = game;
  const [panel, show] = useState<Panel>();
  const { width, height } = play.state.peek();
  const shape = width >= height * LONG_BOARD ? 'long-board' : '';
  // Computed, so that the page is not drawn again at every move.
  const hasBegun = useMemo(() => computed(() => play.turns.value > 0 || play.status.value !== 'playing'), [play]).value;
  const result = useLoaded(async () => (hasBegun ? import('./result/Result.tsx') : undefined), [hasBegun]);
  const hasEnded = useMemo(
    () => computed(() => !isUnderWay(play.record.value) && !play.scene.busy.value),
    [play],
  ).value;
  const showsResult = hasEnded && result !== undefined;
  useLayoutEffect(() => {
    const keys = { m: () => show('menu'), '?': () => show('keys') };
    const onKey = (event: KeyboardEvent): void => onGameKey(event, play, { ...commandsOf(game), keys });
    const stops = [
      play.begin(),
      runLight(play),
      seekPar(play),
      followOtherTabs(play),
      holdReminders(play),
      () => removeEventListener('keydown', onKey),
    ];
    addEventListener('keydown', onKey);
    show(undefined);
    return () => {
      for (const stop of stops) stop();
    };
  }, [game]);

  // A button that the keyboard pressed may vanish with its message; the board is the place to go on from.
  const keepFocus = (event: TargetedMouseEvent<HTMLElement>): void => {
    if (event.detail === 0)
      requestAnimationFrame(() => document.activeElement === document.body && focusBoard(play.venue));
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this only watches the clicks that keys make
    <main class={`play ${shape} ${showsResult ? 'ended' : ''}`} tabIndex={-1} onClick={keepFocus}>
      <WayOut game={game} route={route} />
      <Heading game={game} />
      <IconButton class="to-menu" icon="menu" label={t('menu')} data-action="menu" onClick={() => show('menu')} />
      <Stats play={play} />
      {onCourse && (
        <LevelLine
          key={play.record.peek().id}
          play={play}
          scale={onCourse.scale}
          number={onCourse.course.levels.indexOf(onCourse.level) + 1}
        />
      )}
      <Table key={play} play={play} />
      {showsResult ? <result.Result game={game} /> : <MessageLine play={play} />}
      <GameTools game={game} onShare={() => result?.share(game)} />
      <nav class="shortcuts" aria-label={t('menu.pages')}>
        {pageLinks(view)
          .slice(0, SHORTCUTS)
          .map(({ href, icon, title }) => (
            <Button key={href} kind="quiet" icon={icon} href={href}>
              {title}
            </Button>
          ))}
      </nav>
      {panel && <Panels game={game} panel={panel} show={show} />}
    </main>
  );
}
