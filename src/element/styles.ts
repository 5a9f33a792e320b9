// The build turns each import of a style sheet into a call of `addStyles`: see tools/vite/shadow-styles.ts.
// Constructed sheets reach only the roots that adopt them, and a Content-Security-Policy has no quarrel with them.

const texts: string[] = [];
const sheets: CSSStyleSheet[] = [];
const roots = new Set<ShadowRoot>();

/** Sheets are made only for a root, as a server that imports the element has no `CSSStyleSheet`. */
function dress(root: ShadowRoot): void {
  for (const css of texts.splice(0)) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.push(sheet);
  }
  root.adoptedStyleSheets = sheets;
}

export function addStyles(css: string): void {
  texts.push(css);
  for (const root of roots) dress(root);
}

/** Gives a root every sheet, those still to be loaded too, until the returned function is called. */
export function adoptStyles(root: ShadowRoot): () => void {
  roots.add(root);
  dress(root);
  return () => roots.delete(root);
}
