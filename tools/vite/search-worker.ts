import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

// Vite would build the worker apart, with a second copy of the core and of every game's rules.
// Both plugins replace `search/spawn.ts`, which the development server uses as it is.

const SPAWN = /\/search\/spawn\.ts$/;

/** Builds the worker with the page, so that the two share their chunks. */
export function sharedWorker(): Plugin {
  return {
    name: 'tilebox:shared-worker',
    apply: 'build',
    load: {
      order: 'pre',
      filter: { id: SPAWN },
      handler(id) {
        // `strict` keeps other chunks from importing the entry, which Safari would then run a second time.
        const worker = this.emitFile({
          type: 'chunk',
          id: join(dirname(id), 'worker.ts'),
          preserveSignature: 'strict',
        });
        return `export const spawnWorker = () => new Worker(import.meta.ROLLUP_FILE_URL_${worker}, { type: 'module' });`;
      },
    },
  };
}

/** Puts the worker inside the page. One opened from disk may start only a classic worker, and only from a blob. */
export function inlineWorker(): Plugin {
  return {
    name: 'tilebox:inline-worker',
    config: () => ({ worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } } }),
    load: {
      order: 'pre',
      filter: { id: SPAWN },
      handler: () => `import Inline from './worker.ts?worker&inline'; export const spawnWorker = () => new Inline();`,
    },
  };
}
