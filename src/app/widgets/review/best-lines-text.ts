import type { BestLines } from '../../../host/best-lines.ts';
import type { Tone } from '../../ui/Verdict.tsx';
import { wordCode } from '../../ui/venue.ts';
import { t } from './messages/index.ts';

export interface BestLinesText {
  readonly tone: Tone;
  readonly title: string;
  readonly detail?: string;
}

function parOf({ clear, score }: BestLines): string | undefined {
  if (score && (score.score !== 0 || score.optimal)) {
    const points = Math.max(score.score, clear?.result === 'solved' ? clear.score : score.score);
    return t(score.optimal ? 'found.best-score' : 'found.par-score', { score: points });
  }
  if (score || clear?.result !== 'solved') return undefined;
  return t(clear.optimal ? 'found.fewest' : 'found.par-moves', { count: clear.moves.length });
}

/** Whether a board can be won, and its par. */
export function wordBestLines(found: BestLines = {}, isDone: boolean): BestLinesText {
  const { clear, score } = found;
  const par = parOf(found);
  if (clear?.result === 'solved') {
    if (clear.moves.length === 0) return { tone: 'unsure', title: t('found.already-won') };
    return { tone: 'good', title: t('found.solvable'), detail: par };
  }
  if (clear?.result === 'unsolvable') {
    const reason = clear.reason && (wordCode(clear.reason.code, clear.reason.params) ?? clear.reason.text);
    return { tone: 'bad', title: t('found.unsolvable'), detail: reason ?? par };
  }
  if (!isDone) return { tone: 'busy', title: t('found.thinking'), detail: par };
  if (score && !clear) return { tone: 'score', title: t('review.open-ended'), detail: par };
  return { tone: 'unsure', title: t('found.unknown'), detail: par };
}
