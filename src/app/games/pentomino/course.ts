import { BOARDS } from '../../../games/pentomino/boards.ts';
import type { PentominoEvent, PentominoState } from '../../../games/pentomino/state.ts';
import type { Course } from '../../play/view.ts';
import { t } from './messages/index.ts';

const LESSONS = {
  3: 'lesson.first',
  4: 'lesson.turn',
  5: 'lesson.counts',
  7: 'lesson.awkward',
  12: 'lesson.all',
} as const;

/** The ladder: five rows, and one more piece at each step. */
export const course: Course<PentominoState, PentominoEvent> = {
  levels: Array.from({ length: 10 }, (_, step) => {
    const length = step + 3;
    const lesson = LESSONS[length as keyof typeof LESSONS];
    return {
      id: `5x${length}`,
      board: BOARDS[`5x${length}`].replaceAll('/', '\n'),
      title: () => `5×${length}`,
      lesson: lesson && (() => ({ text: t(lesson) })),
    };
  }),
  stars(_, play) {
    const { hints } = play.saved.value;
    return hints === 0 ? 3 : hints <= 2 ? 2 : 1;
  },
};
