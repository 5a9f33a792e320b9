import type { JSX } from 'preact';
import { letterOf } from '../board/keys.ts';
import { MessageLine } from '../play/MessageLine.tsx';
import type { Play } from '../play/play.ts';
import { Stats } from '../play/stats.tsx';
import { Table } from '../play/Table.tsx';
import { ArtDefs } from '../ui/Art.tsx';
import { Button } from '../ui/Button.tsx';
import { messages } from '../ui/messages/index.ts';
import type { BoxGame } from './games.ts';

/** What the player may do besides moving. The page leaves out what it does not allow. */
export interface Controls
  extends Readonly<Record<'undo' | 'redo' | 'hint' | 'restart' | 'new', (() => void) | undefined>> {
  /** Whether Undo, with no move to take back, brings back the game before this one. */
  readonly canBringBack: boolean;
}

function Toolbar({ play, controls }: { play: Play; controls: Controls }): JSX.Element {
  const t = messages(play.venue);
  const { Tools, toolsAreHints } = play.view.controls;
  const [isPlaying, isPaused, hasMoved] = [play.status.value === 'playing', play.paused.value, play.turns.value > 0];
  const canGoOn = isPlaying || play.view.terms.canGoOn?.(play.state.value);
  const tool = (name: 'undo' | 'hint' | 'restart' | 'new', label: string, isEnabled = true): JSX.Element | undefined =>
    controls[name] && (
      <Button kind="tool" icon={name} data-action={name} disabled={!isEnabled} onClick={controls[name]}>
        {label}
      </Button>
    );
  return (
    <div class="toolbar">
      {tool('undo', t('play.undo'), !isPaused && (hasMoved || controls.canBringBack))}
      {tool('hint', t('play.hint'), isPlaying && !isPaused)}
      {Tools && canGoOn && (controls.hint || !toolsAreHints) && <Tools play={play} />}
      {tool('restart', t('play.restart'), hasMoved)}
      {tool('new', t('play.new'))}
    </div>
  );
}

/** The app's keys, as far as the box has their buttons. They work only while the focus is inside it. */
function onKey(event: KeyboardEvent, play: Play, controls: Controls): void {
  if (event.defaultPrevented || event.altKey) return;
  const actions: Record<string, (() => void) | undefined> =
    event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? controls.redo : controls.undo, y: controls.redo }
      : {
          h: controls.hint,
          g: event.repeat ? undefined : controls.new,
          b: play.isTimed ? () => play.togglePause() : undefined,
        };
  const action = actions[letterOf(event)];
  if (action) event.preventDefault();
  action?.();
}

export function Shown({
  play,
  controls,
  mood,
}: {
  play: Play;
  controls: Controls;
  mood: BoxGame['mood'];
}): JSX.Element {
  const { game, look } = play.view;
  const { name, width, height } = play.attempt.start;
  const rim = 2 * (look.gutter ?? 0.2);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a flexible column in every browser
    <div
      class={`boxed mood-${game.id}`}
      role="group"
      aria-label={name}
      style={{ ...mood, '--across': width + rim, '--down': height + rim }}
      onKeyDown={(event) => onKey(event, play, controls)}
    >
      <ArtDefs look={look} />
      {name && <p class="box-title">{name}</p>}
      <Stats play={play} />
      <Table key={play.attempt.record.id} play={play} />
      <MessageLine play={play} />
      {play.venue.toast.value && <p class="problem">{play.venue.toast.value.text}</p>}
      <Toolbar play={play} controls={controls} />
      <p class="unseen" role="status">
        {play.venue.announcement}
      </p>
    </div>
  );
}

/** Says why there is no game, above the line of board text that is to blame. */
export function Problem({ message, line }: { message: string; line?: string }): JSX.Element {
  return (
    <div class="boxed box-problem" role="alert">
      <p class="problem">{message}</p>
      {line?.trim() && <pre>{line.slice(0, 400)}</pre>}
    </div>
  );
}
