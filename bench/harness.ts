// What a suite uses to measure and report. A suite is a module bench/NAME.ts that runs from top to bottom.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Figure, formatRow, type Message } from './support/table.ts';

export { peakMemory } from './support/memory.ts';
export type { Figure };

/** Whether to take fewer samples and shorter budgets. */
export const quick = process.argv.includes('--quick');

/** The root of the checkout. Suites run compiled, from .build/bench. */
export const root = fileURLToPath(new URL('../../', import.meta.url));

function send(message: Message): void {
  if (process.send) process.send(message);
  else console.log('method' in message ? message.method : formatRow(message));
}

/** Adds a row to the suite's table. */
export const report = (figure: Figure): void => send({ figure });

/** Adds a row for a figure that cannot be measured here. */
export const skip = (name: string, reason: string): void => send({ skipped: name, reason });

/** Adds a paragraph under the table that says how the figures were measured. */
export const method = (text: string): void => send({ method: text });

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The least value that `percent` of the values do not exceed. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs `work` once, and gives its result with the milliseconds that it took. */
export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const start = performance.now();
  const value = work();
  return { value, ms: performance.now() - start };
}

/** The median milliseconds of `work`, after some runs that let the compiler settle. */
export function warmMedian(work: () => unknown, runs = 9, warmUps = 3): number {
  return median(Array.from({ length: warmUps + runs }, () => timed(work).ms).slice(warmUps));
}

/** The path of a file of reference data. If it is missing, the row `figure` says so and the result is `undefined`. */
export function referenceData(name: string, figure: string): string | undefined {
  const folder = process.env.TILEBOX_DATA;
  if (folder && existsSync(join(folder, name))) return join(folder, name);
  skip(figure, `set TILEBOX_DATA to a folder with ${name}`);
  return undefined;
}

let scratch: string | undefined;

/** A folder that is removed when the suite ends. */
export function scratchFolder(): string {
  if (!scratch) {
    const folder = mkdtempSync(join(tmpdir(), 'tilebox-bench-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    scratch = folder;
  }
  return scratch;
}

/** Writes a file in that folder, and gives its path. */
export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** One run of a program in a process of its own. */
export interface Run<Line> {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  /** The JSON lines of its output. */
  readonly lines: Line[];
  /** From its start to its exit. */
  readonly ms: number;
  /** The peak resident memory of all its threads, in MB. */
  readonly memory: number;
}

export interface RunOptions {
  /** Its standard input. */
  readonly input?: string | Uint8Array;
  /** Flags for Node, such as a heap limit. */
  readonly nodeFlags?: readonly string[];
  /** The exit status that is expected; any other throws. By default 0. */
  readonly status?: number;
}

let runCount = 0;

/** Runs a compiled script, such as a peer whose memory must be counted apart. */
export function runNode<Line = Record<string, unknown>>(
  script: string | URL,
  args: readonly string[],
  { input, nodeFlags = [], status: expected = 0 }: RunOptions = {},
): Promise<Run<Line>> {
  const memoryFile = scratchFile(`memory-${runCount++}`, 'NaN');
  const probe = new URL('./support/memory-probe.js', import.meta.url).href;
  const path = script instanceof URL ? fileURLToPath(script) : script;
  const start = performance.now();
  const child = spawn(process.execPath, [...nodeFlags, '--import', probe, path, ...args], {
    env: { ...process.env, TILEBOX_MEMORY_FILE: memoryFile },
  });
  const text = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk: string) => {
      text[name] += chunk;
    });
  }
  // A program that refuses its input closes the pipe early.
  child.stdin.on('error', () => {}).end(input);
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status) => {
      const ms = performance.now() - start;
      if (status !== expected)
        return reject(new Error(`${args.slice(0, 6).join(' ')}: exit ${status}\n${text.stderr}`));
      const lines = text.stdout.split('\n').flatMap((line): Line[] => (line.startsWith('{') ? [JSON.parse(line)] : []));
      resolve({ status, ...text, lines, ms, memory: Number(readFileSync(memoryFile, 'utf8')) });
    });
  });
}

/** The command line as it is shipped. */
export const cliPath = join(root, 'dist/cli/main.js');

/** Runs `tilebox` with these arguments. Pass `--json` to get `lines`. */
export function runCli<Line = Record<string, unknown>>(
  args: readonly string[],
  options?: RunOptions,
): Promise<Run<Line>> {
  return runNode(cliPath, args, options);
}
