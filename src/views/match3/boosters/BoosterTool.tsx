import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Match3Booster } from '../../../games/match3/index.ts';
import { BOOSTERS } from '../../../games/match3/moves.ts';
import { mayBoost } from '../../../games/match3/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { messages } from '../messages/index.ts';
import { beltOf, boost } from './armed.ts';
import { BoosterList, type BoosterToolProps } from './BoosterList.tsx';

const HAMMER_ICON = { path: 'M13 3l8 8-4 4-8-8zM13 11l-9 9' };

/** One button: it opens the boosters, puts back the one that is armed, or offers more moves once they have run out. */
export function BoosterTool(props: BoosterToolProps): JSX.Element {
  const { play, stock } = props;
  const [isOpen, setOpen] = useState(false);
  const { armed } = Object.assign(beltOf(play), { stock });
  const state = play.state.value;
  const countOf = (booster: Match3Booster): number =>
    Math.min(state.boosters?.[booster] ?? 0, stock?.count(booster) ?? Infinity);
  const canUse = (booster: Match3Booster): boolean => countOf(booster) > 0 && mayBoost(state, booster);
  const disarm = (): void => {
    armed.value = undefined;
  };
  useLayoutEffect(() => play.line.subscribe(disarm), [play]);
  // A hint's swap must not set off the hammer.
  useLayoutEffect(() => play.coach.thinking.subscribe((isAsked) => isAsked && disarm()), [play]);

  function press(): void {
    if (armed.value) {
      disarm();
      play.say();
    } else if (canUse('extra')) {
      setOpen(false);
      boost(play, 'extra');
    } else setOpen(!isOpen);
  }

  const offersMoves = canUse('extra') && !play.scene.busy.value;
  const total = offersMoves ? countOf('extra') : BOOSTERS.reduce((sum, booster) => sum + countOf(booster), 0);
  return (
    <>
      <Button
        kind="tool"
        icon={armed.value ? 'close' : offersMoves ? 'plus' : HAMMER_ICON}
        class={armed.value || (play.status.value === 'over' && BOOSTERS.some(canUse)) ? 'primary' : ''}
        data-action={offersMoves ? 'extra' : 'boosters'}
        data-badge={armed.value || total === 0 ? undefined : total}
        disabled={play.paused.value || (canUse('extra') && !offersMoves)}
        onClick={press}
      >
        {messages(play.venue)(armed.value ? 'boosters.cancel' : offersMoves ? 'boosters.extra' : 'boosters.open')}
      </Button>
      {isOpen && (
        <BoosterList
          {...props}
          title={messages(play.venue)('boosters.open')}
          countOf={countOf}
          canUse={canUse}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
