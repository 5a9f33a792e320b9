import type { JSX } from 'preact';
import type { Match3Event, Match3State } from '../../../games/match3/index.ts';
import { BOOSTERS } from '../../../games/match3/moves.ts';
import { mayBoost } from '../../../games/match3/rules.ts';
import { messages as boosterMessages } from '../../../views/match3/boosters/messages/index.ts';
import type { Match3Play } from '../../../views/match3/Table.tsx';
import { Tools } from '../../../views/match3/tools.tsx';
import { view } from '../../../views/match3/view.ts';
import type { AppView } from '../../contract/view.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { announce, venue } from '../../ui/venue.ts';
import { mustEarn } from './boosters.ts';
import { t } from './messages/index.ts';
import { countFor, justEarned, noteWin, stockFor } from './stock.ts';

const nameOf = boosterMessages(venue);

function EarnedTools({ play }: { play: Match3Play }): JSX.Element {
  return <Tools play={play} Frame={Sheet} loadStock={mustEarn(play.state.peek()) ? () => stockFor(play) : undefined} />;
}

/** What changes about the view in the app, where the campaign's boosters are earned with stars. */
export const boosted: Pick<AppView<Match3State, Match3Event>, 'terms' | 'controls' | 'afterMove' | 'endFigures'> = {
  terms: {
    ...view.terms,
    canGoOn: (state, attempt) =>
      BOOSTERS.some(
        (booster) =>
          state.boosters?.[booster] && mayBoost(state, booster) && (!mustEarn(state) || countFor(attempt, booster) > 0),
      ),
  },
  controls: { ...view.controls, Tools: EarnedTools },
  afterMove(play) {
    const { id, status, origin } = play.record.peek();
    if (status !== 'won' || origin.kind !== 'course' || origin.pack) return;
    noteWin(id).then((booster) => booster && announce(`${t('booster.earned')}: ${nameOf(booster)}`));
    // The next level is made while the win is celebrated.
    import('./course.ts').then(({ prepareAfter }) => prepareAfter(origin.level));
  },
  endFigures(play) {
    const earned = justEarned.value;
    if (earned?.attempt !== play.record.value.id) return [];
    return [{ label: t('booster.earned'), value: nameOf(earned.booster), tone: 'good' }];
  },
};
