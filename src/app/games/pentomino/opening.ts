import { readCourse } from '../../../attempt/course.ts';
import type { PentominoState } from '../../../games/pentomino/state.ts';
import { t } from '../../../views/pentomino/messages/index.ts';
import { needs } from '../../contract/stars/needs.ts';
import type { Course } from '../../contract/view.ts';

const files = import.meta.glob<string>('./levels/01-*.txt', { query: '?raw&board', import: 'default', eager: true });

/** How many hints each number of stars allows. */
const MOST_HINTS: Readonly<Record<number, number>> = { 3: 0, 2: 2 };

const stars = ({ hints }: { hints: number }): number => [3, 2].find((count) => hints <= MOST_HINTS[count]) ?? 1;

/** The rules of the course, and its first level. */
export const opening: Course<PentominoState> = {
  levels: readCourse(files).map((level) => ({
    ...level,
    title: () => '5×3',
    lesson: () => ({ text: t('lesson.first') }),
  })),
  leadsTo: '5x4',
  stars,
  aim: stars,
  needs: (count) => needs.hints(MOST_HINTS[count]),
};
