import { LIMITS } from '../limits.ts';
import type { Setting } from '../settings.ts';
import { splitFields } from './fields.ts';
import type { TextFormat } from './format.ts';
import { type Line, withoutPadding } from './lines.ts';

const WORD = /\p{L}{3}|\p{Lo}/u;
/** A capital with small letters after it, or a script without letter case. No row is written so. */
const PROSE = /^\p{L}\p{Ll}+(['’:!\s]|$)|\p{Lo}{2}/u;
const SCRIPTS = [/\p{Lu}\p{Ll}{2}/u, /\p{Ll}{3}/u, /\p{Lo}{2}/u];
/** Far more than the longest row, so enough to judge by. */
const SAMPLE = 1000;

export const wordsOf = ({ text }: Line): string[] => text.slice(0, SAMPLE).match(/[^\s,，;"]+/g) ?? [];

/** How many cells a line has if it is a row: its words, or the characters of its only word. */
export function widthOf(line: Line): number {
  const words = wordsOf(line);
  return words.length === 1 ? [...words[0]].length : words.length;
}

/** Whether a line is built like the row under it, give or take `slack` cells. */
export function isLikeRow(line: Line, next: Line, slack = 0): boolean {
  const [own, others] = [line, next].map((one) => wordsOf(one).map(({ length }) => length));
  const isCutAlike = own.length === 1 ? others.length === 1 : Math.max(...own) <= Math.max(...others) + 2;
  return isCutAlike && own.length > 1 === others.length > 1 && Math.abs(widthOf(line) - widthOf(next)) <= slack;
}

/** Whether the first line is plain words, and not a row (perhaps with a typo) like those under it. */
export function isTitle(format: TextFormat, line: Line, rows: readonly Line[], settings: readonly Setting[]): boolean {
  const isOwn = (text: string): boolean => format.cell(text.toLowerCase(), settings) !== undefined;
  const isSpelled = (word: string): boolean => isOwn(word) || (!format.spaced && [...word].every(isOwn));
  const text = withoutPadding(line.text).trim().slice(0, SAMPLE);
  const words = text.split(/[\s,，;"]+/).filter(Boolean);
  if (!/\p{L}/u.test(text) || words.every(isOwn)) return false;

  // In a grid of other marks than the game's own, those count as cells too. A game ID has no marks.
  const [next] = rows;
  const below = /\dx\d.*:/i.test(next.text.slice(0, SAMPLE)) ? [] : rows.slice(0, LIMITS.side).flatMap(wordsOf);
  const foreign = below.filter((word) => !isSpelled(word));
  const marks = new Set([...foreign, ...foreign.join('')]);
  const isCell = (mark: string): boolean => marks.has(mark) || isOwn(mark);
  const characters = [...words.join('')];
  const strangers = characters.filter((character) => !isCell(character));
  if (foreign.some((word) => /\p{L}/u.test(word))) {
    const isOtherScript = SCRIPTS.some((script) => script.test(text) && !below.some((word) => script.test(word)));
    if (isOtherScript && (strangers.length > 1 || !isLikeRow(line, next, 1))) return true;
    if (strangers.length > 1 && words.length > 1 && wordsOf(next).length === 1) return true;
    if (isLikeRow(line, next, 1) || /^(.)\1+$/u.test(characters.join(''))) return false;
  }

  const tabs = next.text.trim().includes('\t');
  const width = splitFields(next.text, format.spaced, tabs).length;
  const hasWord = WORD.test(text);
  const cells = words.filter(isCell).length;
  // Empty fields are cells too, in a line that is otherwise like a row. After a title alone they are padding.
  const hasRowsFields = cells > 0 && splitFields(line.text, true, tabs).length === width;
  const mostlyCells = (words.length - cells) * 2 < (hasRowsFields ? width : words.length);
  const fitsAsRow = !hasWord && (words.length === width || characters.length === width);
  if (mostlyCells || fitsAsRow || !strangers.some((character) => /\p{L}/u.test(character))) return false;
  if (strangers.length * 2 > characters.length || (hasWord && words.length > 1)) return true;
  // Where letters are cells, a word such as “Puzzle” is mostly cells too. Its shape and place tell it from a row.
  return PROSE.test(text) && (next.number > line.number + 1 || Math.abs(characters.length - width) > 1);
}
