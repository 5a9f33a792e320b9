import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath } from 'vite';
import { chunkGroups } from './tools/vite/chunk-groups.ts';
import { chunkMap } from './tools/vite/chunk-map.ts';
import { contentPolicy } from './tools/vite/content-policy.ts';
import { keylessTranslations, leanLevels } from './tools/vite/lean-data.ts';
import { linkFaces } from './tools/vite/link-faces.ts';
import { offline } from './tools/vite/offline.ts';
import { BUILD_TARGET, oldestBrowsers } from './tools/vite/oldest-browsers.ts';
import { inlineWorker, sharedWorker } from './tools/vite/search-worker.ts';
import { singleFile } from './tools/vite/single-file.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// `vite build` gives the folder dist/app, and `vite build --mode single` gives dist/tilebox.html.
export default defineConfig(({ mode }) => ({
  root: inProject('src/app'),
  // Relative addresses, so that the app runs from any folder.
  base: './',
  cacheDir: inProject('.cache/vite'),
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins:
    mode === 'single'
      ? [
          linkFaces(),
          leanLevels(),
          keylessTranslations(),
          inlineWorker(),
          oldestBrowsers(),
          singleFile(inProject('src/app/offline/icons/icon.svg')),
        ]
      : [
          linkFaces(),
          leanLevels(),
          keylessTranslations(),
          sharedWorker(),
          oldestBrowsers(),
          contentPolicy(),
          offline(inProject('src/app/offline')),
          chunkMap(inProject('dist/chunks.json')),
        ],
  worker: { format: 'es' },
  build: {
    outDir: inProject(mode === 'single' ? 'dist' : 'dist/app'),
    target: BUILD_TARGET,
    emptyOutDir: true,
    // Preloading needs a document, which the worker lacks, and its lists of file names do not compress.
    modulePreload: false,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: {
        comments: { legal: true },
        codeSplitting: mode !== 'single' && { groups: chunkGroups(normalizePath(inProject('src/app/main.tsx'))) },
      },
    },
    reportCompressedSize: false,
  },
}));
