import type { JSX } from 'preact';
import { isClockMove } from '../../../core/clock.ts';
import type { Grade, Measure } from '../../../core/judge.ts';
import type { Review } from '../../../core/review.ts';
import { nameMove, wordReason } from '../../../play/reasons.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import { formatNumber } from '../../ui/format.ts';
import { venue } from '../../ui/venue.ts';
import { costIn, isMistake, wordGrade } from '../../widgets/review/grades-text.ts';
import { t } from '../../widgets/review/messages/index.ts';
import type { Player } from './player.ts';
import { pointAt } from './point-at.ts';

const ICONS = { mistake: 'close', slip: 'down', good: 'check', moot: 'minus', unknown: 'help' } satisfies Record<
  string,
  IconName
>;

function classOf(grade: Grade, measure: Measure): keyof typeof ICONS {
  if (isMistake(grade)) return 'mistake';
  if (grade.pending || (measure === 'win' && !grade.exact)) return 'unknown';
  return grade.wasLost ? 'moot' : grade.cost > 0 ? 'slip' : 'good';
}

interface GradeCardProps {
  readonly player: Player;
  readonly review: Review;
  /** The stop before the move, and its grade. */
  readonly stop: number;
  readonly grade: Grade;
  /** Whether the board shows the position after a move that lost the win, with the reason. */
  readonly showsWhy: boolean;
  onWhy(showsWhy: boolean): void;
  onPlayOut(): void;
  /** For a mistake that can be tried again. */
  onRetry?(): void;
}

/** What one move cost, why, and what was better. */
export function GradeCard(props: GradeCardProps): JSX.Element {
  const { player, review, stop, grade, showsWhy, onWhy, onPlayOut, onRetry } = props;
  const { view, timeline } = player;
  const { measure } = review;
  const { move, cost, best, reason, losesWin, choices } = grade;
  const before = timeline.session.stateAfter(timeline.stops[stop].count);
  const isLate = isClockMove(move);
  const title = isLate
    ? t(losesWin ? 'review.too-slow' : 'playback.time-up')
    : wordGrade(grade, measure, nameMove(view.words, { number: stop + 1, move, before }, venue));
  const why = reason && (showsWhy || !losesWin) && wordReason(view.words, reason, player.scene.state.value, venue);
  const better = cost > 0 && !showsWhy && pointAt(view, before, best);
  const kind = classOf(grade, measure);
  return (
    <section class="card grade" data-grade={kind} aria-live="polite">
      <p>
        <Icon icon={ICONS[kind]} />
        <span>
          <strong>{title}</strong>{' '}
          {choices && !showsWhy && t('review.choices', { count: choices.kept, all: choices.all })}
        </span>
      </p>
      {why && (
        <p data-reason={reason.code}>
          {review.hasChance || measure === 'chance' ? `${t('review.missed')} ${why}` : why}
        </p>
      )}
      {better && (
        <p data-grade="good">
          <Icon icon="check" />
          <span>{t('review.better', { text: better.text })}</span>
        </p>
      )}
      <div class="row">
        {onRetry && (
          <Button kind="primary" data-action="try-again" icon="restart" onClick={onRetry}>
            {t('review.try-again')}
          </Button>
        )}
        {losesWin && reason && !isLate && (
          <Button data-action="why" icon={showsWhy ? 'left' : 'help'} repeats={false} onClick={() => onWhy(!showsWhy)}>
            {t(showsWhy ? 'review.to-better' : 'review.why')}
          </Button>
        )}
        {showsWhy && reason?.line && (
          <Button data-action="play-out" icon="play" onClick={onPlayOut}>
            {t('review.play-out')}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Of a longer game, only the mistakes are listed. */
const MOST_LISTED = 300;

/** Every move as a button, with its grade and what it cost. */
export function GradeList(props: {
  grades: readonly Grade[];
  measure: Measure;
  current: number;
  onChoose(stop: number): void;
}): JSX.Element {
  const { grades, measure, current, onChoose } = props;
  const listed = [...grades.entries()].filter(([, grade]) => grades.length <= MOST_LISTED || isMistake(grade));
  return (
    <ol class="grades" aria-label={t('review.every-move')}>
      {listed.slice(0, MOST_LISTED).map(([stop, grade]) => {
        const kind = classOf(grade, measure);
        const cost = `${grade.exact ? '' : '≈'}${measure === 'moves' ? '+' : '−'}${formatNumber(costIn(measure, grade.cost))}`;
        return (
          <li key={stop}>
            <button
              type="button"
              data-grade={kind}
              aria-current={stop === current ? 'step' : undefined}
              aria-label={wordGrade(grade, measure, formatNumber(stop + 1))}
              onClick={() => onChoose(stop)}
            >
              <b>{formatNumber(stop + 1)}</b>
              {grade.cost > 0 && measure !== 'win' ? (
                `${cost}${measure === 'chance' ? '%' : ''}`
              ) : (
                <Icon icon={ICONS[kind]} />
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
