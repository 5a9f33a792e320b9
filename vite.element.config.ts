import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { chunkMap } from './tools/vite/chunk-map.ts';
import { elementChunks } from './tools/vite/element-chunks.ts';
import { keylessTranslations } from './tools/vite/lean-data.ts';
import { linkFaces } from './tools/vite/link-faces.ts';
import { shadowStyles } from './tools/vite/shadow-styles.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Gives the folder dist/embed: plain modules, which a page loads as they are and a bundler can take in.
export default defineConfig({
  base: './',
  publicDir: false,
  cacheDir: inProject('.cache/vite'),
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [
    linkFaces(),
    keylessTranslations(),
    shadowStyles(inProject('src/element/styles.ts')),
    chunkMap(inProject('dist/embed-chunks.json')),
  ],
  build: {
    outDir: inProject('dist/embed'),
    // As a library it is spared the helper that preloads modules, which needs a document and clashes with a bundler's.
    lib: {
      entry: { 'tile-box': inProject('src/element/index.ts'), board: inProject('src/element/kit/index.ts') },
      formats: ['es'],
    },
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      preserveEntrySignatures: 'allow-extension',
      output: {
        comments: { legal: true, annotation: false },
        minify: true,
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: elementChunks,
      },
    },
    reportCompressedSize: false,
  },
});
