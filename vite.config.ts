import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { contentPolicy } from './tools/vite/content-policy.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inProject('src/app'),
  // Relative addresses, so that the app runs from any folder.
  base: './',
  cacheDir: inProject('.cache/vite'),
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [contentPolicy()],
  worker: { format: 'es' },
  build: {
    outDir: inProject('dist/app'),
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
