import './pages.css';
import type { JSX } from 'preact';
import type { BoardLook } from '../../board/look.ts';
import { stillArt } from '../../board/still.ts';
import type { CommonState } from '../../core/level.ts';
import { Art } from '../../ui/Art.tsx';
import { venue } from '../ui/venue.ts';

/** A still picture of a position, drawn with the game's own art. `over` is more SVG markup, such as an arrow. */
export function Snapshot<State extends CommonState>(props: {
  look: Pick<BoardLook<State>, 'tiles' | 'backdrop' | 'foreground' | 'art'>;
  state: State;
  over?: string;
}): JSX.Element {
  const { look, state, over = '' } = props;
  const art = stillArt(look, state, venue) + over;
  return (
    <div class="snapshot" style={{ '--columns': state.width, '--rows': state.height }}>
      <Art art={art} width={state.width} height={state.height} />
    </div>
  );
}
