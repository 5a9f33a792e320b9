import { defineConfig } from 'vitest/config';
import { linkFaces } from './tools/vite/link-faces.ts';

export default defineConfig({
  plugins: [linkFaces()],
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // Tests assert results, never speed; the limit only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
});
