import { type CourseBoard, readCourse } from '../../../attempt/course.ts';
import type { PentominoState } from '../../../games/pentomino/state.ts';
import { GRADE_NAMES, type Grade } from '../../../games/pentomino/unique/grades.ts';
import { needs } from '../../contract/stars/needs.ts';
import type { Course, CourseLevel } from '../../contract/view.ts';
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

/** The badge of the first puzzle of each grade. */
const gradeBadge = (rank: number): string =>
  `<circle cx="50" cy="50" r="44" fill="#f0b849"/><text x="50" y="50" dy=".35em" text-anchor="middle" font-size="44" font-weight="800" fill="#2a1a0e">${['I', 'II', 'III', 'IV'][rank]}</text>`;

const boards = readCourse(files);

const gradeIn = (board = ''): Grade | undefined => GRADE_NAMES.find((grade) => board.includes(`x-grade: ${grade}\n`));

function levelOf({ id, board }: CourseBoard, index: number): CourseLevel {
  const grade = gradeIn(board);
  if (!grade)
    return {
      id,
      board,
      title: () => id.replace('x', '×'),
      lesson: LESSONS[id] && (() => ({ text: t(`lesson.${LESSONS[id]}`) })),
    };
  return {
    id,
    board,
    title: () => sheet(`grade.${grade}`),
    lesson: () => ({ text: `${sheet('sheet.use-all')} ${sheet('sheet.one-answer')}` }),
    badge: grade === gradeIn(boards[index - 1]?.board) ? undefined : gradeBadge(GRADE_NAMES.indexOf(grade)),
  };
}

/** How many hints each number of stars allows. */
const MOST_HINTS: Readonly<Record<number, number>> = { 3: 0, 2: 2 };

const stars = ({ hints }: { hints: number }): number => [3, 2].find((count) => hints <= MOST_HINTS[count]) ?? 1;

/** The ladder, of five rows and one more piece at each step, and then the puzzles that have one answer. */
export const course: Course<PentominoState> = {
  levels: boards.map(levelOf),
  stars,
  aim: stars,
  needs: (count) => needs.hints(MOST_HINTS[count]),
};
