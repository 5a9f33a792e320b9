// npm test [-- STEP… | all]
import { ensureBrowser, ensureWebKit } from './browser.js';
import { buildIfChanged } from './compile.js';
import { ensureDependencies } from './dependencies.js';
import { attempt, fail, toolArgs } from './shell.js';

const tool = (name, ...args) => attempt(process.execPath, toolArgs(name, args));
const toolWith = (variable, name, ...args) =>
  attempt(process.execPath, toolArgs(name, args), { env: { ...process.env, [variable]: 'yes' } });

const NO_WEBKIT = `There is no WebKit to test in. Install one:
  Debian, Ubuntu    sudo apt-get install webkit2gtk-driver xvfb
  anywhere else     npx playwright install webkit`;

function testInWebKit() {
  if (!webKitDriver) {
    console.log(NO_WEBKIT);
    return process.env.CI ? false : 'skipped';
  }
  return (
    tool('typescript', '-p', 'tsconfig.tools.json', '--noCheck') &&
    attempt(process.execPath, ['.build/tools/webkit/main.js', webKitDriver])
  );
}

const STEPS = {
  lint: () => tool('@biomejs/biome', 'check', '--error-on-warnings'),
  types: () =>
    ['engine', 'lib', 'app', 'service-worker', 'tools']
      .map((project) => tool('typescript', '-p', `tsconfig.${project}.json`, '--noEmit'))
      .every(Boolean),
  size: () => tool('size-limit'),
  package: () => tool('publint', '--strict'),
  unit: () => tool('vitest', 'run'),
  browser: () => tool('@playwright/test', 'test'),
  webkit: testInWebKit,
  install: () =>
    toolWith('TILEBOX_INSTALL', 'vitest', 'run', 'test/install.test.ts') &&
    toolWith('TILEBOX_INSTALL', '@playwright/test', 'test', 'frameworks'),
  upgrade: () => toolWith('TILEBOX_UPGRADE', '@playwright/test', 'test', 'upgrade'),
};
// Real installs and building the releases need the registry, so they run only when named, or under `all`.
const USUAL_STEPS = Object.keys(STEPS).filter((name) => name !== 'install' && name !== 'upgrade');

const asked = process.argv.slice(2).flatMap((name) => (name === 'all' ? Object.keys(STEPS) : name));
const unknown = asked.find((name) => !Object.hasOwn(STEPS, name));
if (unknown) fail(`“${unknown}” is not a step: expected ${Object.keys(STEPS).join(', ')}.`);
const names = asked.length > 0 ? asked : USUAL_STEPS;

ensureDependencies();
if (['browser', 'install', 'upgrade'].some((name) => names.includes(name))) await ensureBrowser();
const webKitDriver = names.includes('webkit') && (await ensureWebKit());
await buildIfChanged();
process.env.TILEBOX_BUILT = 'yes';

const results = names.map((name) => {
  console.log(`\n── ${name} ──`);
  const start = Date.now();
  return { name, passed: STEPS[name](), seconds: Math.round((Date.now() - start) / 1000) };
});
console.log();
for (const { name, passed, seconds } of results) {
  console.log(
    `${(passed === 'skipped' ? passed : passed ? 'passed' : 'FAILED').padEnd(8)} ${name.padEnd(8)} ${seconds} s`,
  );
}
if (!results.every(({ passed }) => passed)) process.exitCode = 1;
