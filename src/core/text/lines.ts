import { coreError } from '../core-errors.ts';
import type { Place } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Setting } from '../settings.ts';

/** A line without its comment. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** Whether the line above has words, and then the empty fields with which a spreadsheet pads a short line. */
  readonly followsPadding?: boolean;
}

/** What parts the fields of a spreadsheet, other than a tab. Chinese keyboards type the wide comma. */
export const SEPARATOR = /[,，;]/;

export const LINE_BREAK = /\r\n?|[\n\u0085\u2028\u2029]/;

/** A spreadsheet quotes a field that holds a separator or a quote. */
const QUOTED_FIELD = /^\s*"([^"]*(?:""[^"]*)*)"/;
const SETTING_START = /^\s*([a-z][\w-]*)\s*[:：]([\s,;]*)/i;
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
  while (end > 0 && /[\s,;]/.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Splits a text into lines and comments. Lines of spaces alone are dropped; numbers keep their places. */
export function splitLines(text: string, longest: number = LIMITS.text): { lines: Line[]; comments: string[] } {
  if (text.length > longest) throw coreError('text.too-long').at({ line: 1, column: 1 });
  const lines: Line[] = [];
  const comments: string[] = [];
  // Byte-order marks, spaces of no width, and the mark with which DOS ends a file.
  const plain = text.replace(/[\ufeff\u200b]/g, '').replaceAll('\u001a', '');
  plain.split(LINE_BREAK).forEach((raw, index, all) => {
    const whole = /^"\/\/|^"[^"]* \/\//.test(raw) ? unquoteHeader(raw) : raw;
    const start = whole.search(/(^|\s)\/\//);
    if (start >= 0) comments.push(withoutPadding(whole.slice(whole.indexOf('//', start) + 2)).trim());
    const code = start < 0 ? whole : whole.slice(0, start);
    const isBlank = start < 0 ? !/[\S\t]/.test(code) : !/\S/.test(code);
    const isSeparatorHint = index === 0 && /^"?sep=.?"?$/i.test(code);
    if (isBlank || isSeparatorHint) return;
    const above = all[index - 1] ?? '';
    lines.push({ number: index + 1, text: code, followsPadding: /[,;\t]("")? *$/.test(above) && hasContent(above) });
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
  const isOwnField = /[,;\t]/.test(gap);
  return {
    key: key.toLowerCase(),
    value: withoutPadding(isOwnField ? unquoteHeader(rest) : rest),
    place: { line: line.number, column: start.length + 1 },
    keyPlace: startOf(line),
  };
}

/** The value of a text's `game` setting, if it has one. */
export function namedGame(text: string): string | undefined {
  for (const line of splitLines(text).lines) {
    const setting = readSetting(line);
    if (setting?.key === 'game') return setting.value.toLowerCase();
  }
  return undefined;
}
