import type { JSX } from 'preact';
import { isUnderWay } from '../../../attempt/record.ts';
import { Toolbar } from '../../../play/Toolbar.tsx';
import { Button } from '../../../ui/Button.tsx';
import { allCards, gameName } from '../../contract/cards.ts';
import { results } from '../../progress/results.ts';
import { useToday } from '../../progress/use-today.ts';
import { byLink, goInstead, goUp, hrefOf } from '../../router/route.ts';
import { t } from '../../ui/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { commandsOf, dealAnother, nextLevelHref, playAgain, reviewHref } from './actions.ts';
import type { StoredPlay } from './stored-play.ts';

const Again = ({ game, class: extra }: { game: StoredPlay; class?: string }): JSX.Element => (
  <Button kind="tool" class={extra} icon="restart" data-action="again" onClick={() => playAgain(game)}>
    {t('play.again')}
  </Button>
);

/** After a daily puzzle: today's next one that is not done, or else this game's calendar. */
function NextDaily({ game }: { game: string }): JSX.Element {
  const today = useToday();
  const next = useLoaded(async () => {
    const ids = allCards().flatMap(({ id, daily }) => (daily ? id : []));
    const from = ids.indexOf(game);
    for (const id of [...ids.slice(from), ...ids.slice(0, from)]) {
      if (!(await results.list(`${id}/daily-${today}/`)).some(({ value }) => value.finest)) return id;
    }
    return undefined;
  }, [game, today]);
  const href = hrefOf(next ? `${next}/daily/${today}` : `${game}/daily`);
  const look = next
    ? ({ icon: 'right', label: `${t('page.daily')}: ${gameName(next)}` } as const)
    : ({ icon: 'calendar' } as const);
  return (
    <Button
      kind="tool"
      class="primary"
      {...look}
      data-action={next ? 'next' : 'daily'}
      href={href}
      onClick={byLink(() => goUp(href))}
    >
      {t(next ? 'play.next' : 'page.daily')}
    </Button>
  );
}

/** The last button: what a player most likely wants after this game. */
function Onward({ game }: { game: StoredPlay }): JSX.Element {
  const record = game.play.record.value;
  const { origin, save, status } = record;
  const shared = { kind: 'tool', class: isUnderWay(record) ? '' : 'primary' } as const;
  if (origin.kind === 'daily' && !isUnderWay(record)) return <NextDaily game={save.game} />;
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

export function GameTools({ game, onShare }: { game: StoredPlay; onShare(): void }): JSX.Element {
  const { play, onCourse } = game;
  const { status, start, record } = play.attempt;
  // Onward is itself “Again” for a level that was not won, and gives the same empty board to a collector.
  const offersAgain = onCourse ? status === 'won' : status !== 'playing' && !play.view.terms.isCollected?.(start);
  const afterEnd = !isUnderWay(record) && (
    <>
      <Button kind="tool" icon="chart" data-action="review" href={reviewHref(play)}>
        {t('page.review')}
      </Button>
      <Button kind="tool" icon="share" data-action="share" disabled={play.turns.value === 0} onClick={onShare}>
        {t('play.share')}
      </Button>
    </>
  );
  return (
    <Toolbar play={play} commands={commandsOf(game)} afterEnd={afterEnd}>
      {offersAgain && <Again game={game} />}
      <Onward game={game} />
    </Toolbar>
  );
}
