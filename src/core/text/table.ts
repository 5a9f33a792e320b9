// Cuts lines into a table, whatever parts its rows and cells. It knows nothing of what the cells mean.

import { coreError } from '../core-errors.ts';
import { LIMITS } from '../limits.ts';
import { type Field, isTabGrid, type Row, splitFields } from './fields.ts';
import { type Line, SEPARATOR } from './lines.ts';

/** A cell, with where it starts and ends as an editor shows its row. */
export interface Spot extends Field {
  readonly from: number;
  readonly to: number;
}

export interface TableRow extends Row {
  readonly fields: readonly Spot[];
}

export interface Table {
  readonly rows: readonly TableRow[];
  /** Whether only blanks part the cells, so that where a cell stands may matter. */
  readonly isLoose: boolean;
  /** Whether blanks at their ends make all rows equally long. */
  readonly isPadded?: boolean;
}

/** A row that may be only a part of its line, after `offset` characters. */
export type Stretch = Line & { readonly offset?: number };

/** One character as people see it: a letter with its accents, or a whole emoji. */
export const CHARACTER = /\p{RI}{2}|\P{M}[\p{M}\p{EMod}]*(?:\u200d\P{M}\p{M}*)*/gu;
const WIDE = /[\p{EPres}\p{sc=Han}\u3000]|\ufe0f/u;
const TAB_STOP = 8;
/** No row is longer, however it is spaced or quoted. */
export const LONGEST_ROW = 2048;
/** Enough lines for the highest grid, with labels, a wall, and a rule under each row. */
const MOST_LINES = 2 * LIMITS.side + 8;

/** Where a text ends on the screen, if it starts at `from`. */
function shownEnd(text: string, from: number): number {
  if (/^[ -~]*$/.test(text)) return from + text.length;
  const after = (x: number, one: string): number =>
    one === '\t' ? x + TAB_STOP - (x % TAB_STOP) : x + (WIDE.test(one) ? 2 : 1);
  return [...(text.match(CHARACTER) ?? [])].reduce(after, from);
}

/** One emoji is the same with or without the signs that ask for colours or a key cap. */
export const plainMark = (text: string): string => text.replace(/^(.)[\ufe0e\ufe0f]?\u20e3?$/u, '$1');

/** The rows of a grid on one line, as in `1 2; 2 1` or `12/21`. A semicolon between single cells only parts those. */
function rowsOfLine(line: Stretch, spaced: boolean): Stretch[] {
  const hasRows = (spaced ? /[^\s,;]([ ,]+[^\s,;]|[^\s,;]{3})/ : /[^\s,;"-][ ,]*[^\s,;"]/).test(line.text);
  const end = /\/|\\n/.exec(line.text)?.[0] ?? (hasRows ? ';' : '\n');
  let offset = line.offset ?? 0;
  return line.text.split(end, MOST_LINES).map((text) => {
    offset += text.length + end.length;
    const words = end === ';' ? text.trimStart() : text;
    return { number: line.number, text: words, offset: offset - end.length - words.length };
  });
}

/** The rows of a Markdown table or a ruled grid, with commas for its inner bars. */
function withoutBars(lines: readonly Stretch[], bar: RegExp): readonly Stretch[] {
  const isRule = ({ text }: Line): boolean => /^[\s|:+\u2500-\u257f=-]+$/.test(text) && /--|[+─═]|:-/.test(text);
  const rows = lines.filter((line) => !isRule(line)).map((line) => ({ ...line, text: line.text.replace(bar, '|') }));
  const isFrame = rows.length < lines.length && rows.every(({ text }) => /^\s*\| +\|\s*$/.test(text));
  if (isFrame)
    return rows.map((row) => ({ ...row, text: row.text.replace(/ (?= *\|\s*$)(?<=\| +)/g, '.').replaceAll('|', ' ') }));
  // One bar may set off the labels of the rows.
  if (rows.filter(({ text }) => /^\s*\d+ ?\|[^|]+\|?\s*$/.test(text)).length > Math.max(1, rows.length - 2))
    return rows.map((row) => ({ ...row, text: row.text.replaceAll('|', ' ') }));
  // A bar at the end of a word belongs to it.
  if (rows.length === 0 || !rows.every(({ text }) => /^\s*\||\s\||\|[^\s,;"!~]+\|[^\s,;"!~]/.test(text))) return lines;
  // Markdown needs a heading, even an empty one.
  if (/^[\s|]*$/.test(rows[0].text) && !isRule(lines[0]) && lines[1] && isRule(lines[1])) rows.shift();
  const blanked = (found: string): string => ' '.repeat(found.length);
  return rows.map((row) => ({ ...row, text: row.text.replace(/^\s*\||\|\s*$|\*\*|`/g, blanked).replaceAll('|', ',') }));
}

/** Rows without the separator that ends them. It stays where it shows an empty cell, as it does in a spreadsheet. */
function withoutRowEnds(lines: readonly Stretch[]): readonly Stretch[] {
  const cut = lines.map((line) => ({ ...line, text: line.text.replace(/[,，;]\s*$/, '') }));
  const isEven = (rows: readonly Line[]): boolean =>
    new Set(rows.map(({ text }) => text.split(SEPARATOR).length)).size === 1;
  const hasMargins = lines[0]?.followsPadding || lines.every(({ text }) => /^\s*[,，;]/.test(text));
  return isEven(cut) && !(isEven(lines) && hasMargins) ? cut : lines;
}

function rowOf({ number: line, text, offset = 0 }: Stretch, tabs: boolean): TableRow {
  const end = text.trimEnd().length;
  if (end > LONGEST_ROW) throw coreError('text.too-large', { limit: LIMITS.side }).at({ line, column: 1 });
  let [read, to] = [0, 0];
  const fields = splitFields(text, true, tabs, LIMITS.side + 2).map(({ text: word, column }): Spot => {
    const from = shownEnd(text.slice(read, column - 1), to);
    [read, to] = [column - 1 + word.length, shownEnd(word, from)];
    return { text: plainMark(word), column: column + offset, from, to };
  });
  return { line, fields, end: end + offset + 1 };
}

/**
 * Cuts lines into words. `spaced` says that a cell may have several characters, and `hasLines` that box-drawing
 * characters are cells and no rules.
 */
export function cutTable(given: readonly Stretch[], spaced: boolean, hasLines = false): Table {
  const whole = given.length === 1 ? rowsOfLine(given[0], spaced) : given.slice(0, MOST_LINES);
  const tabs = isTabGrid(whole, spaced);
  const filled = tabs ? whole : whole.filter(({ text }) => /\S/.test(text));
  const unruled = withoutBars(filled, hasLines ? /\|/g : /[│┃║]/g);
  const lines = unruled === filled ? withoutRowEnds(filled) : unruled;
  const lengths = new Set(lines.map(({ text }) => shownEnd(text.slice(0, LONGEST_ROW), 0)));
  return {
    rows: lines.map((line) => rowOf(line, tabs)),
    isLoose: !tabs && !lines.some(({ text }) => SEPARATOR.test(text)),
    isPadded: lengths.size === 1 && lines.some(({ text }) => text.endsWith(' ')),
  };
}

/** Cuts each word into what a global pattern matches in it: by default, its characters. */
export function cutWords(table: Table, pattern = CHARACTER): Table {
  const cut = ({ text, column, from, line }: Spot): Spot[] => {
    let to = from;
    return Array.from(text.matchAll(pattern), ({ 0: part, index }) => {
      const start = to;
      to = shownEnd(part, start);
      return { text: plainMark(part), column: column + index, from: start, to, line };
    });
  };
  return {
    ...table,
    rows: table.rows.map((row) => ({ ...row, fields: row.fields.flatMap((spot) => (spot.text ? cut(spot) : spot)) })),
  };
}

/**
 * Rows with an empty cell for each blank that holds a column, up to each row's last cell. Cells may be aligned at
 * either end. If they stand in no even columns, the answer is the first that is out of step.
 */
export function byColumns(rows: readonly TableRow[]): Row[] | Required<Field> {
  const [byStart, byEnd] = (['from', 'to'] as const).map((side): Row[] | Required<Field> => {
    const steps = rows.flatMap(({ fields }) => fields.slice(1).map((spot, at) => spot[side] - fields[at][side]));
    const [first] = rows[0].fields;
    // A slip or two do not set the pitch.
    const pitch = steps.sort((a, b) => a - b)[Math.min(2, Math.floor(steps.length / 6))] || first.to - first.from || 1;
    const left = Math.min(...rows.map(({ fields }) => fields[0][side]));
    const placed: Row[] = [];
    for (const row of rows) {
      const fields: Field[] = [];
      for (const spot of row.fields) {
        const x = (spot[side] - left) / pitch;
        if (x % 1 > 0 || spot.to - spot.from > pitch) return { ...spot, line: row.line };
        while (fields.length < x) fields.push({ text: '', column: Math.max(1, spot.column - pitch) });
        fields.push(spot);
      }
      placed.push({ ...row, fields });
    }
    return placed;
  });
  return Array.isArray(byEnd) && !Array.isArray(byStart) ? byEnd : byStart;
}
