import type { LoopsEvent, LoopsState } from '../../../games/loops/state.ts';
import type { Course, CourseLevel } from '../../play/view.ts';
import made from './levels.json';
import { t } from './messages/index.ts';

const LESSONS = ['lesson.first', 'lesson.wrap', 'lesson.drag', 'lesson.loose', 'lesson.two', 'lesson.par'] as const;

/** Names the size of a level that is larger than any before it. */
const sizeBadge = (size: string): string =>
  '<rect y="24" width="100" height="52" rx="26" fill="#62d9fa"/>' +
  `<text x="50" y="50" dy=".36em" text-anchor="middle" font-size="${size.length > 3 ? 29 : 42}" font-weight="800" fill="#06202b">${size}</text>`;

/** Three stars at par or better, and two within twice par and a move. */
const starsFor = (moves: number, par: number): number => (moves <= par ? 3 : moves <= 2 * par + 1 ? 2 : 1);

const sizeOf = (rows: string): string => `${rows.indexOf('/')}×${rows.split('/').length}`;
const areaOf = ({ rows }: { rows: string }): number => rows.replaceAll('/', '').length;

const levels = made.map((level, index): CourseLevel => {
  const { rows, solution } = level;
  const isLargestYet = index > 0 && made.slice(0, index).every((earlier) => areaOf(earlier) < areaOf(level));
  return {
    id: String(index + 1),
    board: `game: loops\nmode: puzzle\n\n${rows.replaceAll('/', '\n')}\n`,
    solution: solution.split(' '),
    title: () => sizeOf(rows),
    lesson: index < LESSONS.length ? () => ({ text: t(LESSONS[index]) }) : undefined,
    badge: isLargestYet ? sizeBadge(sizeOf(rows)) : undefined,
  };
});

export const course: Course<LoopsState, LoopsEvent> = {
  levels,
  stars: (level, play) => starsFor(play.turns.peek(), level.solution?.length ?? 0),
};
