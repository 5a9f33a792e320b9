import type { JSX } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { FLIP, handOf, type PentominoPlay, TURN } from './hand.ts';
import { messages } from './messages/index.ts';

export function Tools({ play }: { play: PentominoPlay }): JSX.Element | null {
  const t = messages(play.venue);
  const hand = handOf(play);
  if (play.status.value !== 'playing') return null;
  return (
    <>
      <Button
        kind="tool"
        icon="turn"
        data-action="turn"
        disabled={play.state.value.rotate === false}
        onClick={() => hand.turn(TURN)}
      >
        {t('tool.turn')}
      </Button>
      <Button
        kind="tool"
        icon="flip"
        data-action="flip"
        disabled={!play.state.value.flip}
        onClick={() => hand.turn(FLIP)}
      >
        {t('tool.flip')}
      </Button>
    </>
  );
}
