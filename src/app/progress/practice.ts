import * as v from 'valibot';
import { deviceClock } from '../../attempt/clock.ts';
import { type AttemptRecord, isUnderWay } from '../../attempt/record.ts';
import { mergeResults } from '../../attempt/result.ts';
import { hashOf } from '../../core/chance.ts';
import { turnsOf } from '../../core/clock.ts';
import type { Trap } from '../../core/drills.ts';
import type { Game } from '../../core/game.ts';
import type { Review } from '../../core/review.ts';
import type { Goal } from '../../core/solver.ts';
import { defineCollection } from '../storage/collection.ts';
import { results } from './results.ts';
import { keyOf } from './saves.ts';
import { type Exercise, mergeExercises, trapsIn } from './traps.ts';

const texts = v.array(v.string());

/** One record for each position to practise, under `game/hash`. */
export const practice = defineCollection<Exercise>({
  name: 'practice',
  version: 1,
  schema: v.object({
    board: v.string(),
    goal: v.optional(v.picklist(['clear', 'score'])),
    move: v.string(),
    line: texts,
    level: v.optional(v.number()),
    attempt: v.optional(v.string()),
    at: v.number(),
    made: v.string(),
    missed: texts,
    solved: texts,
  }),
  merge: mergeExercises,
  isIncidental: true,
});

export const exerciseId = ({ board }: Trap): string => hashOf(board);

export function exerciseOf(trap: Trap, source: Pick<Exercise, 'level' | 'attempt'>): Exercise {
  const at = Date.now();
  return { ...trap, ...source, at, made: deviceClock.day(at), missed: [], solved: [] };
}

/** Stores an exercise, with all that was known of it. */
export const keepExercise = (game: string, exercise: Exercise): Promise<Exercise> =>
  practice.update(`${game}/${exerciseId(exercise)}`, (old) => mergeExercises(old ?? exercise, exercise));

/** How near a game came to par, from 0 to 1, where it has one. */
function shareOfPar({ status, save }: AttemptRecord, { measure, grades, par, score }: Review): number | undefined {
  if (measure === 'points' && par && par.score > 0) return Math.max(0, Math.min(1, score / par.score));
  if (measure !== 'moves' || status !== 'won') return undefined;
  return 1 - grades.reduce((sum, { cost }) => sum + cost, 0) / turnsOf(save.moves).length;
}

/** Keeps a reviewed game's mistakes for later days and, if it ended without help, its figures for the records. */
export function learnFrom(game: Game, record: AttemptRecord, review: Review, goal?: Goal): void {
  for (const trap of trapsIn(game, record, review.grades, goal))
    keepExercise(game.id, exerciseOf(trap, { attempt: record.id }));
  const { origin, started: at, day, helped, isCarriedOn } = record;
  if (isUnderWay(record) || helped || isCarriedOn || at === undefined || !day || review.measure === 'none') return;
  const share = shareOfPar(record, review);
  const graded = {
    mistakes: review.grades.filter(({ mistake }) => mistake).length,
    ...(share !== undefined && { share }),
  };
  // A game is graded once. A second review of it, with more time, would only shift the figures.
  results.update(keyOf(record), (old = { origin, at, day }) =>
    old.graded ? old : mergeResults(old, { ...old, graded }),
  );
}
