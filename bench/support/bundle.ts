import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';

/** What it costs to import a module: the gzipped bytes of a minified bundle, and every module that it loads. */
export async function bundleOf(entry: string): Promise<{ bytes: number; modules: string[] }> {
  const modules: string[] = [];
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [{ name: 'list-modules', moduleParsed: ({ id }) => void modules.push(id.replaceAll('\\', '/')) }],
    build: { write: false, rolldownOptions: { input: entry, preserveEntrySignatures: 'strict' } },
  })) as Rolldown.RolldownOutput;
  const code = output.map((file) => (file.type === 'chunk' ? file.code : '')).join('');
  return { bytes: gzipSync(code).length, modules };
}
