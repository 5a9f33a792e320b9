// What stands in a table and is no cell: a line with its size, labels of rows and columns, or a wall.

import { coreError } from '../core/core-errors.ts';
import { outcomeOf, TileboxError } from '../core/errors.ts';
import type { Level } from '../core/level.ts';
import { cutWords, type Table, type TableRow } from '../core/text/table.ts';
import { dialectOf } from './marks/dialects.ts';
import { isRectangle, marksOf, placeOf, textsOf } from './marks/marks.ts';
import { importError } from './messages.ts';
import { isCell, type Reading } from './reading.ts';

/** The numbers in `4 4`, `4x4`, or `4 4 3` with the count of colours; or in the one side of a square. */
export function sizeIn(words: readonly string[]): number[] {
  const [, first, second = first, colours] =
    /^([1-9]\d?)(?:(?: | ?[x×*] ?)([1-9]\d?)(?: ([1-9]\d?))?)?$/i.exec(words.join(' ')) ?? [];
  return first ? [first, second, colours].map(Number) : [];
}

/** Whether words count up from the start, as `0 1 2`, `A B C` and `col1 col2` do. */
export function areLabels(words: readonly string[]): boolean {
  const values = words.map((word) =>
    /^[a-z]$/i.test(word) ? Number.parseInt(word, 36) - 10 : Number(/^[a-z_]*(\d+)[:.)]?$/i.exec(word)?.[1]),
  );
  return values[0] <= 1 && values.every((value, at) => value === values[0] + at);
}

const withoutFirst = (row: TableRow): TableRow => ({ ...row, fields: row.fields.slice(1) });

function withoutLabels(reading: Reading, table: Table): Table {
  const { rows, isLoose } = table;
  const isLabelled = (some: readonly TableRow[]): boolean => {
    const firsts = some.map(({ fields }) => (fields.length > 1 ? fields[0].text : ''));
    return areLabels(firsts) || areLabels(firsts.reverse());
  };
  const isRuler = (words: readonly string[]): boolean => areLabels(words.length === 1 ? [...words[0]] : words);
  // As on a chess board, the labels of the columns may stand below.
  const isBelow = rows.length > 2 && isLabelled(rows.slice(0, -1)) && isRuler(textsOf(rows.slice(-1)));
  const [top, ...body] = isBelow ? [...rows.slice(-1), ...rows.slice(0, -1)] : rows;
  const heads = textsOf([top]);
  const doubt = (): boolean => reading.doubt(placeOf(top), 'import.labels');
  if (isLabelled(body)) {
    const isBare = isLoose && top.fields[0].from >= body[0].fields[0].to && isRuler(heads);
    const isSure = isBare && (reading.isNamed || Math.min(heads.length, body.length) > 2);
    const hasCorner = heads.length > 2 && heads[0] !== '-1' && !isCell(reading, heads[0]) && isRuler(heads.slice(1));
    if (isSure) reading.note('import.labels');
    if (isSure || ((isBare || hasCorner) && doubt())) {
      const inner = { ...table, rows: body.map(withoutFirst) };
      if (!isBare || !/[\u2500-\u257f·]/.test(textsOf(body).join())) return inner;
      // A terminal draws a tile of lines three characters wide, with its middle under the label.
      const under = (row: TableRow) => row.fields.filter(({ to }) => top.fields.some((label) => label.to === to));
      return { isLoose: false, rows: cutWords(inner).rows.map((row) => ({ ...row, fields: under(row) })) };
    }
  }
  // A few cells count up by chance, but seldom with one that the rest of the grid lacks.
  const isTelling = (labels: readonly string[], rest: readonly TableRow[]): boolean =>
    !reading.isNamed &&
    (labels.every((label) => textsOf(rest).includes(label)) ? !isLoose && labels.length > 3 : labels.length > 2);
  if (!isBelow && body.length > 1 && areLabels(heads) && isTelling(heads, body) && doubt())
    return { ...table, rows: body };
  const right = rows.map(withoutFirst);
  const firsts = rows.map(({ fields }) => fields[0].text);
  return isLabelled(rows) && isTelling(firsts, right) && doubt() ? { ...table, rows: right } : table;
}

function readGrid(reading: Reading, table: Table): Level {
  const { cut, read, wall } = dialectOf(reading.game);
  const rows = cut(reading, withoutLabels(reading, table));
  const marks = textsOf(rows);
  const [found] = marks;
  // A wall may be open at the top.
  const inner = rows.slice(Number(marks[1] === found), -1).map((row) => ({ ...row, fields: row.fields.slice(1, -1) }));
  const inside = textsOf(inner);
  const isWalled =
    wall.test(found) &&
    !(reading.isNamed && isCell(reading, found)) &&
    inside.length > 1 &&
    isRectangle(rows) &&
    !inside.includes(found) &&
    marks.filter((mark) => mark === found).length === marks.length - inside.length;
  return read(reading, isWalled && reading.doubt(marksOf(rows)[0], 'import.wall', { found }) ? inner : rows);
}

/** Reads a table whose first row may give its size, either way round. */
export function readTable(reading: Reading, table: Table): Level {
  const [top, ...rows] = table.rows;
  if (!top) throw coreError('text.no-grid').at({ line: 1, column: 1 });
  const words = textsOf([top]).filter(Boolean);
  const [a, b, colours] = rows.length > 0 ? sizeIn(words) : [];
  if (!a) return readGrid(reading, table);
  const trial = (one: Table) => outcomeOf(() => readGrid({ ...reading, note() {}, doubt: () => false }, one));
  const [whole, grid] = [trial(table), trial({ ...table, rows })];
  const isRow = !(whole instanceof TileboxError) && words.length === textsOf([rows[0]]).length;
  const hasHeight = [a, b].includes(rows.length);
  if (grid instanceof TileboxError) return readGrid(reading, hasHeight && !isRow ? { ...table, rows } : table);
  const { width, height, cells } = grid;
  const size = { line: top.line, width, height };
  if (!((a === width && b === height) || (a === height && b === width))) {
    const isNear = hasHeight || [a, b].includes(width) || /[x×*]/i.test(words.join(''));
    if (isNear && (whole instanceof TileboxError || (words.length > 1 && rows[0].fields.length === 1)))
      throw importError('import.wrong-size', size).at(placeOf(top));
    return readGrid(reading, table);
  }
  // A line that counts the colours and starts with none of them is the size. One in a game's own spelling is a row.
  const isSize = !isRow || (!reading.isNamed && colours === new Set(cells).size && !cells.includes(String(a)));
  const isOwn = reading.isNamed || words.length === 1 || height === 1 || reading.game.format.spaced;
  if (isSize) reading.note('import.size-line', size);
  else if (isOwn && !reading.isNamed && words.length > 1 && height > 1) reading.note('import.size-row', size);
  const isDropped = isSize || (!isOwn && reading.doubt(placeOf(top), 'import.size-line', size));
  return readGrid(reading, isDropped ? { ...table, rows } : table);
}
