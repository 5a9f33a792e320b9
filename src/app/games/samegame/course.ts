import { type CourseBoard, readCourse } from '../../../attempt/course.ts';
import { readBoard } from '../../../core/game.ts';
import { type Cell, cellAt, readCell } from '../../../core/grid.ts';
import { groupAt, type SameGameState, samegame } from '../../../games/samegame/index.ts';
import { MARBLES, marbleSvg } from '../../../games/samegame/palette.ts';
import { colourCounts } from '../../../games/samegame/rules.ts';
import { needs } from '../../contract/stars/needs.ts';
import type { Course, CourseLevel } from '../../contract/view.ts';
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

/** The levels that begin a chapter, each of which has a marble on the map. */
const CHAPTERS = ['9', '19', '31', '41', '48'];

/** The marbles that a lesson points at: the first move, or all of the colour to save up. */
function cellsOf(topic: Topic, { board, solution = [] }: CourseBoard): Cell[] | undefined {
  const start = readBoard(samegame, board);
  if (topic === 'first') return groupAt(start, readCell(start, solution[0]));
  if (topic !== 'save') return undefined;
  const counts = colourCounts(start);
  const commonest = counts.indexOf(Math.max(...counts));
  return start.balls.flatMap((ball, index) => (ball?.colour === commonest ? cellAt(start, index) : []));
}

const files = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true });

const levels = readCourse(files).map((level): CourseLevel => {
  const topic = LESSONS[level.id];
  const chapter = CHAPTERS.indexOf(level.id);
  return {
    ...level,
    lesson: topic && (() => ({ text: t(topic), cells: cellsOf(topic, level) })),
    badge: chapter < 0 ? undefined : marbleSvg(MARBLES[chapter], `samegame-chapter-${chapter}`),
  };
});

/** The scores, with the bonus, for two stars and for three. */
const starScores = ({ designerData = [] }: SameGameState): number[] =>
  designerData.flatMap(({ key, value }) => (key === 'x-stars' ? value.split(' ').map(Number) : []));

const starsFor = (start: SameGameState, score: number): number =>
  1 + starScores(start).filter((needed) => score >= needed).length;

export const course: Course<SameGameState> = {
  levels,
  stars: ({ start, state }) => starsFor(start, state.score),
  needs: (stars, { start }) => needs.points(starScores(start)[stars - 2]),
  // A win adds the bonus, so a star is safe once the score is within that of it.
  aim: ({ start, state }) => starsFor(start, state.score + (samegame.status(state) === 'won' ? 0 : state.bonus)) + 1,
};
