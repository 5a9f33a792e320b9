import { type Deal, readBoard } from '../../../core/game.ts';
import { readPair } from '../../../core/grid.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Course, CourseLevel } from '../../../course/course.ts';
import { match3 } from '../../../games/match3/index.ts';
import { goalArt } from '../../../views/match3/tiles.ts';
import { chapterAt, levelsIn } from '../../contract/chapters.ts';
import { progress } from '../../progress/stars.ts';
import { language } from '../../ui/venue.ts';
import { withBoosters } from './boosters.ts';
import { CHAPTERS } from './chapters.ts';
import { dealLevel, prepareLevel } from './endless.ts';
import { LESSONS } from './lessons.ts';
import { t } from './messages/index.ts';
import { readStock } from './stock.ts';
import { TITLES } from './titles.ts';

const files = import.meta.glob<string>('./levels/*.txt', { query: '?raw&board', import: 'default', eager: true });

const ANY_BOARD = { width: LIMITS.side, height: LIMITS.side };

/** How many levels the map shows past the furthest that was won. */
const AHEAD = 6;

function firstGoalArt(board: string): string {
  const { goals, rules } = readBoard(match3, board);
  return goalArt(goals[0].target, rules.blockers);
}

// A level's own line is left out: it knows the coming refills, which a hint must not.
const shipped = levelsIn(files, CHAPTERS).map((level): CourseLevel => {
  const { id, board } = level;
  const taught = LESSONS[id];
  const cells = taught?.move ? readPair(ANY_BOARD, taught.move) : undefined;
  const name = level.title?.() ?? id;
  return {
    ...level,
    board: withBoosters(board),
    title: () => ({ en: name, ...TITLES[id] })[language()],
    lesson: () => ({ text: t(taught ? `lesson.${taught.topic}` : 'lesson.goals'), cells }),
    badge: taught && (taught.badge ?? firstGoalArt(board)),
  };
});

const numberOf = (id = ''): number => (/^[1-9]\d{0,4}$/.test(id) ? Number(id) : 0);

const madeLevel = (number: number): CourseLevel => ({
  id: String(number),
  game: match3.id,
  board: '',
  chapter: chapterAt(CHAPTERS, String(number)),
  deal: () => dealLevel(number),
  lesson: () => ({ text: t('lesson.goals') }),
});

/** The shipped levels, and then made ones for as far as the player has come or asks to go, and a little further. */
export async function loadCourse(reaching?: string): Promise<Course> {
  // The boosters are read too, as a lost game may go on with them.
  const [won] = await Promise.all([progress.list('match3/'), readStock()]);
  const furthest = won.reduce((most, { key }) => Math.max(most, numberOf(key.split('/')[1])), numberOf(reaching));
  const length = Math.max(furthest, shipped.length) + AHEAD;
  return {
    levels: Array.from({ length }, (_, index) => shipped[index] ?? madeLevel(index + 1)),
  };
}

/** Begins to make the level after this one, unless it is shipped. */
export function prepareAfter(id: string): void {
  if (numberOf(id) >= shipped.length) prepareLevel(numberOf(id) + 1);
}

/** The campaign's first levels, without their names or boosters, for a game in other art. */
export const firstLevels = (): Deal[] =>
  shipped.slice(0, 10).map(({ board }) => ({ board: board.replace(/^(name|(x-)?boosters):.*\n/gm, '') }));
