import { readPair } from '../../../core/grid.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Match3Event, Match3State } from '../../../games/match3/index.ts';
import { language } from '../../i18n/language.ts';
import type { Course, CourseLevel } from '../../play/view.ts';
import { t } from './messages/index.ts';
import { starsOfWin } from './stars.ts';
import { artOf, goalArt } from './tiles.ts';
import { TITLES } from './titles.ts';

const files = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true });

/** The levels that bring in something new: what they teach, their badge, and a move that shows it. */
export const LESSONS = {
  1: { topic: 'lines', badge: artOf('r'), move: '3,4-3,3' },
  2: { topic: 'clearers', badge: artOf('b|'), move: '3,2-3,3' },
  3: { topic: 'bombs', badge: artOf('g*'), move: '2,4-3,4' },
  4: { topic: 'rainbows', badge: artOf('@'), move: '4,2-4,3' },
  5: { topic: 'pairs', badge: artOf('p-'), move: '1,1-2,1' },
  6: { topic: 'biscuits', badge: goalArt('biscuits') },
  7: { topic: 'layers', badge: artOf('#3') },
  8: { topic: 'jelly', badge: goalArt('jelly') },
  10: { topic: 'holes', badge: goalArt('jelly') },
  11: { topic: 'ingredients', badge: goalArt('ingredients') },
  14: { topic: 'locks', badge: goalArt('locks') },
  18: { topic: 'chocolate', badge: goalArt('chocolate') },
  23: { topic: 'spawn', badge: artOf('y|') },
  24: { topic: 'weights', badge: artOf('k') },
  27: { topic: 'script', badge: artOf('r*') },
} as const;

const ANY_BOARD = { width: LIMITS.side, height: LIMITS.side };

const levels = Object.entries(files).map(([path, board], index): CourseLevel => {
  const id = path.replace(/^.*\/\d+-|\.txt$/g, '');
  const taught = LESSONS[(index + 1) as keyof typeof LESSONS] as (typeof LESSONS)[keyof typeof LESSONS] | undefined;
  const cells = taught && 'move' in taught ? readPair(ANY_BOARD, taught.move) : undefined;
  const name = /^name: (.*)/m.exec(board)?.[1] ?? id;
  return {
    id: String(index + 1),
    board,
    title: () => (language.value === 'en' ? name : TITLES[id][language.value]),
    lesson: () => ({ text: t(taught ? `lesson.${taught.topic}` : 'lesson.goals'), cells }),
    badge: taught?.badge,
  };
});

export const course: Course<Match3State, Match3Event> = {
  levels,
  stars: (_level, play) => starsOfWin(play.state.peek()),
};
