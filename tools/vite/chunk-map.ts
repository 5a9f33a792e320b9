import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Plugin } from 'vite';

/** Notes which source modules each built script holds and which files it needs at once, for `.size-limit.js`. */
export function chunkMap(path: string): Plugin {
  return {
    name: 'tilebox:chunk-map',
    apply: 'build',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).flatMap((chunk) => {
        if (chunk.type !== 'chunk') return [];
        const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
        const modules = [...chunk.moduleIds, chunk.facadeModuleId ?? []].flat();
        return {
          file: chunk.fileName,
          modules: modules.map((id) => id.replace(/^.*\/(src|node_modules)\//, '')),
          needs: [...chunk.imports, ...importedCss, ...importedAssets].filter((name) => name in bundle),
        };
      });
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, JSON.stringify(chunks));
    },
  };
}
