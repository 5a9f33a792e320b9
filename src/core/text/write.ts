import type { Level } from '../level.ts';
import type { TextFormat } from './format.ts';

/** Keeps a value on its line, and keeps it from starting a comment. */
const oneLine = (value: string): string =>
  value
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(^| )\/{2,}/g, '$1/')
    .trim();

/** Writes canonical board text: comments and settings, a blank line, then one line a row. */
export function writeLevel(format: TextFormat, level: Level): string {
  const { width, height, cells } = level;
  const written = format.writeId?.(level);
  const rows = written
    ? [written.id]
    : Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(format.spaced ? ' ' : ''));
  return [
    ...(level.comments ?? []).map((comment) => `// ${comment.replace(/\s+/g, ' ')}`.trimEnd()),
    `game: ${format.game}`,
    ...(written ?? level).settings.map(({ key, value }) => `${key}: ${oneLine(value)}`.trimEnd()),
    '',
    ...rows,
    '',
  ].join('\n');
}
