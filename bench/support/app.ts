// For suites that measure the app in a browser.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../harness.ts';

/** Builds the app unless it is up to date, and gives its folder. */
export function builtApp(): string {
  execFileSync(process.execPath, [join(root, 'scripts/build.js'), '--if-changed'], { stdio: ['ignore', 2, 2] });
  return join(root, 'dist/app');
}

/** The path of the browser that the tests use, if there is one. */
export async function browserPath(): Promise<string | undefined> {
  const script: { findBrowser(): Promise<string | undefined> } = await import(
    pathToFileURL(join(root, 'scripts/browser.js')).href
  );
  return script.findBrowser();
}
