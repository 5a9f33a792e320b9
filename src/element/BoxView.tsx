import type { JSX } from 'preact';
import { type Commands, onGameKey } from '../play/commands.ts';
import { MessageLine } from '../play/MessageLine.tsx';
import type { Play } from '../play/play.ts';
import { Stats } from '../play/stats.tsx';
import { Table } from '../play/Table.tsx';
import { Toolbar } from '../play/Toolbar.tsx';
import { ArtDefs } from '../ui/Art.tsx';
import { Button } from '../ui/Button.tsx';
import { messages } from '../ui/messages/index.ts';
import type { BoxGame } from './games.ts';

/** What the page lets the player do besides moving. */
export interface BoxCommands extends Commands {
  readonly restart?: () => void;
}

export function Shown({
  play,
  commands,
  mood,
}: {
  play: Play;
  commands: BoxCommands;
  mood: BoxGame['mood'];
}): JSX.Element {
  const t = messages(play.venue);
  const { restart, another } = commands;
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
      onKeyDown={(event) => onGameKey(event, play, commands)}
    >
      <ArtDefs look={look} />
      {name && <p class="box-title">{name}</p>}
      <Stats play={play} />
      <Table key={play.attempt.record.id} play={play} />
      <MessageLine play={play} />
      {play.venue.toast.value && <p class="problem">{play.venue.toast.value.text}</p>}
      <Toolbar play={play} commands={commands}>
        {restart && (
          <Button kind="tool" icon="restart" data-action="restart" disabled={play.turns.value === 0} onClick={restart}>
            {t('play.restart')}
          </Button>
        )}
        {another && (
          <Button kind="tool" icon="new" data-action="new" onClick={another}>
            {t('play.new')}
          </Button>
        )}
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
