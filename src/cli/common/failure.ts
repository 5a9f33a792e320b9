import { getSystemErrorMap } from 'node:util';
import { TileboxError } from '../../core/errors.ts';
import { didYouMean } from './suggest.ts';

/** The exit statuses other than 0. */
export const EXIT = { failedCheck: 1, badInput: 2, fault: 70, interrupted: 130 } as const;

/** Bad usage or input that the engine does not see. The message is printed as it is. */
export class UsageError extends Error {}

/** Errors whose `expected` is a list of words, one of which was probably meant. */
const WRONG_WORD = new Set(['setting.unknown', 'setting.bad-choice', 'deal.unknown-preset']);

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
};

/** Text from a user without the characters that would steer a terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\ufffd');

/** The wording of an error that the user can mend, or `undefined` for a fault in the program. */
export function explain(error: unknown): string | undefined {
  if (error instanceof UsageError) return error.message;
  if (error instanceof TileboxError) {
    const { found, expected } = error.params;
    return error.message + (WRONG_WORD.has(error.code) ? didYouMean(`${found}`, `${expected}`.split(', ')) : '');
  }
  const { errno, code = '' } = (error ?? {}) as NodeJS.ErrnoException;
  const system = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return system && (FILE_PROBLEMS[code] ?? `${system[0].toUpperCase()}${system.slice(1)}.`);
}

/** Says something on standard error, in one line. Board text may follow it after a blank line. */
export function warn(message: string): void {
  const [first, ...boards] = message.split('\n\n');
  const paragraphs = boards.map((lines) => lines.split('\n').map(printable).join('\n'));
  process.stderr.write(`tilebox: ${[printable(first), ...paragraphs].join('\n\n')}\n`);
}

/** Sets the exit status, unless a graver one is set already. */
export function exitWith(status: (typeof EXIT)[keyof typeof EXIT]): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Reports an error in one line, after the name of what it is about, and sets the exit status. */
export function reportFailure(error: unknown, subject?: string): void {
  const message = explain(error);
  const fault = `A fault in Tilebox itself: ${error instanceof Error ? error.message : error}`;
  warn(`${subject === undefined ? '' : `${subject}: `}${message ?? fault}`);
  if (message === undefined && process.env.TILEBOX_DEBUG) console.error(error);
  exitWith(message === undefined ? EXIT.fault : EXIT.badInput);
}

/** Does some work, and puts `subject` ahead of any error in it that the user can mend. */
export async function about<Value>(subject: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    const message = explain(error);
    throw message === undefined ? error : new UsageError(`${subject}: ${message}`);
  }
}
