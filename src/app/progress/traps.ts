import type { AttemptRecord } from '../../attempt/record.ts';
import { isClockMove } from '../../core/clock.ts';
import { HARDEST_DRILL, type Trap } from '../../core/drills.ts';
import { type Game, readBoard, writeBoard } from '../../core/game.ts';
import type { Grade } from '../../core/judge.ts';
import type { CommonState } from '../../core/level.ts';
import { Session } from '../../core/session.ts';
import type { Goal } from '../../core/solver.ts';

/** A position to practise, and how the player has done at it. Days are `YYYY-MM-DD`. */
export interface Exercise extends Trap {
  /** The level of a position that was dealt. A mistake of the player's own has none. */
  readonly level?: number;
  /** The attempt in which the mistake was made. */
  readonly attempt?: string;
  /** When it was made or first tried, and on which day. */
  readonly at: number;
  readonly made: string;
  /** The days on which it was failed or its answer shown, and those on which it was solved. */
  readonly missed: readonly string[];
  readonly solved: readonly string[];
}

/** A game with a dozen mistakes would otherwise fill a week's practice. */
const MOST_A_GAME = 3;

/** Whether it was solved at the first try of a day. A mistake's own day does not count, as its review gave the answer. */
export const isLearnt = ({ level, made, missed, solved }: Exercise): boolean =>
  solved.some((day) => !missed.includes(day) && (level !== undefined || day > made));

export const isDue = (exercise: Exercise, today: string): boolean =>
  !isLearnt(exercise) && [exercise.made, ...exercise.missed, ...exercise.solved].every((day) => day < today);

/** The level to deal at: half a level up for each dealt position that was solved at once, and as much down for each other. */
export function levelAfter(exercises: readonly Exercise[]): number {
  const dealt = exercises.filter(({ level }) => level !== undefined).sort((a, b) => a.at - b.at);
  const step = (level: number, { made, missed }: Exercise): number =>
    Math.max(1, Math.min(HARDEST_DRILL, level + (missed.includes(made) ? -0.5 : 0.5)));
  return Math.floor(dealt.reduce(step, 1));
}

export function mergeExercises(a: Exercise, b: Exercise): Exercise {
  const days = (name: 'missed' | 'solved'): string[] => [...new Set([...a[name], ...b[name]])].sort();
  return { ...(b.at < a.at ? b : a), missed: days('missed'), solved: days('solved') };
}

/** The trap in the position before a mistake. Practice has no clock and no boosters. */
export function trapOf(game: Game, before: CommonState, { move, best, line = [best] }: Grade, goal?: Goal): Trap {
  const board = writeBoard(game, before).replace(/^(time|(x-)?boosters):.*\n/gm, '');
  return { board: writeBoard(game, readBoard(game, board)), ...(goal && { goal }), move, line };
}

/** Whether a grade is of a move that can be tried again. */
export const canRetry = ({ mistake, move }: Grade): boolean => mistake && !isClockMove(move);

/** The costliest mistakes of a game. */
export function trapsIn(game: Game, { save }: AttemptRecord, grades: readonly Grade[], goal?: Goal): Trap[] {
  const worst = [...grades.entries()].filter(([, grade]) => canRetry(grade)).sort(([, a], [, b]) => b.cost - a.cost);
  const session = Session.restore(game, save);
  return worst.slice(0, MOST_A_GAME).map(([count, grade]) => trapOf(game, session.stateAfter(count), grade, goal));
}
