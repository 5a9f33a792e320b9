import type { Course, CourseLevel } from '../../../course/course.ts';
import { levelsIn } from '../../contract/chapters.ts';
import { CHAPTERS } from './chapters.ts';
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

const files = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true });

const levels = levelsIn(files, CHAPTERS).map((level): CourseLevel => {
  const rows = level.board.split('\n\n')[1].trim().split('\n');
  const topic = LESSONS[level.id];
  return {
    ...level,
    title: () => `${rows[0].length}×${rows.length}`,
    lesson: topic && (() => ({ text: t(`lesson.${topic}`), moves: topic === 'first' ? level.solution : undefined })),
  };
});

export const course: Course = { levels };
