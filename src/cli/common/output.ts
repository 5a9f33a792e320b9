import { once } from 'node:events';
import { Ansis } from 'ansis';
import widthOf from 'fast-string-width';
import { reportFailure } from './failure.ts';

const { NO_COLOR, FORCE_COLOR } = process.env;
const wantsColour = !NO_COLOR && (process.stdout.isTTY || FORCE_COLOR !== undefined);

/** Colours and weights for standard output, such as `style.bold(text)`. They do nothing where colour is not wanted. */
export const style: Ansis = new Ansis(wantsColour ? undefined : 0);

let isUnread = false;
let mustFinish = false;

/** Says that the command does more than print, such as writing a file or making a check. */
export function finishEvenIfUnread(): void {
  mustFinish = true;
}

/** A reader that has seen enough, such as `head`, closes the pipe. That is no failure, and ends only the printing. */
export function watchOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (!isUnread && error.code !== 'EPIPE' && error.code !== 'ECONNRESET') reportFailure(error, 'standard output');
    isUnread = true;
    if (!mustFinish) process.exit();
  });
  process.stderr.on('error', () => {});
}

/** Prints a line. Await it in a loop: that waits for a slow reader, and notices one that has gone. */
export async function print(text = ''): Promise<void> {
  // `watchOutput` deals with an error.
  if (!isUnread && !process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain').catch(() => {});
}

export const printJson = (value: object): Promise<void> => print(JSON.stringify(value));

/** A number with its thousands apart. */
export const grouped = (value: number | bigint): string =>
  String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');

/** Such as “1 move” or “1,200 moves”. */
export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

export const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** Milliseconds since `performance.now()` gave `start`, to a tenth. */
export const msSince = (start: number): number => Math.round((performance.now() - start) * 10) / 10;

/** Aligns rows under a heading. A column whose cells all start with a digit is set to the right. */
export function table(head: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const body = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? grouped(cell) : cell)));
  const columns = head.map((title, x) => ({
    width: body.reduce((most, row) => Math.max(most, widthOf(row[x] ?? '')), widthOf(title)),
    isNumeric: x > 0 && body.every((row) => /^(-?\d|$)/.test(style.strip(row[x] ?? ''))),
  }));
  const line = (row: readonly string[]): string =>
    row
      .map((cell, x) => {
        const gap = ' '.repeat(columns[x].width - widthOf(cell));
        return columns[x].isNumeric ? gap + cell : cell + gap;
      })
      .join('  ')
      .trimEnd();
  return [style.bold(line(head)), ...body.map(line)].join('\n');
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    if (lines.length > 0 && widthOf(`${lines.at(-1)} ${word}`) <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Aligns labelled values, and leaves out those that are `undefined`. In a terminal, long ones are wrapped. */
export function factList(facts: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(facts).filter(([, value]) => value !== undefined);
  const indent = Math.max(...given.map(([label]) => label.length)) + 2;
  const room = process.stdout.columns && process.stdout.columns - indent;
  return given
    .map(([label, value = '']) => {
      const text = typeof value === 'number' ? grouped(value) : value;
      return style.dim(label.padEnd(indent)) + (room ? wrap(text, room).join(`\n${' '.repeat(indent)}`) : text);
    })
    .join('\n');
}
