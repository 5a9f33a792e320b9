import type { Mark } from '../../../board/marks.ts';
import type { Grade } from '../../../core/judge.ts';
import type { CommonState } from '../../../core/level.ts';
import { cellsOf } from '../../../play/reasons.ts';
import type { GameView } from '../../../play/view.ts';
import { pointAt } from './point-at.ts';
import type { Timeline } from './timeline.ts';

/** The grade of the move that leads on from each stop. */
export const gradesByStop = ({ stops }: Timeline, grades: readonly Grade[]): Grade[] =>
  grades.length > 0 ? stops.slice(1).map(({ count }) => grades[count - 1]) : [];

/** The stop of the costliest mistake; of equals, the last. */
export function worstStop(grades: readonly Grade[]): number | undefined {
  const most = grades.reduce((cost, grade) => (grade.mistake ? Math.max(cost, grade.cost) : cost), 0);
  const stop = grades.findLastIndex(({ mistake, cost }) => mistake && cost === most);
  return stop < 0 ? undefined : stop;
}

/** What a board shows of a grade. */
export interface Drawn {
  readonly marks: readonly Mark[];
  /** Arrows, by the kind of their move. */
  readonly arrows?: Readonly<Record<'worse' | 'better', string | undefined>>;
}

/** The position after a move that lost the win, with the cells that show why. */
export const drawFault = ({ reason }: Grade): Drawn => ({ marks: [{ kind: 'fault', cells: cellsOf(reason?.cells) }] });

/** A move that cost something beside the better one, and the cells of its reason if they belong to this position. */
export function drawGrade(view: GameView, state: CommonState, grade: Grade): Drawn | undefined {
  if (grade.cost === 0) return undefined;
  const [worse, better] = [pointAt(view, state, grade.move), pointAt(view, state, grade.best)];
  const own = grade.losesWin || worse?.arrows ? [] : cellsOf(grade.reason?.cells);
  return {
    marks: [
      { kind: 'focus', cells: own },
      { kind: 'better', cells: better?.cells ?? [] },
      { kind: 'worse', cells: worse?.cells ?? [] },
    ],
    arrows: { worse: worse?.arrows, better: better?.arrows },
  };
}
