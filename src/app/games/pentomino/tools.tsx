import type { JSX } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/fields.tsx';
import { ColourPicker } from './ColourPicker.tsx';
import { FLIP, handOf, type PentominoPlay, TURN } from './hand.ts';
import { t } from './messages/index.ts';
import { countsOn } from './outlook.ts';

export function Tools({ play }: { play: PentominoPlay }): JSX.Element | null {
  const hand = handOf(play);
  if (play.status.value !== 'playing') return null;
  return (
    <>
      <Button kind="tool" icon="turn" data-action="turn" onClick={() => hand.turn(TURN)}>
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

export function Options({ play }: { play: PentominoPlay }): JSX.Element {
  return (
    <>
      <Switch label={t('option.counts')} on={countsOn} />
      <ColourPicker pieces={play.state.value.pieces} />
    </>
  );
}
