import { readCourse } from '../../../attempt/course.ts';
import type { LoopsState } from '../../../games/loops/state.ts';
import { needs } from '../../contract/stars/needs.ts';
import type { Course, CourseLevel } from '../../contract/view.ts';
import { t } from './messages/index.ts';

/** What the first levels teach, by id. */
const LESSONS: Readonly<Record<string, 'first' | 'wrap' | 'drag' | 'loose' | 'two' | 'par'>> = {
  1: 'first',
  2: 'wrap',
  3: 'drag',
  4: 'loose',
  5: 'two',
  6: 'par',
};

/** Names the size of a level that is larger than any before it. */
const sizeBadge = (size: string): string =>
  '<rect y="24" width="100" height="52" rx="26" fill="#62d9fa"/>' +
  `<text x="50" y="50" dy=".36em" text-anchor="middle" font-size="${size.length > 3 ? 29 : 42}" font-weight="800" fill="#06202b">${size}</text>`;

/** Three stars at par or better, and two within twice par and a move. */
const mostMoves = (stars: number, par: number): number => (stars === 3 ? par : 2 * par + 1);

const starsFor = (moves: number, par: number): number => [3, 2].find((stars) => moves <= mostMoves(stars, par)) ?? 1;

const files = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true });

let largestArea = 0;

const levels = readCourse(files).map((level, index): CourseLevel => {
  const rows = level.board.split('\n\n')[1].trim().split('\n');
  const [size, area] = [`${rows[0].length}×${rows.length}`, rows.join('').length];
  const isLargestYet = index > 0 && area > largestArea;
  largestArea = Math.max(largestArea, area);
  const topic = LESSONS[level.id];
  return {
    ...level,
    title: () => size,
    lesson: topic && (() => ({ text: t(`lesson.${topic}`), moves: topic === 'first' ? level.solution : undefined })),
    badge: isLargestYet ? sizeBadge(size) : undefined,
  };
});

export const course: Course<LoopsState> = {
  levels,
  stars: ({ turns, solution = [] }) => starsFor(turns.length, solution.length),
  aim: ({ turns, solution = [] }) => starsFor(turns.length + 1, solution.length),
  needs: (stars, { solution = [] }) => needs.moves(mostMoves(stars, solution.length)),
};
