import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const MODULE = 'virtual:pack-page';

/** Serves the built page that a pack is put into, as a text, so that the app hands it out offline and from disk too. */
export function packPage(path: string): Plugin {
  return {
    name: 'tilebox:pack-page',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(readFileSync(path, 'utf8'))};` : undefined),
  };
}
