import { fileURLToPath } from 'node:url';

/** The path of one of the package's own files. This module is compiled to dist/lib/cli/frame. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
