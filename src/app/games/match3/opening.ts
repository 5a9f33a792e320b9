import { readCourse } from '../../../attempt/course.ts';
import type { Match3State } from '../../../games/match3/index.ts';
import { starsOfWin } from '../../../games/match3/terms.ts';
import { t } from '../../../views/match3/messages/index.ts';
import { artOf } from '../../../views/match3/tiles.ts';
import { needs } from '../../contract/stars/needs.ts';
import type { Course } from '../../contract/view.ts';
import { withBoosters } from './boosters.ts';
import { readStock } from './stock.ts';

const files = import.meta.glob<string>('./levels/01-*.txt', { query: '?raw&board', import: 'default', eager: true });

/** The swap that the first level points out. */
const FIRST_SWAP = [
  { x: 3, y: 4 },
  { x: 3, y: 3 },
];

const opening: Course<Match3State> = {
  levels: readCourse(files).map(({ id, board }) => ({
    id,
    board: withBoosters(board),
    title: () => t('first-level'),
    lesson: () => ({ text: t('lesson.lines'), cells: FIRST_SWAP }),
    badge: artOf('r'),
  })),
  leadsTo: '2',
  stars: ({ state }) => starsOfWin(state),
  needs: (stars, { start }) => needs.points(start.rules.stars?.[stars - 1] ?? 0),
};

/** The rules of the campaign and its first level. The boosters are read too, as a lost game may go on with them. */
export async function loadOpening(): Promise<Course<Match3State>> {
  await readStock();
  return opening;
}
