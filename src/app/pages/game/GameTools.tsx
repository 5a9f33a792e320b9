import type { JSX } from 'preact';
import { Toolbar } from '../../../play/Toolbar.tsx';
import { Button } from '../../../ui/Button.tsx';
import { byLink, goInstead, goUp, hrefOf } from '../../router/route.ts';
import { t } from '../../ui/messages/index.ts';
import { commandsOf, dealAnother, nextLevelHref, playAgain, reviewHref } from './actions.ts';
import type { StoredPlay } from './stored-play.ts';

const Again = ({ game, class: extra }: { game: StoredPlay; class?: string }): JSX.Element => (
  <Button kind="tool" class={extra} icon="restart" data-action="again" onClick={() => playAgain(game)}>
    {t('play.again')}
  </Button>
);

/** The last button: what a player most likely wants after this game. */
function Onward({ game }: { game: StoredPlay }): JSX.Element {
  const { origin, save, status } = game.play.record.value;
  const shared = { kind: 'tool', class: status === 'playing' ? '' : 'primary' } as const;
  if (origin.kind === 'daily' && status !== 'playing') {
    const href = hrefOf(`${save.game}/daily`);
    return (
      <Button {...shared} icon="calendar" data-action="daily" href={href} onClick={byLink(() => goUp(href))}>
        {t('page.daily')}
      </Button>
    );
  }
  if (game.onCourse && status === 'won') {
    const href = nextLevelHref(game);
    return (
      <Button {...shared} icon="right" data-action="next" href={href} onClick={byLink(() => goInstead(href))}>
        {t('play.next')}
      </Button>
    );
  }
  return game.onCourse ? (
    <Again game={game} class={shared.class} />
  ) : (
    <Button {...shared} icon="new" data-action="new" label={t('menu.new')} onClick={() => dealAnother(game)}>
      {t('play.new')}
    </Button>
  );
}

export function GameTools({ game }: { game: StoredPlay }): JSX.Element {
  const { play, onCourse } = game;
  const { status, start } = play.attempt;
  // Onward is itself “Again” for a level that was not won, and gives the same empty board to a collector.
  const offersAgain = onCourse ? status === 'won' : status !== 'playing' && !play.view.terms.isCollected?.(start);
  const review = status !== 'playing' && (
    <Button kind="tool" icon="chart" data-action="review" href={reviewHref(play)}>
      {t('page.review')}
    </Button>
  );
  return (
    <Toolbar play={play} commands={commandsOf(game)} afterEnd={review}>
      {offersAgain && <Again game={game} />}
      <Onward game={game} />
    </Toolbar>
  );
}
