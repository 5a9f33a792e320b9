import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Match3Booster } from '../../../games/match3/index.ts';
import { BOOSTERS } from '../../../games/match3/moves.ts';
import { mayBoost } from '../../../games/match3/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { useLoadedIn } from '../../../ui/use-loaded.ts';
import { messages } from '../messages/index.ts';
import type { Match3Play } from '../Table.tsx';
import { armedIn } from './armed.ts';
import type { BoosterListProps } from './BoosterList.tsx';

/** The player's own boosters, where they must be earned. Without a stock, those of the board are free to use. */
export interface Stock {
  count(booster: Match3Booster): number;
  /** The booster that comes next, and the stars that it still takes. */
  next(): { readonly booster: Match3Booster; readonly stars: number };
}

export interface FrameProps {
  readonly title: string;
  onClose(): void;
  readonly children: ComponentChildren;
}

export interface BoosterToolProps {
  readonly play: Match3Play;
  readonly stock?: Stock;
  /** What the list of boosters opens in. By default a panel over the board, which suits a box in someone's page. */
  readonly Frame?: ComponentType<FrameProps>;
}

const HAMMER_ICON = { path: 'M13 3l8 8-4 4-8-8zM13 11l-9 9' };

function LoadedList(props: BoosterListProps): JSX.Element | null {
  const module = useLoadedIn(props.play.venue, () => import('./BoosterList.tsx'), []);
  return module ? <module.BoosterList {...props} /> : null;
}

/** One button: it opens the boosters, puts back the one that is armed, or offers more moves once they have run out. */
export function BoosterTool(props: BoosterToolProps): JSX.Element {
  const { play, stock } = props;
  const [isOpen, setOpen] = useState(false);
  const armed = armedIn(play);
  const state = play.state.value;
  const countOf = (booster: Match3Booster): number =>
    Math.min(state.boosters?.[booster] ?? 0, stock?.count(booster) ?? Infinity);
  const canUse = (booster: Match3Booster): boolean => countOf(booster) > 0 && mayBoost(state, booster);
  const disarm = (): void => {
    armed.value = undefined;
  };
  useLayoutEffect(() => play.line.subscribe(disarm), [play]);

  function press(): void {
    if (armed.value) {
      disarm();
      play.say();
    } else if (canUse('extra')) {
      setOpen(false);
      play.move('extra');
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
        <LoadedList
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
