import type { Survey } from '../../host/survey.ts';
import { wordCode } from '../i18n/catalogue.ts';
import type { Tone } from '../ui/Verdict.tsx';
import { t } from './messages/index.ts';

export interface SurveyText {
  readonly tone: Tone;
  readonly title: string;
  readonly detail?: string;
}

function parOf({ clear, score }: Survey): string | undefined {
  if (score && (score.score !== 0 || score.optimal)) {
    const points = Math.max(score.score, clear?.result === 'solved' ? clear.score : score.score);
    return t(score.optimal ? 'survey.best-score' : 'survey.par-score', { score: points });
  }
  if (score || clear?.result !== 'solved') return undefined;
  return t(clear.optimal ? 'survey.fewest' : 'survey.par-moves', { count: clear.moves.length });
}

/** Whether a board can be won, and its par. */
export function wordSurvey(survey: Survey = {}, isDone: boolean): SurveyText {
  const { clear, score } = survey;
  const par = parOf(survey);
  if (clear?.result === 'solved') {
    if (clear.moves.length === 0) return { tone: 'unsure', title: t('survey.already-won') };
    return { tone: 'good', title: t('survey.solvable'), detail: par };
  }
  if (clear?.result === 'unsolvable') {
    const reason = clear.reason && (wordCode(clear.reason.code, clear.reason.params) ?? clear.reason.text);
    return { tone: 'bad', title: t('survey.unsolvable'), detail: reason ?? par };
  }
  if (!isDone) return { tone: 'busy', title: t('survey.thinking'), detail: par };
  if (score && !clear) return { tone: 'score', title: t('review.open-ended'), detail: par };
  return { tone: 'unsure', title: t('survey.unknown'), detail: par };
}
