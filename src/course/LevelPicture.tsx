import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { stillArt } from '../board/still.ts';
import { unlessRefused } from '../core/errors.ts';
import { readBoard } from '../core/game.ts';
import type { GameView } from '../play/view.ts';
import { Art } from '../ui/Art.tsx';
import { Icon } from '../ui/Icon.tsx';
import type { Venue } from '../ui/venue.ts';

/** A level's board, small. It is drawn only once it is near the screen, so that a long map opens as fast as a short one. */
export function LevelPicture(props: {
  venue: Venue;
  view: Pick<GameView, 'game' | 'look'>;
  board: string;
}): JSX.Element {
  const { venue, view, board } = props;
  const frame = useRef<HTMLSpanElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: '200px' },
    );
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  const picture = useMemo(() => {
    const state = isNear && board ? unlessRefused(() => readBoard(view.game, board)) : undefined;
    return state && <Art art={stillArt(view.look, state, venue)} width={state.width} height={state.height} />;
  }, [isNear, view, board]);
  return (
    <span class={`level-picture mood-${view.game.id}`} ref={frame}>
      {board ? picture : <Icon icon="new" />}
    </span>
  );
}
