import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, type Plugin, transformWithOxc } from 'vite';

const link = (rel: string, href: string): { tag: string; attrs: Record<string, string>; injectTo: 'head' } => ({
  tag: 'link',
  attrs: { rel, href },
  injectTo: 'head',
});

/** Adds the manifest, the icons and a service worker that knows every file of this build. */
export function offline(folder: string): Plugin[] {
  const manifest: Plugin = {
    name: 'tilebox:manifest',
    apply: 'build',
    buildStart() {
      const icons = readdirSync(join(folder, 'icons')).map((name) => `icons/${name}`);
      for (const fileName of ['manifest.webmanifest', ...icons]) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(folder, fileName)) });
      }
    },
    transformIndexHtml: () => [
      link('manifest', './manifest.webmanifest'),
      link('icon', './icons/icon.svg'),
      link('apple-touch-icon', './icons/apple-180.png'),
    ],
  };

  const serviceWorker: Plugin = {
    name: 'tilebox:service-worker',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const path = join(folder, 'service-worker.ts');
        const source = readFileSync(path, 'utf8');
        const names = Object.keys(bundle).sort();
        const hash = createHash('sha256').update(source);
        for (const output of names.map((name) => bundle[name])) {
          hash.update(output.fileName).update(output.type === 'chunk' ? output.code : output.source);
        }
        const entry = Object.values(bundle).find(
          (output) => output.type === 'chunk' && output.moduleIds.some((id) => id.endsWith('updates.ts')),
        );
        if (!entry) this.error('No chunk holds updates.ts.');
        const release = {
          version: hash.digest('hex').slice(0, 12),
          entry: entry.fileName,
          // The large icons are for the system, which takes its own copy when the app is installed.
          files: names.filter((name) => !/^icons\/.*\.png$/.test(name)),
        };
        const { code } = await transformWithOxc(source, path);
        // Not every browser runs a service worker as a module.
        const script = `const RELEASE = ${JSON.stringify(release)};\n${code.replace(/^export \{\};?$/m, '')}`;
        this.emitFile({ type: 'asset', fileName: 'sw.js', source: minifySync('sw.js', script).code });
      },
    },
  };
  return [manifest, serviceWorker];
}
