import './art.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board } from '../../../board/Board.tsx';
import { Scene } from '../../../board/scene.ts';
import type { Art } from '../../../core/art.ts';
import { readBoard } from '../../../core/game.ts';
import { type GameView, withArt } from '../../../play/view.ts';
import { ArtDefs } from '../../../ui/Art.tsx';
import { venue } from '../../ui/venue.ts';

/** A board as its player will see it, to look at only. */
export function Preview({ view, board, art }: { view: GameView; board: string; art?: Art }): JSX.Element {
  const scene = useMemo(
    () => new Scene(withArt(view, art).look, venue, readBoard(view.game, board)),
    [view, board, art],
  );
  return (
    <div class="art-preview" inert>
      <ArtDefs look={scene.look} />
      <Board key={scene} scene={scene} />
    </div>
  );
}
