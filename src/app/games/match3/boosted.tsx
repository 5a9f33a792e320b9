import type { JSX } from 'preact';
import type { Match3Event, Match3State } from '../../../games/match3/index.ts';
import { BOOSTERS } from '../../../games/match3/moves.ts';
import { mayBoost } from '../../../games/match3/rules.ts';
import type { Match3Play } from '../../../views/match3/Table.tsx';
import { Tools } from '../../../views/match3/tools.tsx';
import { view } from '../../../views/match3/view.ts';
import type { AppView } from '../../contract/view.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { mustEarn } from './boosters.ts';
import { owned, payFor, stockFor } from './stock.ts';

function EarnedTools({ play }: { play: Match3Play }): JSX.Element {
  return <Tools play={play} Frame={Sheet} loadStock={mustEarn(play.state.peek()) ? () => stockFor(play) : undefined} />;
}

/** What changes about the view in the app, where the campaign's boosters are earned with stars. */
export const boosted: Pick<AppView<Match3State, Match3Event>, 'terms' | 'controls' | 'afterMove'> = {
  terms: {
    ...view.terms,
    canGoOn: (state) =>
      BOOSTERS.some(
        (booster) =>
          state.boosters?.[booster] && mayBoost(state, booster) && (!mustEarn(state) || owned.value[booster]),
      ),
  },
  controls: { ...view.controls, Tools: EarnedTools },
  afterMove(play) {
    if (!mustEarn(play.state.peek())) return;
    const { id, save, status, origin } = play.record.peek();
    payFor(id, save.moves);
    // The next level is made while the win is celebrated.
    if (status === 'won' && origin.kind === 'course' && !origin.pack)
      import('./course.ts').then(({ prepareAfter }) => prepareAfter(origin.level));
  },
};
