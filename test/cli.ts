// Runs the built command line as a user would.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch } from './support/scratch.ts';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const cliPath = join(root, 'dist/cli/main.js');

// `npm test` builds first. This is for a test file that is run alone.
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' });
const isShipped = (name) => /^(?!app).*(?<!\.test)\.ts$/.test(name);
if (
  !process.env.TILEBOX_BUILT &&
  sources.some((name) => isShipped(name) && changedAt(join(root, 'src', name)) > changedAt(cliPath))
) {
  execFileSync(process.execPath, [join(root, 'scripts/build.js'), '--library']);
}

export { scratch };

/** Writes a file in the scratch folder, and gives its path. */
export function scratchFile(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

interface Options {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  cwd?: string;
}

/** Node reads extra certificates at every start, which takes longer than most commands. None of them needs any. */
export const OFFLINE = { NODE_EXTRA_CA_CERTS: undefined };

const settings = (env) => ({
  cwd: scratch,
  env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...OFFLINE, ...env },
});

/** Runs `tilebox` to its end. With `--json`, `json` holds its lines; one that is not JSON throws. */
export function tilebox(args: readonly string[], { input = '', env, cwd = scratch }: Options = {}) {
  const options = { ...settings(env), cwd, input, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], options);
  const lines = args.includes('--json') ? stdout.split('\n').slice(0, -1) : [];
  return { status, stdout, stderr, json: lines.map((line) => JSON.parse(line)) };
}

/** Starts `tilebox`, for a test that talks to it or stops it. */
export function startTilebox(args: readonly string[], { env }: Options = {}) {
  const child = spawn(process.execPath, [cliPath, ...args], settings(env));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  child.stdin.on('error', () => {});
  const ended = new Promise<{ status: number | null } & typeof output>((resolve) =>
    child.on('close', (status) => resolve({ status, ...output })),
  );
  return { child, output, ended };
}
