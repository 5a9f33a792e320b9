import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { NEXT } from '../../contract/addresses.ts';
import type { GameCard } from '../../contract/cards.ts';
import { localised } from '../../contract/localised.ts';
import { hrefOf } from '../../router/route.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/messages/index.ts';
import type { GameStanding } from './standing.ts';

/** A game's card. It leads to where the player left off, and a newcomer to the first level. */
export function GameTile({ card, standing }: { card: GameCard; standing?: GameStanding }): JSX.Element {
  const { id, tagline, cover, shortcut } = card;
  const { stars = 0, found = 0, usual } = standing ?? {};
  const name = localised(card.name);
  const tallies = [
    ['star', stars, t('stars', { count: stars })],
    ['book', found, t('home.found', { count: found })],
  ] as const;
  return (
    <li class="game-tile" data-game={id}>
      <img src={cover} alt="" width={400} height={300} />
      <div>
        <h2>
          <a href={usual?.href ?? hrefOf(`${id}/level/${NEXT}`)}>{name}</a>
        </h2>
        <p>{localised(tagline)}</p>
        <div class="game-links">
          {shortcut && <a href={hrefOf(`${id}/${shortcut.page}`)}>{localised(shortcut.name)}</a>}
          <a href={hrefOf(id)} aria-label={`${t('home.free')}: ${name}`}>
            {t('home.free')}
          </a>
        </div>
      </div>
      <p class="tallies">
        {tallies.map(
          ([icon, count, label]) =>
            count > 0 && (
              <span key={icon} class={icon} role="img" aria-label={label}>
                <Icon icon={icon} />
                {formatNumber(count)}
              </span>
            ),
        )}
      </p>
    </li>
  );
}
