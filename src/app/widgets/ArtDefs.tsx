import type { JSX } from 'preact';
import type { BoardLook } from '../../board/look.ts';

/** The gradients and symbols that a game's art refers to. A page that draws the game needs them once. */
export function ArtDefs({ look: { defs } }: { look: Pick<BoardLook, 'defs'> }): JSX.Element | null {
  if (!defs) return null;
  return <svg class="unseen" aria-hidden="true" dangerouslySetInnerHTML={{ __html: `<defs>${defs}</defs>` }} />;
}
