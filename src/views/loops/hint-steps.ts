import type { Hint } from '../../core/solver.ts';
import { hasWin, type LoopsState } from '../../games/loops/state.ts';
import type { HintStep } from '../../play/view.ts';
import type { Venue } from '../../ui/venue.ts';
import { messages } from './messages/index.ts';

/** Before the move comes the finished picture, and after it the whole line. `Guide` shows both. */
export function steps(usual: readonly HintStep[], { kind, moves }: Hint, state: LoopsState, venue: Venue): HintStep[] {
  const t = messages(venue);
  if (moves.length === 1) return [...usual];
  const picture = { name: 'picture', label: t('step.picture'), text: t('hint.picture') };
  const list = { name: 'list', label: t(hasWin(state) ? 'list.solution' : 'list.plan'), text: t('hint.listed') };
  return [...(kind === 'winning' ? usual.toSpliced(-1, 0, picture) : usual), list];
}
