import type { JSX } from 'preact';
import { useMarkup } from './markup.ts';

/** The project's own SVG markup, never a user's, in a box of 100 units a cell. */
export function Art({ art, width = 1, height = 1 }: { art: string; width?: number; height?: number }): JSX.Element {
  return (
    <svg
      class="art"
      viewBox={`0 0 ${width * 100} ${height * 100}`}
      aria-hidden="true"
      dangerouslySetInnerHTML={useMarkup(art)}
    />
  );
}

/** The gradients and symbols that a game's art refers to. A page or a box that draws the game needs them once. */
export function ArtDefs({ look: { defs } }: { look: { readonly defs?: string } }): JSX.Element | null {
  const markup = useMarkup(defs && `<defs>${defs}</defs>`);
  return defs ? <svg class="unseen" aria-hidden="true" dangerouslySetInnerHTML={markup} /> : null;
}
