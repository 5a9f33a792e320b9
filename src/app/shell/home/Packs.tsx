import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { hrefOfPack } from '../../contract/addresses.ts';
import { cardOf } from '../../contract/cards.ts';
import { type PackCard, packs } from '../../progress/packs.ts';
import { courseKey, winningsIn } from '../../progress/stars.ts';
import { useRecords } from '../../storage/use-records.ts';
import { t } from '../../ui/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

function PackTile({ card }: { card: PackCard }): JSX.Element {
  const { id, title, game, colour, picture, levels } = card;
  const won = useLoaded(() => winningsIn(courseKey(game, id)), [card]);
  const done = levels.filter((level) => won?.has(level)).length;
  return (
    <li>
      <a class="pack-tile" href={hrefOfPack(id)} data-pack={id}>
        <img src={picture ?? cardOf(game)?.cover} alt="" class={picture && 'own'} style={{ backgroundColor: colour }} />
        <span>
          <strong dir="auto">{title}</strong>
          <span class="soft">{t('home.pack-levels', { done, total: levels.length })}</span>
        </span>
        <Icon icon={done === levels.length ? 'check' : 'right'} />
      </a>
    </li>
  );
}

const List = ({ cards }: { cards: readonly PackCard[] }): JSX.Element => (
  <ul class="pack-tiles">
    {cards.map((card) => (
      <PackTile key={card.id} card={card} />
    ))}
  </ul>
);

/** The packs that were made or received, the latest first, or those in the bin. */
export function Packs({ inBin = false }: { inBin?: boolean }): JSX.Element | null {
  const cards = (useRecords(packs, '') ?? [])
    .filter(({ deleted }) => (deleted !== undefined) === inBin)
    .sort((a, b) => b.updated - a.updated);
  if (cards.length === 0) return null;
  if (!inBin) return <List cards={cards} />;
  return (
    <details class="pack-bin">
      <summary>{t('home.bin', { count: cards.length })}</summary>
      <List cards={cards} />
    </details>
  );
}
