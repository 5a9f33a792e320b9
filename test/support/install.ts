import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { npmCommand, readJson, root } from '../../scripts/shell.js';

export function npm(cwd: string, ...args: string[]): string {
  const [program, allArgs, options] = npmCommand(args);
  const { status, stdout, stderr } = spawnSync(program, allArgs, { ...options, cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`npm ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

const pack = (...flags: string[]) => JSON.parse(npm(root, 'pack', '--json', '--ignore-scripts', ...flags))[0];

const WAYS = {
  /** Needs no network: the files that npm would pack, with links to the declared dependencies and no others. */
  'its packed files'(folder: string) {
    for (const { path } of pack('--dry-run').files)
      cpSync(join(root, path), join(folder, 'node_modules/tilebox', path));
    for (const name of Object.keys(readJson('package.json').dependencies)) {
      const link = join(folder, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(realpathSync(join(root, 'node_modules', name)), link, 'junction');
    }
  },
  'a tarball'(folder: string) {
    npm(folder, 'install', '--no-audit', '--include=dev', `./${pack('--pack-destination', folder).filename}`);
  },
  'a git URL'(folder: string) {
    npm(folder, 'install', '--no-audit', `git+${pathToFileURL(root).href}`);
  },
};

/** `npm test -- install` asks for real installs, which need the registry. A git URL gives the last commit. */
export const installWays = process.env.TILEBOX_INSTALL ? ['a tarball', 'a git URL'] : ['its packed files'];

/** Makes `folder` a project that depends on Tilebox. */
export function install(way: string, folder: string): void {
  const manifest = join(folder, 'package.json');
  mkdirSync(folder, { recursive: true });
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "private": true, "type": "module" }');
  WAYS[way](folder);
}
