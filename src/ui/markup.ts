import { useMemo } from 'preact/hooks';

interface TrustedTypes {
  createPolicy(name: string, rules: { createHTML(html: string): string }): { createHTML(html: string): string };
}

const policy = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy('tilebox', {
  createHTML: (art) => art,
});

/** Art as a page that requires Trusted Types takes it. Art is built from numbers, checked cells and escaped text. */
export const trusted = (art: string): string => policy?.createHTML(art) ?? art;

/** Art for `dangerouslySetInnerHTML`. The same art gives the same object, or Preact would draw it at every render. */
export const useMarkup = (art: string | undefined): { __html: string } | undefined =>
  useMemo(() => (art === undefined ? undefined : { __html: trusted(art) }), [art]);
