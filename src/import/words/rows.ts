/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse';
import { FENCE } from '../../core/text/plain.ts';
import { plainWord } from '../../games/link/words/pair.ts';

/** One row of a list, with empty fields where it has them. */
export interface Row {
  readonly line: number;
  readonly fields: readonly string[];
}

/** Each sign that may stand between the halves, the surest first, and how much a line that it parts counts for it. */
const SEPARATORS: readonly (readonly [string, number])[] = [
  ['\t', 2],
  ...[';', '；', ' = ', ' -> ', ' → ', ',', '，', '|', ' – ', ' — ', ' - '].map((sign) => [sign, 1] as const),
  ...['=', '：', ':', '—', '–', '  '].map((sign) => [sign, 0.6] as const),
  [' ', 0.3],
  ['-', 0.25],
];
/** Rows that are looked at to choose the separator. */
const SAMPLE = 200;

export const filledOf = ({ fields }: Row): string[] => fields.filter(Boolean);

function splitRows(text: string, delimiter: string, preview: number): Row[] {
  const parse = (quoteChar: string) => Papa.parse(text, { delimiter, newline: '\n', quoteChar, preview });
  const quoted = parse('"');
  // Flash-card sites quote nothing, so that a quote there is part of its text.
  const { data } = quoted.errors.length === 0 ? quoted : parse('\0');
  let line = 1;
  return data.map((fields) => {
    const row = { line, fields: fields.map(plainWord) };
    line += fields.join().split('\n').length;
    return row;
  });
}

function chooseSeparator(text: string): string {
  const sample = text.replace(/^\s*\n/gm, '');
  const scores = SEPARATORS.map(([separator, weight]) => {
    const counts = splitRows(sample, separator, SAMPLE).map((row) => filledOf(row).length);
    return weight * counts.reduce((sum, count) => sum + (count === 2 ? 1.01 : count > 2 ? 1 : 0), 0);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))][0];
}

/** The rows of a list that are not empty, parted by `given` or else by the sign that parts most of them. */
export function readRows(text: string, given?: string): { rows: Row[]; separator: string } {
  // A person types a space after a comma, which would hide the quote that follows it from the parser.
  const plain = text
    .replace(FENCE, '')
    .replace(/^ +(?=")/gm, '')
    .replace(/([,;]) (?="[^"\n]*" *$)/gm, '$1');
  const separator = given ?? chooseSeparator(plain);
  return { rows: splitRows(plain, separator, 0).filter((row) => row.fields.some(Boolean)), separator };
}
