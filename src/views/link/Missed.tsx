import type { JSX } from 'preact';
import type { WordPair } from '../../games/link/index.ts';
import { Art } from '../../ui/Art.tsx';
import { wordName, wordPictureArt } from './art.ts';
import { messages } from './messages/index.ts';
import type { LinkPlay } from './tools.ts';

/** The right pairs of the words that the player put with a wrong one, the earliest first. */
export function missedPairs(play: LinkPlay): WordPair[] {
  const { words = [] } = play.state.value;
  const missed = play.record.value.extra.missed ?? [];
  return [...new Set(missed.flatMap((word) => words.filter((pair) => pair.includes(word))))];
}

/** Lists those pairs on the table, once it has been cleared. */
export function Missed({ play }: { play: LinkPlay }): JSX.Element | null {
  const pairs = missedPairs(play);
  if (pairs.length === 0 || play.status.value !== 'won' || play.scene.busy.value) return null;
  const title = messages(play.venue)('end.missed');
  const half = (word: string): JSX.Element => {
    const picture = wordPictureArt(word, play.venue.art, { x: 0, y: 0, side: 100 });
    return picture ? (
      <span role="img" aria-label={wordName(word)}>
        <Art art={picture} />
      </span>
    ) : (
      <bdi>{wordName(word)}</bdi>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by the keyboard
    <section class="link-missed" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <dl>
        {pairs.map((pair) => (
          <div key={pair}>
            <dt>{half(pair[0])}</dt>
            <dd>{half(pair[1])}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
