// Blanks among the cells: places without a cell, mere spacing, or a slip.

import type { Row } from '../core/text/fields.ts';
import { byColumns, type Table } from '../core/text/table.ts';
import { isRectangle, placeOf, textsOf } from './marks/marks.ts';
import { importError } from './messages.ts';
import type { Reading } from './reading.ts';

/** Each row with `#` for a mark, and a space for a blank. */
const maskOf = (rows: readonly Row[]): string[] =>
  rows.map(({ fields }) => fields.map(({ text }) => (text ? '#' : ' ')).join(''));

const indentsOf = (mask: readonly string[]): number[] => mask.map((row) => row.indexOf('#'));

function padded(given: readonly Row[]): Row[] {
  const left = Math.min(...indentsOf(maskOf(given)));
  const width = Math.max(...maskOf(given).map((row) => row.trimEnd().length)) - left;
  return given.map((row) => ({
    ...row,
    fields: Array.from({ length: width }, (_, x) => row.fields[x + left] ?? { text: '', column: row.end }),
  }));
}

function asDrawn({ note }: Reading, placed: readonly Row[]): Row[] {
  note('import.columns');
  return padded(placed);
}

/** The cells of a game of tiles. `mayBeBlank` says whether rows with these blanks are a likely board. */
export function withBlanks(
  reading: Reading,
  { rows, isLoose, isPadded }: Table,
  mayBeBlank: (rows: readonly Row[], isOnlyShort: boolean) => boolean,
): readonly Row[] {
  const { game, settings, isNamed } = reading;
  // Whoever spells out one gap spells out all.
  const isGap = (text: string): boolean =>
    /^(-1?|_)$/.test(text) || game.format.cell(text, settings) === game.format.empty;
  const placed = isLoose && !textsOf(rows).some(isGap) && byColumns(rows);
  if (!Array.isArray(placed)) return rows;
  const mask = maskOf(placed);
  const blank = mask.findIndex((row) => row.includes(' '));
  const isEven = isRectangle(rows);
  const ignored = (): readonly Row[] => {
    if (blank >= 0) reading.note('import.indentation');
    return rows;
  };
  if ((isEven && blank < 0) || !mayBeBlank(padded(placed), blank < 0 && !isPadded)) return ignored();
  if (!isEven || isPadded || isRectangle(placed)) return asDrawn(reading, placed);
  // A paste may lose the indent of its first line.
  const isIndented = !mask.some((row) => row.includes('# '));
  const [first, ...others] = indentsOf(mask);
  if (isIndented && (isNamed || (first === 0 && others.length > 1 && new Set(others).size === 1))) return ignored();
  return reading.doubt(placeOf(rows[blank]), 'import.indentation') ? rows : asDrawn(reading, placed);
}

/** The search for a slip grows with the square of this many places. */
const MOST_MENDED = 1000;

const reversed = (text: string): string => [...text].reverse().join('');

/** How orderly an outline is: a point for each symmetry, and one if its rows are equally long. */
function orderOf(mask: readonly string[]): number {
  const left = Math.min(...indentsOf(mask));
  const width = Math.max(...mask.map((row) => row.trimEnd().length)) - left;
  const rows = mask.map((row) => row.slice(left).trimEnd().padEnd(width));
  const turned = width === rows.length ? [rows.map((_, x) => rows.map((row) => row[x]).join(''))] : [];
  const images = [rows, ...turned].flatMap((one) => [one.join(''), one.toReversed().join('')]);
  const symmetries = [...images, ...images.map(reversed)].filter((image) => image === images[0]).length;
  return symmetries + Number(new Set(rows.map((row) => row.trim().length)).size === 1);
}

/** The most orderly outline that one slip of the keys would have turned into this one, if any is more orderly. */
function mended(placed: readonly Row[], fitness: (area: number) => number): { rows: Row[]; row: Row } | undefined {
  const mask = maskOf(placed);
  const area = textsOf(placed).filter(Boolean).length;
  const [hasBlanks, hasHoles] = [/ /, /# /].map((blank) => mask.some((row) => blank.test(row)));
  let [best, order]: [ReturnType<typeof mended>, number] = [undefined, orderOf(mask)];
  const isSymmetric = order > 1;
  const attempt = (y: number, x: number, lost: number, added: string): void => {
    const line = mask[y].slice(0, x) + added + mask[y].slice(x + lost);
    const next = mask.with(y, line);
    const growth = line.split('#').length - mask[y].split('#').length;
    const gain = fitness(area + growth) - fitness(area);
    const isRectangular = (): boolean => next.every((row) => row === line && !row.includes(' '));
    const isLikely = growth === 0 || gain > 0 || (gain === 0 && !hasBlanks && isRectangular());
    // An outline without a symmetry still tells a slip, if a row is then like the next, and the pieces fit or no blank is left.
    const isOnlyBlank = growth === 0 && next.every((row) => !row.includes(' '));
    const isInLine =
      !best && !isSymmetric && (gain > 0 || isOnlyBlank) && (line === mask[y - 1] || line === mask[y + 1]);
    if (line === mask[y] || !isLikely || !line.includes('#')) return;
    if (orderOf(next) <= order && !isInLine) return;
    const row = placed[y];
    const fields = [...added].map((mark) => (mark === '#' ? row.fields[indentsOf(mask)[y]] : { text: '', column: 1 }));
    best = { row, rows: placed.with(y, { ...row, fields: row.fields.toSpliced(x, lost, ...fields) }) };
    order = Math.max(order, orderOf(next));
  };
  for (const [y, row] of mask.entries()) {
    for (let x = 0; x <= row.length; x++) {
      // Within a run of like characters, it is all one where another is lost or added.
      if (row[x] !== row[x - 1]) attempt(y, x, 1, '');
      if (row[x - 1] !== '#') attempt(y, x, 0, '#');
      if (x === 0 ? hasBlanks : hasHoles && row[x - 1] !== ' ') attempt(y, x, 0, ' ');
      if (hasBlanks) attempt(y, x, 1, row[x] === '#' ? ' ' : '#');
    }
  }
  // A paste may lose the whole indent of its first line.
  const isCut = indentsOf(mask).lastIndexOf(0) === 0;
  for (let x = 2; isCut && x < (mask[1]?.length ?? 0); x++) attempt(0, 0, 0, ' '.repeat(x));
  return best;
}

/** The cells of an outline, which is read by its columns. The fitness ranks an area by how well the pieces fill it. */
export function outlineOf(reading: Reading, table: Table, fitnessOf: () => (area: number) => number): readonly Row[] {
  const { rows } = table;
  const isEven = isRectangle(rows);
  if (!table.isLoose || (isEven && textsOf(rows).some((text) => /\w\w/.test(text)))) return rows;
  const placed = byColumns(rows);
  const spellsGaps = textsOf(rows).some((text) => /^[.0_-]$/.test(text));
  if (!Array.isArray(placed) && !(isEven && spellsGaps)) throw importError('import.uneven').at(placed);
  const mask = Array.isArray(placed) ? maskOf(placed) : [' '];
  const blanks = mask.filter((row) => row.includes(' ')).length;
  if (isEven && blanks === 0) return rows;
  const indents = indentsOf(mask);
  const steps = indents.slice(1).map((indent, y) => indent - indents[y]);
  const isSlanted = steps.length > 1 && steps.every((step) => step === steps[0] && step !== 0);
  const ignoresBlanks = (): boolean => reading.doubt(placeOf(rows[steps.findIndex(Boolean) + 1]), 'import.indentation');
  const isEdged = rows.some(({ fields }) => [fields[0], fields.at(-1)].some((one) => /^[.0]$/.test(one?.text ?? '')));
  // Whoever spells out the gaps has drawn every place, so a short row is a slip, and a blank means nothing.
  if (!Array.isArray(placed) || (spellsGaps && (isEdged || blanks < 2 || (isEven && !steps.slice(1).some(Boolean))))) {
    if (isEven && isSlanted && !ignoresBlanks()) return asDrawn(reading, placed as Row[]);
    if (isEven) reading.note('import.indentation');
    return rows;
  }
  const slip = mask.join('').length <= MOST_MENDED && mended(placed, fitnessOf());
  if (slip && reading.doubt(placeOf(slip.row), 'import.mended', { line: slip.row.line })) return padded(slip.rows);
  // Rows of one length are plainly slanted if several step the same way, or the outline has a symmetry.
  const isPlain =
    mask.some((row) => row.includes('# ')) ||
    (steps.filter(Boolean).length > 1 && new Set(steps.filter(Boolean).map(Math.sign)).size === 1) ||
    (orderOf(mask) > 2 && Math.min(blanks, mask.length - blanks) > 1);
  return isEven && !slip && !isPlain && ignoresBlanks() ? rows : asDrawn(reading, placed);
}
