import type { Course, CourseLevel } from '../../../course/course.ts';
import { GRADE_NAMES } from '../../../games/pentomino/unique/grades.ts';
import { settingIn } from '../../../pack/pack.ts';
import { levelsIn } from '../../contract/chapters.ts';
import { CHAPTERS } from './chapters.ts';
import { t } from './messages/index.ts';
import { t as sheet } from './worksheet/messages/index.ts';

/** What some levels teach, by id. */
const LESSONS: Readonly<Record<string, 'first' | 'turn' | 'counts' | 'awkward' | 'all'>> = {
  '5x3': 'first',
  '5x4': 'turn',
  '5x5': 'counts',
  '5x7': 'awkward',
  '5x12': 'all',
};

// Without their lines: hints lead to whichever solution is nearest and new.
const files = import.meta.glob<string>('./levels/*.txt', { query: '?raw&board', import: 'default', eager: true });

function withWords(level: CourseLevel): CourseLevel {
  const { id, board } = level;
  const grade = GRADE_NAMES.find((name) => name === settingIn(board, 'x-grade'));
  if (grade) return { ...level, lesson: () => ({ text: `${sheet('sheet.use-all')} ${sheet('sheet.one-answer')}` }) };
  const topic = LESSONS[id];
  return { ...level, title: () => id.replace('x', '×'), lesson: topic && (() => ({ text: t(`lesson.${topic}`) })) };
}

/** The ladder, of five rows and one more piece at each step, and then the puzzles that have one answer. */
export const course: Course = { levels: levelsIn(files, CHAPTERS).map(withWords) };
