import { checkFormat } from '../arguments.ts';
import { checkLevelShape } from '../check-level.ts';
import type { Level } from '../level.ts';
import { plainValue } from '../settings.ts';
import type { TextFormat } from './format.ts';
import { quoteValue } from './lines.ts';

/** Writes canonical board text: comments and settings, a blank line, then one line a row. */
export function writeLevel(format: TextFormat, level: Level): string {
  checkFormat(format);
  checkLevelShape(level);
  const { width, height, cells } = level;
  const written = format.writeId?.(level);
  // Where cells are usually one character each, a longer one needs spaces to stand apart.
  const gap = format.spaced || cells.some((cell) => cell.length > 1) ? ' ' : '';
  const rows = written ? [written.id] : Array<string>(height).fill('');
  for (let at = 0; !written && at < cells.length; at++)
    rows[Math.floor(at / width)] += (at % width > 0 ? gap : '') + cells[at];
  return [
    ...(level.comments ?? []).map((comment) => `// ${comment.replace(/[\s\p{Cc}]+/gu, ' ')}`.trimEnd()),
    `game: ${format.game}`,
    ...(written ?? level).settings.map(({ key, value }) => `${key}: ${quoteValue(plainValue(value))}`.trimEnd()),
    '',
    ...rows,
    '',
  ].join('\n');
}
