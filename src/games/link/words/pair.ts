import { plainValue, type SettingType } from '../../../core/settings.ts';
import { linkError } from '../errors.ts';
import type { WordPair } from '../state.ts';

/** Characters in one half of a pair. */
export const LONGEST_WORD = 120;

const HALF = /"((?:[^"]|"")+)"|([^"\s].*?)/.source;
const PAIR = new RegExp(`^(?:${HALF}) = (?:${HALF})$`);
const TIGHT_PAIR = /^([^=]+)=([^=]+)$/;
const NEEDS_QUOTES = /=|^[",，;]|[,，;]$/;

/** A word as a tile holds it: on one line, and spelled one way, so that words which look equal are equal. */
export const plainWord = (text: string): string =>
  text
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();

function readHalves(text: string): string[] {
  const [, ...parts] = PAIR.exec(text) ?? [];
  if (parts.length === 0) return TIGHT_PAIR.exec(text)?.slice(1) ?? [];
  // Of “2 + 2 = 4 = four”, nobody can say which sign parts the halves.
  if (parts[3]?.includes(' = ')) return [];
  return [0, 2].map((half) => parts[half]?.replaceAll('""', '"') ?? parts[half + 1]);
}

/** `cat = gatto`. A half that holds `=` stands in quotes, in which a quote is doubled. */
export const pairSetting: SettingType<WordPair> = {
  repeats: true,
  keepsCase: true,
  parse(found) {
    const tooLong = (): Error => linkError('link.long-word', { limit: LONGEST_WORD });
    if (found.length > 5 * LONGEST_WORD) throw tooLong();
    const [first, second] = readHalves(found).map(plainWord);
    if (!first || !second) throw linkError('link.bad-pair', { found });
    if (Math.max(first.length, second.length) > LONGEST_WORD) throw tooLong();
    return [first, second];
  },
};

/** The value of the `pair` setting that holds these words. */
export const writeWordPair = (pair: WordPair): string =>
  plainValue(
    pair
      .map(plainWord)
      .map((word) => (NEEDS_QUOTES.test(word) ? `"${word.replaceAll('"', '""')}"` : word))
      .join(' = '),
  );
