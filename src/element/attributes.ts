/**
 * Each attribute, and what its property holds: text, a flag, or for `daily` either.
 * A framework that renders on a server, or before the element is defined, writes a flag as "true" or "false".
 */
export const ATTRIBUTES = {
  game: 'text',
  board: 'text',
  pack: 'text',
  daily: 'either',
  preset: 'text',
  seed: 'text',
  controls: 'text',
  lang: 'text',
  theme: 'text',
  save: 'text',
  sound: 'flag',
  fill: 'flag',
} as const;

export type Attribute = keyof typeof ATTRIBUTES;

const hasFlag = (element: Element, name: Attribute): boolean =>
  (element.getAttribute(name) ?? 'false').trim() !== 'false';

/** The value of an attribute's property. */
export function readProperty(element: Element, name: Attribute): string | boolean | null {
  const text = element.getAttribute(name);
  if (ATTRIBUTES[name] === 'text') return name === 'lang' ? (text ?? '') : text;
  const isFlag = ATTRIBUTES[name] === 'flag' || /^\s*(true|false)?\s*$/.test(text ?? '');
  return isFlag ? hasFlag(element, name) : text;
}

/** Reflects a property. `null`, `undefined` and `false` take the attribute away. */
export function writeProperty(element: Element, name: Attribute, value: unknown): void {
  const given = ATTRIBUTES[name] === 'flag' ? Boolean(value) && value !== 'false' : value;
  if (given === null || given === undefined || given === false) element.removeAttribute(name);
  else element.setAttribute(name, given === true ? '' : String(given));
}

/** The language tag that the element has or inherits, also through shadow roots, or `auto`. */
export function languageOf(element: Element): string {
  const own = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return own ?? (host instanceof Element ? languageOf(host) : 'auto');
}
