import type { JSX } from 'preact';
import { t } from '../shell/messages/index.ts';
import { hrefOf } from '../shell/route.ts';
import { Button } from '../ui/Button.tsx';
import { canRedo, canUndo, dealAnother, nextLevelHref, playAgain, reviewHref, seeSolver, undo } from './actions.ts';
import type { Play } from './play.ts';

/** The last button: what a player most likely wants after this game. */
function Onward({ play }: { play: Play }): JSX.Element {
  const status = play.status.value;
  const shared = { kind: 'tool', class: status === 'playing' ? '' : 'primary' } as const;
  const { origin, save } = play.saved.value;
  if (origin.kind === 'daily' && status !== 'playing') {
    return (
      <Button {...shared} icon="calendar" data-action="daily" href={hrefOf(`${save.game}/daily`)}>
        {t('page.daily')}
      </Button>
    );
  }
  if (play.onCourse && status === 'won') {
    return (
      <Button {...shared} icon="right" data-action="next" href={nextLevelHref(play)}>
        {t('play.next')}
      </Button>
    );
  }
  return play.onCourse ? (
    <Button {...shared} icon="restart" data-action="again" onClick={() => playAgain(play)}>
      {t('play.again')}
    </Button>
  ) : (
    <Button {...shared} icon="new" data-action="new" label={t('menu.new')} onClick={() => dealAnother(play)}>
      {t('play.new')}
    </Button>
  );
}

export function Toolbar({ play }: { play: Play }): JSX.Element {
  const { Tools } = play.view;
  const { hintsLeft } = play.coach;
  return (
    <div class="toolbar">
      <Button kind="tool" icon="undo" data-action="undo" disabled={!canUndo(play)} onClick={() => undo(play)}>
        {t('play.undo')}
      </Button>
      <Button kind="tool" icon="redo" data-action="redo" disabled={!canRedo(play)} onClick={() => play.redo()}>
        {t('play.redo')}
      </Button>
      {play.status.value === 'playing' ? (
        <Button
          kind="tool"
          icon="hint"
          data-action="hint"
          data-badge={hintsLeft}
          label={hintsLeft === undefined ? undefined : t('hint.left', { count: hintsLeft })}
          onClick={() => play.coach.ask()}
        >
          {t('play.hint')}
        </Button>
      ) : (
        <Button kind="tool" icon="chart" data-action="review" href={reviewHref(play)} onClick={() => seeSolver(play)}>
          {t('page.review')}
        </Button>
      )}
      {Tools && <Tools play={play} />}
      <Onward play={play} />
    </div>
  );
}
