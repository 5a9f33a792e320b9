import { unlessRefused } from '../../../core/errors.ts';
import { COMMON_SETTINGS, isDesignerKey, type Setting } from '../../../core/settings.ts';
import {
  hasContent,
  type Line,
  readSetting,
  splitLines,
  unquoteHeader,
  withoutPadding,
} from '../../../core/text/lines.ts';
import { plainText } from '../../../core/text/plain.ts';
import type { Placement } from '../state.ts';
import { format } from '../text.ts';
import { CAPTION_KEYS, type Remark } from './caption.ts';
import { LONGEST_ROW, MARK, type RowReader } from './rows.ts';

/** A line that says something. Lines with no blank one between them have the same `paragraph`. */
export interface Passage extends Line {
  readonly paragraph: number;
  readonly setting?: Setting;
}

/** The rows of one grid, with their solution if they make one. */
export interface Grid {
  readonly rows: Passage[];
  readonly copies: readonly Setting[];
  readonly solution?: readonly Placement[];
}

export type Part = Grid | Remark;

export const isGrid = (part: Part | undefined): part is Grid => part !== undefined && 'rows' in part;

/** An export names its board with `outline` and the settings of board text. */
const BOARD_KEYS = new Set(['game', 'outline', ...Object.keys({ ...COMMON_SETTINGS, ...format.settings })]);
/** On a board of one row and single cells, even “No. 12” could be read as a solution. */
const SIGNED = /^\s*(No\. |№)/;
/** A line that people draw between two grids. */
const RULE = /^\s*(?:[-=*_~—] ?){3,}\s*$/;
const OWN_KEYS = new Set<string>(CAPTION_KEYS);

/** The lines that hold a letter or a setting. Any other `key: value`, such as `Date: 3 March`, is plain words. */
export function passagesOf(whole: string, limit?: number): Passage[] {
  const { lines } = splitLines(plainText(whole), limit);
  const passages: Passage[] = [];
  let paragraph = 0;
  let previous = 0;
  for (const line of lines) {
    const { number, text } = line;
    if (!hasContent(text) || RULE.test(text) || number > previous + 1) paragraph++;
    previous = number;
    if (!/[\p{L}\d#?\p{EPres}]/u.test(text)) continue;
    const setting = /[:：]/.test(text) ? readSetting(line) : undefined;
    const isKnown = setting && (BOARD_KEYS.has(setting.key) || OWN_KEYS.has(setting.key) || isDesignerKey(setting.key));
    passages.push({ number, text, paragraph, setting: isKnown ? setting : undefined });
  }
  return passages;
}

function marksIn(line: Passage | undefined): string[] {
  return (line && !line.setting && line.text.slice(0, LONGEST_ROW).match(MARK)) || [];
}

/**
 * Tells a row, with any letters and perhaps a slip, from words: a piece's cells touch, so in a row most marks are
 * also beside, above or below themselves. Rows may be aligned at either end, as gaps may be left out.
 */
export function looksLikeRow(lines: readonly Passage[], at: number): boolean {
  const marks = marksIn(lines[at]);
  if (marks.length < 3 || /(^|\s)\p{Lu}\p{Ll}+[\s.:]/u.test(lines[at].text)) return false;
  const others = [marksIn(lines[at - 1]), marksIn(lines[at + 1])];
  const isDigits = (row: readonly string[]): boolean => row.length > 2 && row.every((mark) => /\d/.test(mark));
  const digits = marks.filter((mark) => /\d/.test(mark)).length;
  if (digits * 2 >= marks.length && !(marks.length > 4 && others.some((row) => row.length > 4 && isDigits(row))))
    return false;
  const touching = marks.filter(
    (mark, x) =>
      mark === marks[x - 1] ||
      mark === marks[x + 1] ||
      others.some((row) => row[x] === mark || row.at(x - marks.length) === mark),
  );
  return touching.length >= marks.length * 0.6;
}

/** The grid that begins at a line, if it is a solution. Blank lines between its rows do not matter then. */
function solvedAt(lines: readonly Passage[], at: number, reader: RowReader, copies: Setting[]): Grid | undefined {
  const rows = lines.slice(at, at + reader.height);
  if (rows.length === 0 || rows.length < reader.height) return undefined;
  if (!rows.every((row, y) => !row.setting && !SIGNED.test(row.text) && reader.fits(row, y))) return undefined;
  const solution = unlessRefused(() => reader.read(rows, copies));
  return solution && { rows, copies, solution };
}

function remarkOf({ number: line, text, paragraph, setting }: Passage): Remark[] {
  if (setting?.key === 'name') return [{ text: setting.value, line, paragraph }];
  if (setting && !OWN_KEYS.has(setting.key)) return [];
  return [{ text: withoutPadding(unquoteHeader(text)).trim(), setting, line, paragraph }];
}

/** Whether a row goes on from a grid: directly, or after a blank line as the rows before it did. */
function continues({ rows }: Grid, row: Passage, height: number): boolean {
  const [first, last] = [rows[0], rows[rows.length - 1]];
  const isDoubleSpaced = rows.length === 1 || first.paragraph !== rows[1].paragraph;
  return last.paragraph === row.paragraph || (isDoubleSpaced && rows.length < height);
}

/** A row or two that touch a solution show that it is not what was meant: a row was doubled, or the board is another. */
function withStrayRows(parts: readonly Part[], height: number): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    const touches = isGrid(last) && isGrid(part) && last.rows.at(-1)?.paragraph === part.rows[0].paragraph;
    if (touches && Math.min(last.rows.length, part.rows.length) * 2 < height)
      joined[joined.length - 1] = { rows: [...last.rows, ...part.rows], copies: last.copies };
    else joined.push(part);
  }
  return joined;
}

/** Sorts lines into grids and remarks. What is a solution is a grid for certain; the other lines go by their look. */
export function partsOf(lines: readonly Passage[], reader: RowReader): Part[] {
  const parts: Part[] = [];
  let copies: Setting[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const last = parts.at(-1);
    const open = isGrid(last) && !last.solution && continues(last, line, reader.height) ? last : undefined;
    const solved = solvedAt(lines, at, reader, copies);
    const isDue = open && !line.setting && open.rows.length < reader.height && reader.fits(line, open.rows.length);
    if (line.setting?.key === 'copy') copies.push(line.setting);
    else if (!solved && !isDue && !looksLikeRow(lines, at)) parts.push(...remarkOf(line));
    else if (!solved && open) open.rows.push(line);
    else {
      parts.push(solved ?? { rows: [line], copies });
      at += solved ? reader.height - 1 : 0;
      copies = [];
    }
  }
  return withStrayRows(parts, reader.height);
}
