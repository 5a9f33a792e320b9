import { splitFields } from './fields.ts';
import { withoutPadding } from './lines.ts';

/** Whether the first line is plain words, not a row (perhaps with a typo) like the `next` one. */
export function isTitle(line: string, next: string, spaced: boolean, isCell: (text: string) => boolean): boolean {
  const text = withoutPadding(line).trim();
  if (!/\p{L}/u.test(text)) return false;
  const words = text.split(/[\s,;"]+/).filter(Boolean);
  const valid = words.filter(isCell).length;
  const tabs = next.trim().includes('\t');
  const width = splitFields(next, spaced, tabs).length;
  const hasWord = words.some((word) => /\p{L}{3}|\p{Lo}/u.test(word));
  const fitsAsRow = words.length === width && width > 1 && !hasWord;
  if (valid * 2 > words.length || fitsAsRow) return false;
  if (spaced) return true;

  const characters = [...words.join('')];
  const strangers = characters.filter((character) => !isCell(character));
  const aboutAsWide = Math.abs(characters.length - width) <= 1;
  if (strangers.length * 2 > characters.length) return true;
  // Where letters are cells, words such as “Puzzle” are mostly cells too. Their shape tells them from a row.
  const readsAsWords = /^\p{L}\p{Ll}+(['’:\s]|$)/u.test(text) && strangers.some((letter) => /\p{L}/u.test(letter));
  return readsAsWords && (!aboutAsWide || (words.length > 1 && !/[\s,;]/.test(next.trim())));
}
