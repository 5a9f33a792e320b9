import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

// Vite would build the worker apart, with a second copy of the core and of every game's rules.
// Both plugins replace `search/spawn.ts`, which the development server uses as it is.

const SPAWN = /\/search\/spawn\.ts$/;
const ENGINE = /\/src\/(core|games|host)\//;

/** Builds the worker with the page, so that the two share their chunks. */
export function sharedWorker(): Plugin {
  const engineChunks = new Set<string>();
  return {
    name: 'tilebox:shared-worker',
    apply: 'build',
    // Preloading needs a document, which the worker lacks.
    config: () => ({
      build: { modulePreload: { resolveDependencies: (file, imports) => (engineChunks.has(file) ? [] : imports) } },
    }),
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
    generateBundle: {
      order: 'pre',
      handler(_options, bundle) {
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== 'chunk') continue;
          const modules = chunk.facadeModuleId ? [chunk.facadeModuleId] : chunk.moduleIds;
          if (modules.some((id) => ENGINE.test(id)) && !modules.some((id) => id.includes('/src/app/'))) {
            engineChunks.add(chunk.fileName);
          }
        }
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
