import { fail, readJson, runNpm } from './shell.js';

function installedVersion(name) {
  try {
    return readJson('node_modules', name, 'package.json').version;
  } catch {
    return undefined;
  }
}

/** Checks Node's version, and installs the dependencies if one is missing or is not the version that is pinned. */
export function ensureDependencies() {
  const { dependencies, devDependencies, engines } = readJson('package.json');
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(`Tilebox needs Node ${oldest} or later, and this is ${process.versions.node}. See https://nodejs.org/`);
  }
  const pinned = Object.entries({ ...dependencies, ...devDependencies });
  if (pinned.every(([name, version]) => installedVersion(name) === version)) return;
  console.error('Installing dependencies…');
  // The flags undo what an outer npm command may have put in the environment. No dependency needs its install script.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-dry-run', '--no-global'];
  runNpm(['ci', ...flags], { stdio: ['ignore', 2, 2] });
}
