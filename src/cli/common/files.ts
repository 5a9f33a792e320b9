import {
  createReadStream,
  existsSync,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { LIMITS } from '../../core/limits.ts';
import { textOf } from './encoding.ts';
import { about, EXIT, exitWith, printable, reportFailure, UsageError, warn } from './failure.ts';
import { wasInterrupted } from './interrupt.ts';

/** How a file is named to people. */
export const fileLabel = (file: string): string => (file === '-' ? 'standard input' : printable(file));

let isInputTaken = false;
/** Every file that the command has read or is about to read. No output replaces one unasked. */
const inputs = new Set<string>();

function openInput(): AsyncIterable<Buffer> {
  if (isInputTaken) throw new UsageError('It can be read only once, and “-” was given twice.');
  isInputTaken = true;
  if (process.stdin.isTTY)
    warn(`Reading from the keyboard. End with Ctrl-${process.platform === 'win32' ? 'Z' : 'D'}.`);
  return process.stdin;
}

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as it is past the limit. */
async function readBytes(file: string, limit: number): Promise<Uint8Array> {
  inputs.add(file);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? openInput() : createReadStream(file)) {
    size += chunk.length;
    if (size > limit) throw new UsageError(`It is larger than the limit of ${Math.floor(limit / 2 ** 20)} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The text of a file, in UTF-8 or as `--encoding` says. */
export async function readText(file: string, limit: number = LIMITS.text): Promise<string> {
  return textOf(await readBytes(file, limit));
}

/** Works through files in order. One that fails is reported and the rest are still done, unless Ctrl-C came. */
export async function eachFile(
  files: readonly string[],
  work: (file: string, index: number) => Promise<void>,
): Promise<void> {
  for (const file of files) inputs.add(file);
  for (const [index, file] of files.entries()) {
    if (wasInterrupted()) {
      warn(`Stopped with ${files.length - index} of ${files.length} files not done.`);
      return exitWith(EXIT.interrupted);
    }
    try {
      await work(file, index);
    } catch (error) {
      reportFailure(error, fileLabel(file));
    }
  }
}

/** By identity, so that a link, another spelling of the path or a redirected standard input is seen through. */
export function isSameFile(input: string, output: string): boolean {
  try {
    const source = input === '-' ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
    const target = statSync(output, { bigint: true });
    return target.isFile() && target.dev === source.dev && target.ino === source.ino;
  } catch {
    // Reading or writing it will say what is wrong.
    return false;
  }
}

/** Refuses an output that would replace an input. Call it ahead of long work, with the files that are yet to be read. */
export function checkOutput(output: string | undefined, toRead: readonly string[] = []): void {
  if (output === undefined || !existsSync(output)) return;
  if ([...inputs, ...toRead].some((input) => isSameFile(input, output))) {
    throw new UsageError(`Cannot write ${output}: it is also an input, and would be replaced. Choose another name.`);
  }
}

/** Writes a file whole or not at all. It replaces an input only where the user has asked for that. */
export async function writeAtomically(
  file: string,
  content: string | Uint8Array,
  { mayReplaceInput = false } = {},
): Promise<void> {
  if (!mayReplaceInput) checkOutput(file);
  return about(`Cannot write ${file}`, () => {
    const existing = existsSync(file) ? statSync(file) : undefined;
    // A pipe or a device cannot be replaced, and a link must keep pointing at its file.
    if (existing && !existing.isFile()) return writeFileSync(file, content);
    const target = existing ? realpathSync(file) : file;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, content, { flush: true, mode: existing?.mode });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
