// Runs programs without a shell, so that the scripts work alike on Windows, macOS and Linux.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

export const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the checkout, and returns whether it succeeded. */
export function attempt(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

/** Runs a program, and ends this script if it fails. */
export function run(program, args, options) {
  if (!attempt(program, args, options)) fail(`Failed: ${[program, ...args].join(' ')}`);
}

/** The arguments for Node that start a dependency's command. The shims in node_modules/.bin need a shell on Windows. */
export function toolArgs(name, args) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return [
    join(root, 'node_modules', name, typeof bin === 'string' ? bin : (bin.tsc ?? Object.values(bin)[0])),
    ...args,
  ];
}

/** Runs the command of the dependency `name`. */
export const runTool = (name, args, options) => run(process.execPath, toolArgs(name, args), options);

/** The program, arguments and options that start npm: the one that started this script, if one did. */
export function npmCommand(args) {
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) return [process.execPath, [npm, ...args], {}];
  return ['npm', args, { shell: process.platform === 'win32' }];
}

export function runNpm(args, options) {
  const [program, allArgs, own] = npmCommand(args);
  run(program, allArgs, { ...options, ...own });
}
