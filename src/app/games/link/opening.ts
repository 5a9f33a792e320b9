import { readCourse, type Standing } from '../../../attempt/course.ts';
import type { LinkState } from '../../../games/link/index.ts';
import { isShuffle } from '../../../games/link/rules.ts';
import { t } from '../../../views/link/messages/index.ts';
import { needs } from '../../contract/stars/needs.ts';
import type { Course } from '../../contract/view.ts';

const files = import.meta.glob<string>('./levels/01-*.txt', { query: '?raw&board', import: 'default', eager: true });

/** The pair that the first level points out. */
const FIRST_PAIR = [
  { x: 2, y: 0 },
  { x: 3, y: 0 },
];

/** The milliseconds that must be left for two stars, and for three. */
const starTimes = ({ timeLeft = 0 }: LinkState): number[] =>
  [0.2, 0.4].map((share) => Math.round((timeLeft * share) / 1000) * 1000);

/**
 * One star for the win and one for each time that was met; the third also takes a game without a shuffle.
 * The time counts as the clock shows it, which is rounded up.
 */
function starsAt({ start, turns }: Standing<LinkState>, timeLeft: number): number {
  const met = starTimes(start).filter((time) => Math.ceil(timeLeft / 1000) * 1000 >= time).length;
  return Math.min(1 + met, turns.some(isShuffle) ? 2 : 3);
}

/** The rules of the course, and its first level. */
export const opening: Course<LinkState> = {
  levels: readCourse(files).map((level) => ({ ...level, lesson: () => ({ text: t('teach'), cells: FIRST_PAIR }) })),
  leadsTo: '2',
  hintLimit: 3,
  stars: (standing) => starsAt(standing, standing.state.timeLeft ?? 0),
  aim: starsAt,
  needs: (stars, { start }) => needs.timeLeft(starTimes(start)[stars - 2], stars === 3),
};
