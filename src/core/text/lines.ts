import { coreError } from '../core-errors.ts';
import type { Place } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** A line without its comment. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** Whether the line above has words, and then the empty fields with which a spreadsheet pads a short line. */
  readonly followsPadding?: boolean;
}

/** One `key: value` line of board text. */
export interface Setting {
  readonly key: string;
  readonly value: string;
  /** Where the value stood, if it was read from text. */
  readonly place?: Place;
  /** Where the key stood. */
  readonly keyPlace?: Place;
}

/** What parts the fields of a spreadsheet, other than a tab. Chinese keyboards type the wide comma. */
export const SEPARATOR = /[,，;]/;

export const LINE_BREAK = /\r\n?|[\n\u0085\u2028\u2029]/;

/** A spreadsheet quotes a field that holds a separator or a quote. */
const QUOTED_FIELD = /^\s*"([^"]*(?:""[^"]*)*)"/;
const SETTING_START = /^\s*([a-z][\w-]*)\s*[:：]([\s,，;]*)/i;
const COMMENT_START = /(^|\s)\/\//;
/** No title or setting is this long, and the regular expression above would need a deep stack. */
const LONGEST_QUOTED = 4096;

export const hasContent = (text: string): boolean => /[^\s,，;"]/.test(text);

export const startOf = (line: Line): Place => ({ line: line.number, column: Math.max(line.text.search(/\S/), 0) + 1 });

/** A title, setting or comment without the quotes that a spreadsheet put around it. */
export function unquoteHeader(text: string): string {
  const quoted = text.length < LONGEST_QUOTED && QUOTED_FIELD.exec(text);
  if (!quoted) return text;
  const rest = text.slice(quoted[0].length);
  const field = quoted[1].replaceAll('""', '"');
  if (!hasContent(rest)) return field + rest.replaceAll('"', '');
  return field.endsWith(':') ? field + rest : text;
}

/** The text without the empty fields with which a spreadsheet pads a short line. */
export function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,，;]/.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** A value as it is written: in quotes if part of it would pass for a comment. */
export const quoteValue = (value: string): string =>
  COMMENT_START.test(value) ? `"${value.replaceAll('"', '""')}"` : value;

/** The value that `quoteValue` put in quotes on this line, and where it ends. Other quotes belong to their value. */
function quotedValue(text: string): { value: string; end: number } | undefined {
  const start = SETTING_START.exec(text)?.[0].length;
  const quoted = start && QUOTED_FIELD.exec(text.slice(start, start + 2 * LIMITS.designerValue + 2));
  if (!quoted || !COMMENT_START.test(quoted[1])) return undefined;
  const end = start + quoted[0].length;
  return hasContent(text.slice(end).split(COMMENT_START, 1)[0])
    ? undefined
    : { value: quoted[1].replaceAll('""', '"'), end };
}

/** A line as its code and its comment. */
export function splitComment(raw: string): { code: string; comment?: string } {
  if (!raw.includes('//')) return { code: raw };
  const whole = /^"(\/\/|[^"]* \/\/|[\w-]+: "")/.test(raw) ? unquoteHeader(raw) : raw;
  const from = quotedValue(whole)?.end ?? 0;
  const start = from + whole.slice(from).search(COMMENT_START);
  if (start < from) return { code: from > 0 ? whole : raw };
  return { code: whole.slice(0, start), comment: withoutPadding(whole.slice(whole.indexOf('//', start) + 2)).trim() };
}

/** Splits a text into lines and comments. Lines of spaces alone are dropped; numbers keep their places. */
export function splitLines(text: string, longest: number = LIMITS.text): { lines: Line[]; comments: string[] } {
  if (text.length > longest) throw coreError('text.too-long').at({ line: 1, column: 1 });
  const lines: Line[] = [];
  const comments: string[] = [];
  // Byte-order marks, spaces of no width, and the mark with which DOS ends a file.
  const plain = text.replace(/[\ufeff\u200b]/g, '').replaceAll('\u001a', '');
  plain.split(LINE_BREAK).forEach((raw, index, all) => {
    const { code, comment } = splitComment(raw);
    if (comment !== undefined) comments.push(comment);
    const isBlank = comment === undefined ? !/[\S\t]/.test(code) : !/\S/.test(code);
    const isSeparatorHint = index === 0 && /^"?sep=.?"?$/i.test(code);
    if (isBlank || isSeparatorHint) return;
    const above = all[index - 1] ?? '';
    lines.push({ number: index + 1, text: code, followsPadding: /[,，;\t]("")? *$/.test(above) && hasContent(above) });
  });
  return { lines, comments };
}

/** The setting on a line, if it holds one. */
export function readSetting(line: Line): Setting | undefined {
  const text = unquoteHeader(line.text);
  const match = SETTING_START.exec(text);
  if (!match) return undefined;
  const [start, key, gap] = match;
  const rest = text.slice(start.length);
  const isOwnField = /[,，;\t]/.test(gap);
  return {
    key: key.toLowerCase(),
    value: quotedValue(text)?.value ?? withoutPadding(isOwnField ? unquoteHeader(rest) : rest),
    place: { line: line.number, column: start.length + 1 },
    keyPlace: startOf(line),
  };
}
