import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { hashSource, policy, withPolicy } from './content-policy.ts';
import { BROWSER_CHECK } from './oldest-browsers.ts';

/** A worker from a blob is under the page's policy, and SameGame's solver compiles WebAssembly in it. */
const WEBASSEMBLY = "'wasm-unsafe-eval'";

/** Inside a script element, these would end it or start a comment. They occur only in strings and patterns. */
const inlineSafe = (code: string): string => code.replace(/<(?=\/script|!--)/gi, '\\x3C').replace(/\r\n?/g, '\n');

/** Builds one page that needs no server: the whole app, or a pack's game. */
export function singleFile(fileName: string, iconPath: string): Plugin {
  return {
    name: 'tilebox:single-file',
    enforce: 'post',
    config: () => ({
      build: {
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const take = (ending: string): string => {
          const [output, ...others] = Object.values(bundle).filter((each) => each.fileName.endsWith(ending));
          if (!output || others.length > 0) this.error(`Expected exactly one ${ending} file.`);
          delete bundle[output.fileName];
          return output.type === 'chunk' ? output.code : Buffer.from(output.source).toString();
        };
        const script = inlineSafe(take('.js'));
        const style = take('.css');
        const page = take('.html').replace(/\s*(<script [^>]*src=[^>]*><\/script>|<link rel="stylesheet"[^>]*>)/g, '');
        const licences = take('.txt').replaceAll('--', '- -');
        const [leftOver] = Object.keys(bundle);
        if (leftOver) this.error(`${leftOver} cannot be put inside ${fileName}.`);

        const icon = `data:image/svg+xml;base64,${readFileSync(iconPath, 'base64')}`;
        const inlined = `<link rel="icon" href="${icon}"><style>${style}</style><script type="module">${script}</script>`;
        const allowed = {
          'script-src': [...[script, BROWSER_CHECK].map(hashSource), WEBASSEMBLY].join(' '),
          'style-src': hashSource(style),
          'worker-src': 'blob:',
        };
        const source = withPolicy(page, policy(allowed)).replace('</head>', () => `${inlined}</head>`);
        this.emitFile({ type: 'asset', fileName, source: `${source}<!--\n${licences}-->\n` });
      },
    },
  };
}
