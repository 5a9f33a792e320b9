import { fileURLToPath } from 'node:url';

/** The path of one of the package's own files. */
export const packagePath = (path: string): string =>
  fileURLToPath(new URL(path, import.meta.resolve('tilebox/package.json')));
