import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { ApiModel } from '@microsoft/api-extractor-model';
import { readJson, root } from '../shell.js';

/** The package's entry points. `slug` names an entry's generated files. */
export const entries = Object.entries(readJson('package.json').exports)
  .filter(([, files]) => files.types)
  .map(([path, files]) => ({
    name: `tilebox${path.slice(1)}`,
    slug: path.slice(2).replaceAll('/', '-') || 'tilebox',
    types: join(root, files.types),
    module: join(root, files.default),
  }));

const COMPILER_OPTIONS = { module: 'nodenext', target: 'es2023', strict: true, skipLibCheck: true, types: [] };

function configOf({ slug, types }, folder) {
  const silent = { default: { logLevel: 'none' } };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, 'package.json'),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions: COMPILER_OPTIONS, files: [types] } },
      // A type that a signature mentions is part of the promise, whether or not this entry exports it.
      docModel: { enabled: true, includeForgottenExports: true, apiJsonFilePath: join(folder, `${slug}.json`) },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}

/**
 * Runs API Extractor on the built library. Each entry gains its exported `items`, the types that those mention but it
 * does not export, and the name of its default export.
 */
export function extractApi() {
  const folder = mkdtempSync(join(tmpdir(), 'tilebox-api-'));
  try {
    const compilerState = CompilerState.create(configOf(entries[0], folder), {
      additionalEntryPoints: entries.map(({ types }) => types),
    });
    return entries.map((entry) => {
      const messageCallback = (message) => {
        message.handled = message.logLevel !== 'error';
      };
      const result = Extractor.invoke(configOf(entry, folder), { compilerState, localBuild: true, messageCallback });
      if (!result.succeeded) throw new Error(`API Extractor cannot read ${entry.name}.`);
      const byDefault = /^export default (\w+)/m.exec(readFileSync(entry.types, 'utf8'))?.[1];
      const model = new ApiModel().loadPackage(join(folder, `${entry.slug}.json`));
      const all = model.entryPoints[0].members.toSorted((a, b) => a.displayName.localeCompare(b.displayName, 'en'));
      const items = all.filter(({ isExported }) => isExported);
      return { ...entry, byDefault, items, mentioned: all.filter((item) => !items.includes(item)) };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
