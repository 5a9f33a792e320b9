import { readPair } from '../../../core/grid.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Match3Event, Match3State } from '../../../games/match3/index.ts';
import { language } from '../../i18n/language.ts';
import type { Course, CourseLevel } from '../../play/view.ts';
import { LESSONS } from './lessons.ts';
import { t } from './messages/index.ts';
import { starsOfWin } from './stars.ts';
import { TITLES } from './titles.ts';

const files = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true });

const ANY_BOARD = { width: LIMITS.side, height: LIMITS.side };

const levels = Object.entries(files).map(([path, board], index): CourseLevel => {
  const id = path.replace(/^.*\/\d+-|\.txt$/g, '');
  const taught = LESSONS[index + 1];
  const cells = taught?.move ? readPair(ANY_BOARD, taught.move) : undefined;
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
