/** Each language under its own name. */
export const LANGUAGES = { en: 'English', zh: '简体中文', ru: 'Русский', it: 'Italiano' } as const;

export type Language = keyof typeof LANGUAGES;

const primary = (tag: string): string => tag.split('-')[0].toLowerCase();

// Asking the browser each time would be slow, and a board names hundreds of cells at once.
const browserLanguages = globalThis.navigator?.languages ?? [];

/** The language to speak for a tag, or for `auto`. */
export function languageFor(asked: string): Language {
  const wanted = asked === 'auto' ? browserLanguages : [asked];
  return wanted.map(primary).find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}

/** A language with the browser's region, so that en-GB and en-US each get their own dates. */
export function localeOf(language: Language): string {
  if (language === 'zh') return 'zh-Hans';
  return browserLanguages.find((tag) => primary(tag) === language && /^\w\w-\w\w$/.test(tag)) ?? language;
}
