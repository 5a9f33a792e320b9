import { checkObject, checkText } from '../../core/arguments.ts';
import { coreError } from '../../core/core-errors.ts';
import type { Params, TileboxError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { WordPair } from '../../games/link/state.ts';
import { LONGEST_WORD } from '../../games/link/words/pair.ts';
import { readAnkiHeader } from './anki.ts';
import { isHeading } from './heading.ts';
import { wordListError } from './messages.ts';
import { filledOf, type Row, readRows } from './rows.ts';

/** Something that was assumed or left out. */
export interface WordListNote {
  /** Names it, such as `words.heading`. */
  readonly code: string;
  /** The values that its text mentions. */
  readonly params: Params;
  /** It in English. */
  readonly text: string;
}

/** A list of pairs, as it was read. */
export interface WordList {
  /** The pairs in their order, each once. */
  readonly words: readonly WordPair[];
  /** A line of its own above the pairs. */
  readonly title?: string;
  /** Whether the first row was taken to name the columns. */
  readonly hasHeading: boolean;
  /** What was assumed or left out. */
  readonly notes: readonly WordListNote[];
}

/** How to read a list. */
export interface WordListOptions {
  /** Whether the first row names the columns. By default it does if both are usual names, such as “English” or “Term”. */
  readonly heading?: boolean;
}

export const MOST_LISTED_PAIRS = 2000;

const noteOf = ({ code, params, reason }: TileboxError): WordListNote => ({ code, params, text: reason });
const startOf = ({ line }: Row) => ({ line, column: 1 });
const signOf = (separator: string): string => (separator === '\t' ? '⇥' : `“${separator.trim() || ' '}”`);

/** The text with one line for each card, and without what only tells a spreadsheet how to read it. */
function plainLines(text: string): string {
  const plain = text
    .replaceAll('\u001a', '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/^\ufeff*("?sep=.?"?[,;\t]*$)?/im, '')
    .replace(/^(#|\/\/) [^\t,;\n]*[\t,;]*$/gm, '');
  // Quizlet can put semicolons between the cards in place of line breaks.
  const cards = plain.trim().replace(/;$/, '').split(';');
  const isOneLine = cards.length > 1 && cards.every((card) => /^[^\n\t,]+[\t,][^\n]+$/.test(card));
  return isOneLine ? cards.join('\n') : plain;
}

/** The rows without the “1.” or the bullet with which each of them starts. */
function withoutBullets(rows: readonly Row[]): readonly Row[] {
  const bulletOf = (index: number): RegExp => new RegExp(`^(${index + 1}[.)] |${index + 1}、|[-*•] )`);
  if (!rows.every(({ fields }, index) => bulletOf(index).test(fields[0]))) return rows;
  return rows.map(({ line, fields }, index) => ({
    line,
    fields: fields.with(0, fields[0].replace(bulletOf(index), '')),
  }));
}

/** The columns that hold anything, but for one that only numbers the rows. */
function usedColumns(rows: readonly Row[]): number[] {
  const used = new Set<number>();
  for (const { fields } of rows) for (const [column, field] of fields.entries()) if (field) used.add(column);
  const columns = [...used].sort((a, b) => a - b);
  const numbers = rows.slice(1).map(({ fields }) => Number(fields[columns[0]]?.replace(/[.)]$/, '') || Number.NaN));
  const isCounting = numbers.length > 1 && numbers.every((number, index) => number === numbers[0] + index);
  const hasThird = rows.every(({ fields }) => fields[columns[2]] && fields[columns[1]]);
  return isCounting && hasThird ? columns.slice(1) : columns;
}

/** A spreadsheet gives all its rows one length. Otherwise a further part may as well be the rest of a text. */
function refuseUnevenRows(rows: readonly Row[], separator: string): void {
  const isTable = separator.trim() !== '' && rows.every(({ fields }) => fields.length === rows[0].fields.length);
  if (separator === '\t' || separator === '  ' || isTable) return;
  const long = rows.find((row) => filledOf(row).length > 2);
  if (!long) return;
  const found = long.fields.join(separator);
  throw wordListError('words.extra-field', { found, separator: signOf(separator) }).at(startOf(long));
}

function pairOf(row: Row, columns: readonly number[], separator: string): WordPair {
  // In a typed list, tabs and spaces only line the texts up.
  const [first, second] = columns.length === 0 ? filledOf(row) : columns.map((column) => row.fields[column]);
  if (!first || !second) {
    throw wordListError('words.lone-word', { found: filledOf(row)[0], separator: signOf(separator) }).at(startOf(row));
  }
  const found = [first, second].find(({ length }) => length > LONGEST_WORD);
  if (found) throw wordListError('words.long-word', { found, limit: LONGEST_WORD }).at(startOf(row));
  return [first, second];
}

/**
 * Reads pairs of words, one a line, as a spreadsheet or a flash-card site exports them or as people type them.
 * Whatever is unclear throws a `TileboxError` with its line.
 */
export function readWordList(text: string, options: WordListOptions = {}): WordList {
  checkText('the list', text);
  checkObject('the options', options);
  if (text.length > LIMITS.text) throw coreError('text.too-long');
  const anki = readAnkiHeader(plainLines(text));
  const { rows: raw, separator } = readRows(anki.body, anki.separator);
  const all = raw.map(anki.clean).filter((row) => filledOf(row).length > 0);
  const top = all.findIndex((row) => filledOf(row).length > 1);
  if (top < 0) throw wordListError('words.no-pairs');
  if (all.length - top > MOST_LISTED_PAIRS + 1) throw wordListError('words.too-many', { limit: MOST_LISTED_PAIRS });
  const above = all.slice(0, top).map((row) => filledOf(row)[0]);
  const notes = above
    .slice(0, 5)
    .map((found, index) => noteOf(wordListError(index ? 'words.left-out' : 'words.title', { found })));

  const rows = withoutBullets(all.slice(top));
  refuseUnevenRows(rows, separator);
  const used = rows.some((row) => filledOf(row).length > 2) && separator !== '  ' ? usedColumns(rows) : [];
  if (used.length > 0) notes.push(noteOf(wordListError('words.columns', { first: used[0] + 1, second: used[1] + 1 })));
  const pairs = rows.map((row) => pairOf(row, used, separator));

  const hasHeading = options.heading ?? isHeading(pairs[0], pairs[1]);
  if (hasHeading) notes.push(noteOf(wordListError('words.heading', { found: pairs[0].join(', ') })));
  const keyOf = (pair: WordPair): string => pair.toSorted().join('\n');
  const seen = new Set(hasHeading ? [keyOf(pairs[0])] : []);
  const listed = pairs.slice(hasHeading ? 1 : 0);
  const words = listed.filter((pair) => !seen.has(keyOf(pair)) && seen.add(keyOf(pair)));
  if (words.length === 0) throw wordListError('words.no-pairs');
  if (words.length > MOST_LISTED_PAIRS) throw wordListError('words.too-many', { limit: MOST_LISTED_PAIRS });
  if (words.length < listed.length)
    notes.push(noteOf(wordListError('words.repeats', { count: listed.length - words.length })));
  return { words, title: above[0]?.slice(0, LIMITS.name), hasHeading, notes };
}
