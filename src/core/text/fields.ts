import { LIMITS } from '../limits.ts';
import { type Line, SEPARATOR } from './lines.ts';

/** One cell as it was typed; `text` is empty for an empty spreadsheet field. */
export interface Field {
  readonly text: string;
  readonly column: number;
  /** Given where a row may run over several lines. */
  readonly line?: number;
}

/** The cells of one line, as they were typed. */
export interface Row {
  readonly line: number;
  readonly fields: readonly Field[];
  /** The column after the last cell. */
  readonly end: number;
}

/** Whether tabs separate the cells of these rows. If not, they only indent. */
export function isTabGrid(rows: readonly Line[], spaced: boolean): boolean {
  const texts = rows.map((row) => row.text);
  if (texts.some((text) => SEPARATOR.test(text))) return false;
  if (texts.some((text) => text.trim().includes('\t'))) return true;
  // With one cell a row, the tabs are separators if they pad every row alike but put its cell in different places.
  const oneCell = spaced ? /^\S*$/ : /^.?$/;
  const tabCounts = new Set(texts.map((text) => text.split('\t').length));
  const indents = new Set(texts.map((text) => text.search(/\S/)));
  return texts.every((text) => oneCell.test(text.trim())) && tabCounts.size === 1 && indents.size > 1;
}

/** The fields of a row, or of its first part if it is past the limit. */
export function splitFields(row: string, spaced: boolean, tabs: boolean, most: number = LIMITS.side): Field[] {
  // Quotes around a field become spaces, which keeps the columns. Any other quote is a typo.
  const text = row.replace(/(^|[\s,;])"([^"]*)"(?=$|[\s,;])/g, '$1 $2 ');
  const separator = tabs ? /\t/ : SEPARATOR;
  const oneEach = !spaced && !separator.test(text) && !/\s/.test(text.trim());
  const fields: Field[] = [];
  let column = 1;
  for (const part of text.split(separator, most + 1)) {
    const before = fields.length;
    for (const word of part.matchAll(oneEach ? /\S/gu : /\S+/g)) {
      if (fields.push({ text: word[0], column: column + word.index }) > most) return fields;
    }
    if (fields.length === before) fields.push({ text: '', column });
    column += part.length + 1;
  }
  return fields;
}

/** The rows of a grid, as far as the first that is past the limit. */
export function splitRows(lines: readonly Line[], spaced: boolean): Row[] {
  const tabs = isTabGrid(lines, spaced);
  return (tabs ? lines : lines.filter((line) => /\S/.test(line.text)))
    .slice(0, LIMITS.side + 1)
    .map(({ number, text }) => ({
      line: number,
      fields: splitFields(text, spaced, tabs),
      end: text.trimEnd().length + 1,
    }));
}
