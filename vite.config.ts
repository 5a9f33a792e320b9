import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { chunkGroups } from './tools/vite/chunk-groups.ts';
import { chunkMap } from './tools/vite/chunk-map.ts';
import { contentPolicy } from './tools/vite/content-policy.ts';
import { keylessTranslations, leanLevels } from './tools/vite/lean-data.ts';
import { linkFaces } from './tools/vite/link-faces.ts';
import { offline } from './tools/vite/offline.ts';
import { BUILD_TARGET, oldestBrowsers } from './tools/vite/oldest-browsers.ts';
import { packPage } from './tools/vite/pack-page.ts';
import { inlineWorker, sharedWorker } from './tools/vite/search-worker.ts';
import { singleFile } from './tools/vite/single-file.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const ICON = inProject('src/app/offline/icons/icon.svg');
const PACK_PAGE = inProject('dist/pack.html');

/** The plugins of the modes that give one file each. */
const ONE_FILE: Readonly<Record<string, (() => Plugin[]) | undefined>> = {
  pack: () => [singleFile('pack.html', ICON)],
  single: () => [packPage(PACK_PAGE), inlineWorker(), singleFile('tilebox.html', ICON)],
};

const folderPlugins = (): Plugin[] => [
  packPage(PACK_PAGE),
  sharedWorker(),
  contentPolicy(),
  offline(inProject('src/app/offline')),
  chunkMap(inProject('dist/chunks.json')),
];

// `vite build` gives the folder dist/app, and `--mode single` gives dist/tilebox.html. Both hold dist/pack.html, the page
// that a pack is put into, which `--mode pack` gives.
export default defineConfig(({ mode }) => ({
  root: inProject(mode === 'pack' ? 'src/app/standalone' : 'src/app'),
  // Relative addresses, so that the app runs from any folder.
  base: './',
  cacheDir: inProject('.cache/vite'),
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [linkFaces(), leanLevels(), keylessTranslations(), oldestBrowsers(), (ONE_FILE[mode] ?? folderPlugins)()],
  worker: { format: 'es' },
  build: {
    outDir: inProject(ONE_FILE[mode] ? 'dist' : 'dist/app'),
    target: BUILD_TARGET,
    emptyOutDir: !ONE_FILE[mode],
    // A chunk's imports are asked for along with it, which saves a round trip each. That needs a document, which the
    // worker lacks.
    modulePreload: !ONE_FILE[mode] && {
      polyfill: false,
      resolveDependencies: (_file, needs, { hostId }) => (/engine|worker/.test(hostId) ? [] : needs),
    },
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: {
        comments: { legal: true },
        codeSplitting: !ONE_FILE[mode] && { groups: chunkGroups(normalizePath(inProject('src/app/main.tsx'))) },
      },
    },
    reportCompressedSize: false,
  },
}));
