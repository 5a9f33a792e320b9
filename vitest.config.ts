import { defineConfig } from 'vitest/config';
import { linkFaces } from './tools/vite/link-faces.ts';

const ALL = ['src/**/*.test.ts', 'test/**/*.test.ts'];
/** Tests that replace globals or modules, and so need a process of their own. */
const APART = ['src/app/{packs,pages,progress,shell,storage}/**/*.test.ts', 'src/**/{kernel,stock,undoing}.test.ts'];

export default defineConfig({
  plugins: [linkFaces()],
  test: {
    setupFiles: ['test/setup.ts'],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // Tests assert results, never speed; the limit only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 240_000,
    projects: [
      // Loading the engine anew for each file would take longer than most of them run.
      { extends: true, test: { name: 'shared', include: ALL, exclude: APART, isolate: false } },
      { extends: true, test: { name: 'apart', include: APART } },
    ],
  },
});
