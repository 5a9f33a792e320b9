import { type Signal, signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import type { AttemptRecord } from '../../../attempt/record.ts';
import type { Game } from '../../../core/game.ts';
import type { GradeOptions } from '../../../core/grading.ts';
import type { PlayedGame } from '../../../core/played.ts';
import type { Review } from '../../../core/review.ts';
import type { Goal } from '../../../core/solver.ts';
import type { ReviewTask } from '../../../host/tasks.ts';
import { learnFrom } from '../../progress/practice.ts';
import { runJob } from '../../search/jobs.ts';
import type { JobState } from '../../search/use-job.ts';

const REVIEW_MS = 4000;
const LONGER = 4;

interface Reviewing {
  readonly key: string;
  readonly ms: number;
  readonly state: Signal<Omit<JobState<Review>, 'thinkLonger'>>;
  readonly stopper: AbortController;
}

/**
 * The latest review. It belongs to no page: the result and the review then show the same figures, which two timed
 * searches would not give, and a game's mistakes are kept even if the player goes straight on to the next.
 */
let latest: Reviewing | undefined;

/** A level that was not won is judged by the win, as it has no stars without one. */
export const goalOf = (record?: AttemptRecord): Goal | undefined =>
  record?.origin.kind === 'course' && record.status !== 'won' ? 'clear' : undefined;

function reviewOf(game: Game, question: PlayedGame & GradeOptions, ms: number, record?: AttemptRecord): Reviewing {
  const key = JSON.stringify([game.id, question]);
  const known = latest?.key === key ? latest : undefined;
  if (known && known.ms >= ms && !known.state.peek().error) return known;
  latest?.stopper.abort();
  const [state, stopper] = [signal<Reviewing['state']['value']>({ isDone: false }), new AbortController()];
  const plan = known?.state.peek().answer?.par?.moves ?? record?.plan ?? record?.solution;
  const isOwn = record?.save.board === question.board && record.save.moves.join() === question.moves.join();
  runJob<ReviewTask>(
    { game: game.id, task: 'review', input: { ...question, plan } },
    {
      ms,
      signal: stopper.signal,
      onProgress: ({ best }) => {
        state.value = { answer: best, isDone: false };
      },
    },
  ).then(
    (answer) => {
      state.value = { answer, isDone: true };
      if (isOwn && !stopper.signal.aborted) learnFrom(game, record, answer, question.goal);
    },
    (error: unknown) => {
      state.value = { error, isDone: true };
    },
  );
  latest = { key, ms, state, stopper };
  return latest;
}

/** Reviews a game. Its attempt, if it has one, tells what it was played for and a good line from its start. */
export function useReview(game: Game, played: PlayedGame | undefined, record?: AttemptRecord): JobState<Review> {
  const question = played && { board: played.board, moves: played.moves, goal: goalOf(record) };
  const [ms, setMs] = useState(REVIEW_MS);
  const reviewing = useMemo(() => question && reviewOf(game, question, ms, record), [JSON.stringify(question), ms]);
  return { ...(reviewing?.state.value ?? { isDone: false }), thinkLonger: () => setMs((reviewing?.ms ?? ms) * LONGER) };
}
