import type { ComponentChildren, JSX } from 'preact';
import { isUnderWay } from '../attempt/record.ts';
import { Button } from '../ui/Button.tsx';
import { messages } from '../ui/messages/index.ts';
import { type Commands, canRedo, canUndo, offers, undo } from './commands.ts';
import type { Play } from './play.ts';

export interface ToolbarProps {
  readonly play: Play;
  readonly commands: Commands;
  /** Takes the place of Hint once the game has ended. */
  readonly afterEnd?: ComponentChildren;
  /** The last buttons, which lead to another game. */
  readonly children?: ComponentChildren;
}

function Hint({ play }: { play: Play }): JSX.Element {
  const t = messages(play.venue);
  const { hintsLeft, status } = play.attempt;
  const next = play.coach.steps.value[play.coach.place.value + 1]?.label;
  return (
    <Button
      kind="tool"
      icon="hint"
      data-action="hint"
      class={next && 'primary'}
      data-badge={hintsLeft}
      label={hintsLeft === undefined || next ? undefined : t('hint.left', { count: hintsLeft })}
      disabled={play.paused.value || status !== 'playing'}
      onClick={() => play.coach.ask()}
    >
      {next ?? t('play.hint')}
    </Button>
  );
}

/** Undo, Redo, Hint and the game's own tools, as far as the page offers them. */
export function Toolbar({ play, commands, afterEnd, children }: ToolbarProps): JSX.Element {
  const t = messages(play.venue);
  const { controls, terms } = play.view;
  const { status, state, record } = play.attempt;
  const bringsBack = play.turns.value === 0 && commands.bringBack !== undefined;
  const isPlaying = status === 'playing';
  const canGoOn = isUnderWay(record) || (status === 'over' && terms.canGoOn?.(state, record));
  const hasHints = offers(play, commands, 'hint');
  return (
    <div class="toolbar" part="toolbar">
      {offers(play, commands, 'undo') && (
        <Button
          kind="tool"
          icon="undo"
          data-action="undo"
          repeats={!bringsBack}
          disabled={!canUndo(play, commands)}
          onClick={() => undo(play, commands)}
        >
          {t(bringsBack ? 'play.bring-back' : 'play.undo')}
        </Button>
      )}
      {offers(play, commands, 'redo') && (isPlaying || canRedo(play)) && (
        <Button kind="tool" icon="redo" data-action="redo" disabled={!canRedo(play)} onClick={() => play.redo()}>
          {t('play.redo')}
        </Button>
      )}
      {(!isPlaying && afterEnd) || (hasHints && <Hint play={play} />)}
      {canGoOn &&
        controls.tools?.(play).map((tool) => (
          <Button
            key={tool.name}
            kind="tool"
            icon={tool.icon}
            class={tool.isUrged ? 'primary' : ''}
            data-action={tool.name}
            data-badge={tool.badge}
            label={tool.spoken}
            pressed={tool.isPressed}
            disabled={tool.isDisabled || play.paused.value}
            onClick={() => tool.use()}
          >
            {tool.label}
          </Button>
        ))}
      {canGoOn && controls.Tools && <controls.Tools play={play} />}
      {children}
    </div>
  );
}
