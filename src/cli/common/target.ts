// The one way in which the command line writes a file. A command claims each of its targets before it starts to work.
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Option } from 'commander';
import { explain, UsageError } from './failure.ts';
import type { Kind } from './kinds.ts';
import { finishEvenIfUnread } from './output.ts';

/** No output of ours is larger, so a larger file is not read to find out what it is. */
const MOST_BYTES = 2 ** 28;

let forced = false;
const claimed = new Set<string>();

export const forceOption = (): Option => new Option('--force', 'replace a file that would otherwise be refused');

export function setForce(force = false): void {
  forced = force;
}

export const isForced = (): boolean => forced;

/** Refuses to replace a file, unless `--force` was given. `why` is a sentence without its full stop. */
export function refuseUnlessForced(file: string, why: string): void {
  if (!forced) throw new UsageError(`${file} was not replaced: ${why}. Give --force to replace it all the same.`);
}

function orCannotWrite<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const cause = error instanceof UsageError ? undefined : explain(error);
    throw cause === undefined ? error : new UsageError(`Cannot write ${file}: ${cause}`);
  }
}

/** Where a file lies or will lie, so that a link keeps pointing at it. */
function realPath(file: string): string {
  if (fs.statSync(file, { throwIfNoEntry: false })) return fs.realpathSync.native(file);
  const folder = fs.realpathSync.native(dirname(file));
  const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPath(resolve(folder, fs.readlinkSync(file))) : join(folder, basename(file));
}

function isReadOnly(path: string, { mode }: fs.Stats): boolean {
  try {
    fs.accessSync(path, fs.constants.W_OK);
    // An administrator has access to every file.
    return (mode & 0o222) === 0;
  } catch {
    return true;
  }
}

/** A file that a command may write. Its command answers for keeping what the file holds. */
export class Target {
  readonly file: string;
  /** There is none for a pipe or a device, which holds nothing and cannot be replaced. */
  readonly #path: string | undefined;

  constructor(file: string) {
    this.file = file;
    this.#path = orCannotWrite(file, () => this.#settle());
    finishEvenIfUnread();
  }

  /** Whether it is an ordinary file, or will be one. */
  get isFile(): boolean {
    return this.#path !== undefined;
  }

  /** What the file holds now, unless that is nothing. */
  read(): Buffer | undefined {
    const path = this.#path;
    return orCannotWrite(this.file, () => {
      const size = path && fs.statSync(path, { throwIfNoEntry: false })?.size;
      if (!path || !size) return undefined;
      if (size <= MOST_BYTES) return fs.readFileSync(path);
      refuseUnlessForced(this.file, 'it is too large to be from Tilebox');
      return undefined;
    });
  }

  /** Writes the file whole or not at all. */
  write(content: string | Uint8Array): void {
    const path = this.#path;
    orCannotWrite(this.file, () => {
      if (!path) return fs.writeFileSync(this.file, content);
      const mode = fs.statSync(path, { throwIfNoEntry: false })?.mode;
      const draft = `${path}.${process.pid}.tmp`;
      try {
        fs.writeFileSync(draft, content, { flush: true, mode });
        if (mode !== undefined) fs.chmodSync(draft, mode);
        // Windows renames nothing over a read-only file.
        if (mode !== undefined && process.platform === 'win32') fs.chmodSync(path, 0o666);
        fs.renameSync(draft, path);
      } finally {
        fs.rmSync(draft, { force: true });
      }
    });
  }

  #settle(): string | undefined {
    const { file } = this;
    const existing = fs.statSync(file, { throwIfNoEntry: false });
    if (file === '' || existing?.isDirectory() || /[/\\]$/.test(file))
      throw new UsageError(`Cannot write ${file || 'a file without a name'}: This is a folder, not a file.`);
    if (existing && !existing.isFile()) return undefined;
    const path = realPath(file);
    fs.accessSync(dirname(path), fs.constants.W_OK);
    const key = process.platform === 'linux' ? path : path.toLowerCase();
    if (claimed.has(key)) throw new UsageError(`${file} would be written twice, and keep only the second.`);
    if (existing && isReadOnly(path, existing)) refuseUnlessForced(file, 'it is read-only');
    claimed.add(key);
    return path;
  }
}

/** A file that a command writes anew. */
export interface Output {
  readonly file: string;
  /** Whether it would take the place of an earlier one. */
  readonly replaces: boolean;
  write(content: string | Uint8Array): void;
}

/** Claims a file for output of some kind. One that exists must be earlier output of that kind, as it was written. */
export function claimOutput(file: string, kind: Kind): Output {
  const target = new Target(file);
  const check = (): boolean => {
    const held = forced ? undefined : target.read();
    if (held && !kind.isOwn(held)) refuseUnlessForced(file, `it is not ${kind.name} as Tilebox wrote it`);
    return held !== undefined;
  };
  return {
    file,
    replaces: check(),
    write(content) {
      // It may have been changed during the work.
      check();
      target.write(typeof content === 'string' ? (kind.seal?.(content) ?? content) : content);
    },
  };
}

/** Makes a folder for outputs whose names only the work can tell. */
export function claimFolder(folder: string): void {
  orCannotWrite(`to ${folder}`, () => {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
  });
  finishEvenIfUnread();
}
