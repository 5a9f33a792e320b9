import { formatClock } from '../../../ui/i18n/clock.ts';
import { t } from './messages/index.ts';

/** The things that a course may ask for a star, in the words that every game uses. */
export const needs = {
  points: (count: number): string => t('points', { count }),
  moves: (count: number): string => t('moves', { count }),
  hints: (count: number): string => (count === 0 ? t('no-hint') : t('hints', { count })),
  timeLeft: (ms: number, withoutShuffle: boolean): string =>
    t(withoutShuffle ? 'time-no-shuffle' : 'time', { time: formatClock(ms) }),
};
