// Builds a release beside this checkout, so that benchmarks and tests can compare the two.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, root, run, runNpm } from './shell.js';

/** The commit of each release, the oldest first. */
export const RELEASES = ['fb233df', '9a28d8c'];

const QUIET = { stdio: ['ignore', 2, 2] };

/** The folder of a built release, by default the last, or `undefined` if this copy of the project lacks its history. */
export function buildReleased(commit = RELEASES.at(-1)) {
  const folder = join(root, '.cache', `released-${commit}`);
  if (existsSync(join(folder, 'dist/.sources'))) return folder;
  if (!attempt('git', ['cat-file', '-e', `${commit}^{commit}`], { stdio: 'ignore' })) return undefined;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run('git', ['clone', '--quiet', '--no-checkout', root, folder], QUIET);
  run('git', ['checkout', '--quiet', '--detach', commit], { ...QUIET, cwd: folder });
  runNpm(['run', 'build'], { ...QUIET, cwd: folder });
  return folder;
}
