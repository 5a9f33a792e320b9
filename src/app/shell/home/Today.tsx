import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import type { GameCard } from '../../contract/cards.ts';
import { localised } from '../../contract/localised.ts';
import { hrefOf } from '../../router/route.ts';
import { formatDay, formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/messages/index.ts';
import { cards } from '../games.ts';
import type { GameStanding } from './standing.ts';

function DailyLink({ card, today, standing }: { card: GameCard; today: string; standing?: GameStanding }): JSX.Element {
  const { isDailyDone, streak = 0 } = standing ?? {};
  const name = localised(card.name);
  const label = [
    `${t('page.daily')}: ${name}`,
    isDailyDone && t('home.done'),
    streak && t('streak', { count: streak }),
  ];
  return (
    <a
      class={isDailyDone ? 'done' : ''}
      href={hrefOf(isDailyDone ? `${card.id}/daily` : `${card.id}/daily/${today}`)}
      data-daily={card.id}
      aria-label={label.filter(Boolean).join(', ')}
      title={name}
    >
      <span class="emblem">
        <img src={card.cover} alt="" />
      </span>
      {isDailyDone && <Icon icon="check" class="tick" />}
      {streak > 0 && (
        <span class="streak">
          <Icon icon="flame" />
          {formatNumber(streak)}
        </span>
      )}
    </a>
  );
}

/** Today's puzzles in one strip. One that is done leads to its calendar. */
export function Today({ today, standings }: { today: string; standings?: readonly GameStanding[] }): JSX.Element {
  return (
    <section class="today">
      <h2>
        {t('home.today')} <span>{formatDay(today, { day: 'numeric', month: 'long' })}</span>
      </h2>
      <div>
        {cards.map(
          (card, index) =>
            card.daily && <DailyLink key={card.id} card={card} today={today} standing={standings?.[index]} />,
        )}
      </div>
    </section>
  );
}
