import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { stillArt } from '../../board/still.ts';
import { replay } from '../../core/replay.ts';
import { loops } from '../../games/loops/index.ts';
import type { LoopsState } from '../../games/loops/state.ts';
import { Art } from '../../ui/Art.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { listingOf, MoveList } from './MoveList.tsx';
import { messages } from './messages/index.ts';
import type { LoopsPlay } from './moves.ts';

function Picture({ play, state }: { play: LoopsPlay; state: LoopsState }): JSX.Element {
  const art = useMemo(() => stillArt(play.scene.look, state, play.venue), [state]);
  return (
    <div class="loops-picture" role="img" aria-label={messages(play.venue)('picture')}>
      <Art art={art} width={state.width} height={state.height} />
    </div>
  );
}

/** What the later steps of a hint leave under the board: the finished picture, or else the list of moves. */
export function Guide({ play }: { play: LoopsPlay }): JSX.Element | null {
  const listing = listingOf(play);
  const [picture, setPicture] = useState<LoopsState>();
  const [hint, step] = [play.coach.found.value, play.coach.step.value?.name];
  useLayoutEffect(() => {
    if (step === 'list') listing.value ??= { from: [], moves: [] };
    // A new hint may lead to another picture.
    if (hint?.kind === 'winning' && (picture || step === 'picture')) {
      setPicture(replay(loops, play.state.peek(), hint.moves));
    }
  }, [hint, step]);
  if (play.status.value !== 'playing' || !(picture || listing.value)) return null;
  const putAway = (): void => {
    play.coach.dismiss();
    listing.value = undefined;
    setPicture(undefined);
  };
  return (
    <div class="loops-guide">
      {picture && !listing.value ? <Picture play={play} state={picture} /> : <MoveList play={play} />}
      <IconButton kind="quiet" icon="close" label={messages(play.venue)('put-away')} onClick={putAway} />
    </div>
  );
}
