// Cuts lists in brackets into tables: JSON, and arrays as Python, NumPy, MATLAB, C and Java write or print them.

import type { Line } from './lines.ts';
import { cutTable, plainMark, type Spot, type Table } from './table.ts';

type Value = Spot & { readonly line: number; readonly isQuoted: boolean };
type List = (List | Value)[];

/** A line that opens a list, perhaps after `board =` or `np.array(`. */
const OPENING =
  /^(?:[\w\s.:<>[\]]{1,80}=)?\s*(?:new \w+[[\]]+\s*|[\w.]+\()?(?=[[({]\s*(?:$|[[\](){"'#.]|[^\s,\])}]+[\s,;]|\d+[\])}]\s*$))/;
const TOKEN = /,?\s*dtype=[^\s)]+|"[^"]*"|'[^']*'|[[\](){};]|[^\s,，[\](){};]+/g;
const REMARK = /(?<=[[\]),;]) +[#%] *\p{L}{2}.*/u;
const DEEPEST = 6;
const WORDS: Readonly<Record<string, string>> = { null: '', none: '', nan: '', true: '1', false: '0' };

export const opensList = ({ text }: Line): boolean => OPENING.test(text.slice(0, 200));

const isList = (item: List | Value): item is List => Array.isArray(item);
const isRow = (item: List | Value): item is Value[] => isList(item) && item.length > 0 && !item.some(isList);

/** The lists of some lines, or `undefined` if their brackets do not match. */
function listsOf(lines: readonly Line[]): List | undefined {
  const open: List[] = [[]];
  for (const { number: line, text } of lines) {
    const start = open.length > 1 ? 0 : (OPENING.exec(text.slice(0, 200))?.[0].replace(/[\w.]+\($/, '').length ?? 0);
    for (const { 0: token, index } of text.slice(start).replace(REMARK, '').matchAll(TOKEN)) {
      const list = open[open.length - 1];
      const isQuoted = /^(["']).*\1$/.test(token);
      const word = isQuoted ? token.slice(1, -1) : token.replace(/(?<=\d)\.0*$/, '');
      const plain = !isQuoted && Object.hasOwn(WORDS, word.toLowerCase()) ? WORDS[word.toLowerCase()] : word;
      if (/^[[({]$/.test(token)) open.push(list[list.push([]) - 1] as List);
      else if (/^[\])}]$/.test(token)) open.pop();
      // Outside the lists stand names and titles, and a value there is out of place.
      else if (open.length > 1 ? !token.includes('dtype=') : !/\p{L}{3}|;/u.test(text))
        list.push({ text: plain, line, column: start + index + 1 + Number(isQuoted), from: 0, to: 0, isQuoted });
      if (open.length === 0 || open.length > DEEPEST) return undefined;
    }
  }
  return open.length === 1 ? open[0] : undefined;
}

const tableOf = (rows: readonly Value[][]): Table => ({
  isLoose: false,
  rows: rows.map((values) => {
    const { line, column } = values[values.length - 1];
    return { line, end: column, fields: values.map((value) => ({ ...value, text: plainMark(value.text.trim()) })) };
  }),
});

function tablesIn(item: List | Value, spaced: boolean): (Table | undefined)[] {
  if (!isList(item) || item.length === 0) return [undefined];
  if (isRow(item) && item.every(({ isQuoted }) => isQuoted)) {
    const rows = item.map(({ line, text, column }) => ({ number: line, text, offset: column - 1 }));
    return [cutTable(rows, spaced)];
  }
  if (isRow(item)) {
    // MATLAB ends a row with a semicolon, or with its line.
    const rows: Value[][] = [];
    for (const [at, value] of item.entries()) {
      if (at === 0 || item[at - 1].text === ';' || item[at - 1].line < value.line) rows.push([]);
      if (value.text !== ';') rows[rows.length - 1].push(value);
    }
    return [rows.length > 1 && rows.every(isRow) && rows[0].length > 1 ? tableOf(rows) : undefined];
  }
  const isTyped = (row: Value[]): boolean => row.length === 1 && row[0].isQuoted && row[0].text.length > 2;
  if (!item.every(isRow)) return item.flatMap((one) => tablesIn(one, spaced));
  return item.every(isTyped) ? tablesIn(item.flat(), spaced) : [tableOf(item)];
}

/** The grids of some lines: `undefined` if their brackets do not match, and none if some list is no grid. */
export function cutLists(lines: readonly Line[], spaced: boolean): Table[] | undefined {
  const lists = listsOf(lines);
  // Rows that are printed one by one have no list around them.
  const only = lists?.length === 1 && isList(lists[0]) ? lists[0] : lists;
  const tables = only && tablesIn(only, spaced);
  return tables && (tables.includes(undefined) ? [] : (tables as Table[]));
}
