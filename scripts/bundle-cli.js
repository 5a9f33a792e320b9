import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

const PART_OF_GAME = /src[\\/]games[\\/](\w+)[\\/](solver|notebook|playtest)[\\/]/;

// Every command loads these, and finding a package costs Node more than running it.
const START_UP_PACKAGES = [
  'ansis',
  'commander',
  'fast-string-width',
  'fast-string-truncated-width',
  'leven',
  'pure-rand',
];

// Little of each is used, so they are not worth installing whole.
const PACK_PACKAGES = ['valibot', '@zip.js/zip.js'];

// Earlier groups take their modules first, each with whatever it imports.
const GROUPS = [
  { name: 'basics', test: /src[\\/](core[\\/]errors|games[\\/]registry)\.ts/ },
  { name: 'start', test: /src[\\/]cli[\\/](program|common[\\/](failure|help|package))\.ts/ },
  // What decodes pictures stays apart, as sharp takes longer to load than all the rest.
  { name: 'engine', test: /src[\\/](core|host(?![\\/]node[\\/](worker|[\w-]*picture)))[\\/]/ },
  { debugName: 'rules', name: (id) => /src[\\/]games[\\/](\w+)[\\/]index\.ts/.exec(id)?.[1] },
  ...['solver', 'notebook', 'playtest'].map((part) => ({
    debugName: part,
    name: (id) => (PART_OF_GAME.exec(id)?.[2] === part ? `${PART_OF_GAME.exec(id)[1]}-${part}` : undefined),
  })),
];

/** Joins the command line's many modules into a few, as Node spends a millisecond on each one that it loads. */
export async function bundleCli() {
  const { build } = await import('vite');
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: [...START_UP_PACKAGES, ...PACK_PACKAGES] },
    build: {
      ssr: true,
      license: { fileName: 'licences.txt' },
      target: 'node20',
      outDir: join(root, 'dist/cli'),
      rolldownOptions: {
        input: { main: 'src/cli/main.ts', worker: 'src/host/node/worker.ts' },
        output: {
          // The host looks for worker.js beside itself.
          chunkFileNames: '[name].js',
          entryFileNames: '[name].js',
          format: 'cjs',
          codeSplitting: { groups: GROUPS.map((group, index) => ({ ...group, priority: GROUPS.length - index })) },
        },
      },
    },
  });
  // Node starts CommonJS sooner than ES modules.
  writeFileSync(join(root, 'dist/cli/package.json'), '{ "type": "commonjs" }\n');
  chmodSync(join(root, 'dist/cli/main.js'), 0o755);
}
