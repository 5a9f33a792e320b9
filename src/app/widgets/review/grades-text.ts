import type { Grading } from '../../../core/grading.ts';
import type { Grade, Measure } from '../../../core/judge.ts';
import { t } from './messages/index.ts';

export const isMistake = ({ mistake, losesWin }: Grade): boolean => mistake || losesWin === true;

/** A cost as a whole number: of points, of moves, or of chances in a hundred. */
export const costIn = (measure: Measure, cost: number): number => Math.round(measure === 'chance' ? cost * 100 : cost);

export function wordCost(measure: Measure, cost: number, isExact: boolean): string {
  const text = t(measure === 'moves' || measure === 'chance' ? `cost.${measure}` : 'cost.points', {
    count: costIn(measure, cost),
  });
  return isExact ? text : t('cost.about', { cost: text });
}

/** What one move cost. `move` is its number, perhaps with a name. */
export function wordGrade(grade: Grade, measure: Measure, move: string): string {
  const { cost, exact, pending, losesWin, wasLost } = grade;
  if (pending) return t('grade.pending', { move });
  if (wasLost) return t('grade.was-lost', { move });
  if (measure === 'win' && !exact) return t('grade.unknown', { move });
  if (losesWin && (measure !== 'points' || cost === 0)) return t('review.lost', { move });
  if (cost === 0) return t(measure === 'win' ? 'grade.kept' : exact ? 'grade.best' : 'grade.good', { move });
  return t(losesWin ? 'grade.lost-and-cost' : 'grade.cost', { move, cost: wordCost(measure, cost, exact) });
}

/** A whole game's grades in one line. It names no move, as that would be help. */
export function wordGrading({ measure, grades }: Grading): string {
  const mistakes = grades.filter(({ mistake }) => mistake);
  const count = mistakes.length;
  const isExact = (all: readonly Grade[]): boolean => all.every(({ exact }) => exact);
  if (count === 0) {
    if (grades[0]?.wasLost) return t('review.hopeless');
    return t(isExact(grades) && grades.every(({ cost }) => cost === 0) ? 'summary.perfect' : 'summary.none-found');
  }
  if (measure === 'win') return t('summary.win', { count });
  const costs = mistakes.map(({ cost }) => cost);
  // Chances do not add up, so only the largest is given.
  if (measure === 'chance') return t('summary.chance', { count, cost: wordCost(measure, Math.max(...costs), false) });
  const total = costs.reduce((sum, cost) => sum + cost);
  return t('summary.cost', { count, cost: wordCost(measure, total, isExact(mistakes)) });
}
