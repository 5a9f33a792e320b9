import type { Size } from '../../../core/grid.ts';
import { escapeMarkup } from '../../../core/picture.ts';

/** Gives the width of a text in bold, in units of its font size. */
export type Measure = (text: string) => number;

/** A text broken into lines, and the font size at which they fit. */
export interface Lettering {
  readonly lines: readonly string[];
  readonly size: number;
}

/** The room for a text, and the font sizes that are wanted, all in one unit. */
export interface Room extends Size {
  readonly largest: number;
  /** Below this size it is better to divide a word than to shrink it. */
  readonly readable: number;
}

const LINE_HEIGHT = 1.14;

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff00-\uff60]/u;
const HANGUL = /\p{sc=Hangul}/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
/** Scripts in which a divided word takes a hyphen. */
const HYPHENATED = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]\p{M}*$/u;
/** What is never divided: a letter with its marks, joined letters or emoji, a flag, and a Thai vowel that is written first. */
const LETTER = /\p{RI}{2}|[\u0e40-\u0e44]?.(?:[\u094d\u09cd\u200d].|\p{M}|\p{Emoji_Modifier}|[\u0e30\u0e32\u0e33])*/gsu;
const VOWEL = /^[aeiouyаеиоуыэюяіαεηιουω]/i;
const CLUSTER = /^([cgpst]h|[bcfgp][lr]|[dt]r|gn|[бгкп][лр]|[дт]р)$/i;
const NEVER_FIRST = /^[\s\p{Pe}\p{Pf}.,;:!?、。，；：！？…ーっゃゅょッャュョ]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]/u;

const lettersOf = (text: string): string[] => text.match(LETTER) ?? [];

/** A measure for where there are no fonts. It errs on the wide side. */
export const estimateWidth: Measure = (text) =>
  lettersOf(text).reduce((sum, letter) => {
    if (WIDE.test(letter) || HANGUL.test(letter)) return sum + 1;
    return sum + (/[\p{Lu}mwжшщюмы]/u.test(letter) ? 0.8 : /[ iljtfr.,:;'!|()-]/.test(letter) ? 0.4 : 0.64);
  }, 0);

/** The parts of a text between the places where a line may end. */
export function partsOf(text: string): string[] {
  const parts: string[] = [];
  lettersOf(text).forEach((letter, index, letters) => {
    const before = letters[index - 1];
    const isGap = /[ /–]/.test(before) || (before === '-' && /\p{L}/u.test(letter)) || WIDE.test(before + letter);
    if (index === 0 || (isGap && !NEVER_FIRST.test(letter) && !NEVER_LAST.test(before))) parts.push(letter);
    else parts[parts.length - 1] += letter;
  });
  return parts;
}

const isVowel = (letter = ''): boolean => VOWEL.test(letter.normalize('NFD'));

/** A guess that suits most alphabets: a syllable starts with one consonant, or with two that go together, and a vowel. */
function startsSyllableAt(letters: readonly string[], at: number): boolean {
  const joins = (index: number): boolean => CLUSTER.test(letters[index] + letters[index + 1]);
  return !isVowel(letters[at]) && !joins(at - 1) && isVowel(letters[at + (joins(at) ? 2 : 1)]);
}

/** Divides a word into even pieces no wider than `width`, where it can just before a consonant that starts a syllable. */
function divide(word: string, width: number, measure: Measure): string[] {
  const whole = measure(word.trimEnd());
  const letters = lettersOf(word);
  // Arabic letters change their shapes when parted.
  if (whole <= width || letters.length < 5 || /\p{sc=Arabic}/u.test(word)) return [word];
  const aim = whole / Math.ceil(whole / Math.max(width - 0.4, 1));
  let best = { cost: Number.POSITIVE_INFINITY, at: 2, piece: letters[0] + letters[1] };
  for (let at = 2; at <= letters.length - 2; at++) {
    const start = letters.slice(0, at).join('');
    const piece = HYPHENATED.test(start) ? `${start}-` : start;
    const taken = measure(piece);
    if (taken > width) break;
    const startsSyllable = startsSyllableAt(letters, at);
    const cost = Math.abs(taken - aim) + (startsSyllable ? 0 : 1.5);
    if (cost < best.cost) best = { cost, at, piece };
  }
  return [`${best.piece}\n`, ...divide(letters.slice(best.at).join(''), width, measure)];
}

function wrap(parts: readonly string[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last && !last.endsWith('\n') && measure((last + part).trimEnd()) <= width) lines[lines.length - 1] += part;
    else lines.push(part);
  }
  return lines.map((line) => line.trimEnd());
}

/** Breaks a text into the lines that let it be largest in its room. */
export function fitText(text: string, room: Room, measure: Measure = estimateWidth): Lettering {
  const parts = partsOf(text);
  const largest = (from: number, split: (part: string, width: number) => string[]): Lettering => {
    for (let size = from; ; size *= 0.95) {
      const width = room.width / size;
      const pieces = parts.flatMap((part) => split(part, width));
      const lines = wrap(pieces, width, measure);
      const fits = lines.length * LINE_HEIGHT * size <= room.height && lines.every((line) => measure(line) <= width);
      if (fits) return { lines, size };
    }
  };
  const whole = largest(room.largest, (part) => [part]);
  if (whole.size >= room.readable) return whole;
  const divided = largest(Math.min(room.largest, room.readable * 1.25), (part, width) => divide(part, width, measure));
  return divided.size > whole.size * 1.1 ? divided : whole;
}

/** SVG text, centred on a point. Its font and colour are inherited. */
export function letteringArt({ lines, size }: Lettering, x: number, y: number): string {
  const direction = RIGHT_TO_LEFT.test(lines.join(' ')) ? 'rtl' : 'ltr';
  const texts = lines.map((line, index) => {
    const baseline = y + size * (0.35 + LINE_HEIGHT * (index - (lines.length - 1) / 2));
    return `<text x="${x}" y="${baseline.toFixed(1)}">${escapeMarkup(line)}</text>`;
  });
  return `<g font-size="${size.toFixed(1)}" text-anchor="middle" direction="${direction}">${texts.join('')}</g>`;
}
