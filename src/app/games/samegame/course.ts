import { readBoard } from '../../../core/game.ts';
import { type Cell, cellAt, readCell } from '../../../core/grid.ts';
import type { Course, CourseLevel } from '../../../course/course.ts';
import { groupAt, samegame } from '../../../games/samegame/index.ts';
import { colourCounts } from '../../../games/samegame/rules.ts';
import { levelsIn } from '../../contract/chapters.ts';
import { CHAPTERS } from './chapters.ts';
import type { en } from './lessons/en.ts';
import { t } from './lessons/index.ts';

type Topic = keyof typeof en;

/** What levels teach, by id. */
const LESSONS: Readonly<Record<string, Topic | undefined>> = {
  1: 'first',
  2: 'lone',
  3: 'largest',
  4: 'columns',
  6: 'score',
  9: 'count',
  11: 'bottom',
  19: 'save',
  20: 'between',
  22: 'under',
  31: 'both',
  41: 'second',
  48: 'standard',
};

/** The marbles that a lesson points at: the first move, or all of the colour to save up. */
function cellsOf(topic: Topic, { board, solution = [] }: CourseLevel): Cell[] | undefined {
  const start = readBoard(samegame, board);
  if (topic === 'first') return groupAt(start, readCell(start, solution[0]));
  if (topic !== 'save') return undefined;
  const counts = colourCounts(start);
  const commonest = counts.indexOf(Math.max(...counts));
  return start.balls.flatMap((ball, index) => (ball?.colour === commonest ? cellAt(start, index) : []));
}

const files = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true });

const levels = levelsIn(files, CHAPTERS).map((level): CourseLevel => {
  const topic = LESSONS[level.id];
  return {
    ...level,
    lesson: topic && (() => ({ text: t(topic), cells: cellsOf(topic, level) })),
  };
});

export const course: Course = { levels };
