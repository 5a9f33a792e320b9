import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Art as OwnArt } from '../core/art.ts';
import { useMarkup } from './markup.ts';
import { picturesOf } from './pictures.ts';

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

/** The gradients, symbols and pictures that a game's art refers to. A page or a box that draws the game needs them once. */
export function ArtDefs({ look }: { look: { readonly defs?: string; readonly art?: OwnArt } }): JSX.Element | null {
  const defs = useMemo(() => (look.defs ?? '') + (look.art ? picturesOf(look.art).defs : ''), [look.defs, look.art]);
  const markup = useMarkup(useMemo(() => `<defs>${defs}</defs>`, [defs]));
  return defs ? <svg class="unseen" aria-hidden="true" dangerouslySetInnerHTML={markup} /> : null;
}
