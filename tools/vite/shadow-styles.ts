import type { CSSOptions, Plugin } from 'vite';

type PostcssPlugin = NonNullable<Exclude<CSSOptions['postcss'], string | undefined>['plugins']>[number];

const PREFIX = '\0shadow-styles:';
const REM_PX = 16;

/** Fits the app's style sheets to a box: its outermost element stands for the root, and nothing follows the page. */
const forBox: PostcssPlugin = {
  postcssPlugin: 'tilebox:for-box',
  Once(root) {
    if (root.source?.input.file?.endsWith('element.css')) return;
    root.walkRules((rule) => {
      rule.selectors = rule.selectors.map((selector) => selector.replace(/:root|^(html|body)\b/g, '.box'));
    });
    root.walkDecls((declaration) => {
      declaration.value = declaration.value
        .replace(/([\d.]+)rem\b/g, (_, count: string) => `${Number(count) * REM_PX}px`)
        .replace(/(\d)(vw|vmin)\b/g, '$1cqw');
    });
  },
};

/** Makes each import of a style sheet hand its text to `addStyles`, in the module at `receiver`, and not to the page. */
export function shadowStyles(receiver: string): Plugin {
  return {
    name: 'tilebox:shadow-styles',
    enforce: 'pre',
    config: () => ({ css: { postcss: { plugins: [forBox] } } }),
    async resolveId(id, importer) {
      const sheet = id.endsWith('.css') && (await this.resolve(id, importer));
      return sheet ? { id: `${PREFIX}${sheet.id}.js`, moduleSideEffects: true } : undefined;
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      const [sheet, styles] = [`${id.slice(PREFIX.length, -'.js'.length)}?inline`, receiver].map((path) =>
        JSON.stringify(path),
      );
      return `import css from ${sheet}; import { addStyles } from ${styles}; addStyles(css);`;
    },
  };
}
