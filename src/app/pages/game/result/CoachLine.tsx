import type { JSX } from 'preact';
import type { Play } from '../../../../play/play.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { wordGrading } from '../../../widgets/review/grades-text.ts';
import { t } from '../../../widgets/review/messages/index.ts';
import { useReview } from '../../../widgets/review/use-review.ts';
import { reviewHref } from '../actions.ts';

/** What the review makes of a finished game, in one line that leads there. */
export function CoachLine({ play }: { play: Play }): JSX.Element | null {
  const record = play.record.value;
  const hasMoves = play.turns.value > 0;
  const { answer, isDone } = useReview(play.view.game, hasMoves ? record.save : undefined, record);
  if (!hasMoves || (isDone && !answer)) return null;
  return (
    <a class="coach-line" data-action="coach-line" aria-busy={!isDone} href={reviewHref(play)}>
      {isDone && answer ? wordGrading(answer) : t('review.thinking')}
      <Icon icon="right" />
    </a>
  );
}
