import { createReadStream } from 'node:fs';
import { LIMITS } from '../../core/limits.ts';
import { PICTURE_LIMITS, startsAsPicture } from '../../import/screenshot/limits.ts';
import { textOf } from './encoding.ts';
import { printable, UsageError, warn } from './failure.ts';
import { inTurn } from './interrupt.ts';

/** How a file is named to people. */
export const fileLabel = (file: string): string => (file === '-' ? 'standard input' : printable(file));

let isInputTaken = false;

function openInput(): AsyncIterable<Buffer> {
  if (isInputTaken) throw new UsageError('It can be read only once, and “-” was given twice.');
  isInputTaken = true;
  if (process.stdin.isTTY)
    warn(`Reading from the keyboard. End with Ctrl-${process.platform === 'win32' ? 'Z' : 'D'}.`);
  return process.stdin;
}

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as it is past the limit. */
export async function readBytes(file: string, limitOf: (start: Uint8Array) => number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? openInput() : createReadStream(file)) {
    size += chunk.length;
    chunks.push(chunk);
    const limit = limitOf(chunks[0]);
    if (size > limit) throw new UsageError(`It is larger than the limit of ${Math.floor(limit / 2 ** 20)} MB.`);
  }
  return Buffer.concat(chunks);
}

/** The text of a file, in UTF-8 or as `--encoding` says. */
export async function readText(file: string, limit: number = LIMITS.text): Promise<string> {
  return textOf(await readBytes(file, () => limit));
}

/** The text of a file, or its bytes if it is a picture. */
export async function readTextOrPicture(file: string): Promise<string | Uint8Array> {
  const bytes = await readBytes(file, (start) => (startsAsPicture(start) ? PICTURE_LIMITS.bytes : LIMITS.text));
  return startsAsPicture(bytes) ? bytes : textOf(bytes);
}

/** Works through files in order. One that fails is reported and the rest are still done, unless Ctrl-C came. */
export const eachFile = (
  files: readonly string[],
  work: (file: string, index: number) => Promise<void>,
): Promise<void> => inTurn(files, 'files', fileLabel, work);
