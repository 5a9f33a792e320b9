import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleCli } from './bundle-cli.js';
import { MANUAL, writeElementManifest } from './element-manifest.js';
import { root, runNpm, runTool } from './shell.js';

const STAMP = join(root, 'dist/.sources');
const SOURCES = /^(src|tools|scripts|package.*\.json|tsconfig.*\.json|vite.*\.config\.ts)$/;

// `npm pack` prints its answer on standard output, so the build keeps to standard error.
const QUIET = { stdio: ['ignore', 2, 2] };

/** A fingerprint of every file that the build may read. */
function fingerprint() {
  const hash = createHash('sha256');
  const add = (path) => {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const name of readdirSync(root).sort()) if (SOURCES.test(name)) add(join(root, name));
  add(MANUAL);
  return hash.digest('hex');
}

/** Builds the library into dist/lib, the element into dist/embed and the command line into dist/cli, checking no types. */
export async function buildLibrary() {
  rmSync(join(root, 'dist/lib'), { recursive: true, force: true });
  runTool('typescript', ['-p', 'tsconfig.lib.json', '--noCheck'], QUIET);
  runTool('typescript', ['-p', 'tsconfig.element.json'], QUIET);
  runTool('vite', ['build', '--config', 'vite.element.config.ts', '--logLevel', 'warn'], QUIET);
  writeElementManifest();
  await bundleCli();
}

/** Builds everything into dist. */
export async function build() {
  console.error('Building Tilebox…');
  const sources = fingerprint();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  await buildLibrary();
  // Vite lists every file on standard output, and has its warnings and errors on standard error.
  runNpm(['run', '--silent', 'build:app'], { stdio: ['ignore', 'ignore', 2] });
  writeFileSync(STAMP, sources);
}

/** Builds unless dist was built from these very sources. */
export async function buildIfChanged() {
  const isWhole =
    existsSync(STAMP) && ['lib', 'embed', 'cli', 'app'].every((part) => existsSync(join(root, 'dist', part)));
  if (!isWhole || readFileSync(STAMP, 'utf8') !== fingerprint()) await build();
}
