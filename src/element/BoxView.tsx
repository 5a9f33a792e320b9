import type { ComponentChildren, JSX } from 'preact';
import { type Commands, onGameKey } from '../play/commands.ts';
import { MessageLine } from '../play/MessageLine.tsx';
import type { Play } from '../play/play.ts';
import { Stats } from '../play/stats.tsx';
import { Table } from '../play/Table.tsx';
import { Toolbar } from '../play/Toolbar.tsx';
import { ArtDefs } from '../ui/Art.tsx';
import { Button } from '../ui/Button.tsx';
import { messages } from '../ui/messages/index.ts';
import type { Sitting } from './sitting.ts';

interface GameScreenProps {
  readonly sitting: Sitting;
  readonly play: Play;
  /** The names of the buttons to show. */
  readonly controls: readonly string[];
  /** What New does. */
  readonly deal?: () => void;
  /** Stands in place of the board's name. */
  readonly heading?: JSX.Element;
  /** The last buttons. */
  readonly children?: ComponentChildren;
}

export function GameScreen({ sitting, play, controls, deal, heading, children }: GameScreenProps): JSX.Element {
  const t = messages(play.venue);
  const { game, look } = play.view;
  const { name, width, height } = play.attempt.start;
  const commands: Commands = {
    without: (['undo', 'redo', 'hint'] as const).filter(
      (tool) => !controls.includes(tool) || (tool === 'hint' && !sitting.game.hasHints),
    ),
    bringBack: sitting.bringBack,
    another: controls.includes('new') ? deal : undefined,
  };
  const rim = 2 * (look.gutter ?? 0.2);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a flexible column in every browser
    <div
      class={`boxed in-play mood-${game.id}`}
      role="group"
      aria-label={name}
      tabIndex={-1}
      style={{ ...sitting.game.mood, '--glow': look.art?.colour, '--across': width + rim, '--down': height + rim }}
      onKeyDown={(event) => onGameKey(event, play, commands)}
    >
      <ArtDefs look={look} />
      {heading ??
        (name && (
          <p class="box-title" part="title" dir="auto">
            {name}
          </p>
        ))}
      <Stats play={play} />
      <Table key={play} play={play} />
      <MessageLine play={play} />
      {play.venue.toast.value && <p class="problem">{play.venue.toast.value.text}</p>}
      <Toolbar play={play} commands={commands}>
        {controls.includes('restart') && (
          <Button
            kind="tool"
            icon="restart"
            data-action="restart"
            disabled={play.turns.value === 0}
            onClick={() => sitting.restart()}
          >
            {t('play.restart')}
          </Button>
        )}
        {commands.another && (
          <Button kind="tool" icon="new" data-action="new" onClick={commands.another}>
            {t('play.new')}
          </Button>
        )}
        {children}
      </Toolbar>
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
