// Board text for places that collapse or move line breaks, such as HTML, JSX and Vue templates. Each of its lines ends
// with a slash that stands alone: `gravity: down / 1 . . 3 / 3 2 1 2 /`.

import { coreError } from '../core-errors.ts';
import { LINE_BREAK, splitLines } from './lines.ts';

const LINE_END = /(?:^|\s)\/(?:\s|$)/;

/** The last line of any other board text is a row or a game ID, where a lone slash can only be quoted or in a comment. */
function isFolded(text: string): boolean {
  if (!text.includes('/') || text.includes('//')) return false;
  const last = text.trimEnd().split(LINE_BREAK).at(-1) ?? '';
  return LINE_END.test(last.replace(/"[^"]*"/g, '""'));
}

/** Board text on one line, without its comments. A slash of its own that could mislead is written `\/`. */
export const foldLines = (text: string): string =>
  splitLines(text)
    .lines.map((line) => `${line.text.trim().replace(/(?<=^|[\s/\\])\/|\/(?=\/)/g, '\\/')} /`)
    .join(' ');

/** The lines of board text that was written on one line. Any other text is given back as it is. */
export const unfoldLines = (text: string): string =>
  isFolded(text)
    ? text
        .replace(/[ \t\r\n]+/g, ' ')
        .split(LINE_END)
        .map((line) => line.trim().replaceAll('\\/', '/'))
        .join('\n')
    : text;

/** Refuses text from a page that has one line and no slash, as it may have lost its line breaks. A game ID has none. */
export function refuseCollapsed(text: string): void {
  if (/[\r\n]/.test(text.trim()) || isFolded(text) || /^\s*\d+x\d[^:\s]*:\S+\s*$/i.test(text)) return;
  throw coreError('text.collapsed').at({ line: 1, column: 1 });
}
