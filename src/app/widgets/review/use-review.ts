import { useMemo, useState } from 'preact/hooks';
import type { AttemptRecord } from '../../../attempt/record.ts';
import type { PlayedGame } from '../../../core/played.ts';
import type { Review } from '../../../core/review.ts';
import type { ReviewTask } from '../../../host/tasks.ts';
import { type JobState, useJob } from '../../search/use-job.ts';

const REVIEW_MS = 4000;
const LONGER = 4;

/** The result and the review show the same figures, which two timed searches would not give. */
let latest: { readonly key: string; readonly answer: Review } | undefined;

/** Reviews a game. Its attempt, if it has one, tells what it was played for and a good line from its start. */
export function useReview(game: string, played: PlayedGame | undefined, record?: AttemptRecord): JobState<Review> {
  // A level that was not won is judged by the win, as it has no stars without one.
  const goal = record?.origin.kind === 'course' && record.status !== 'won' ? 'clear' : undefined;
  const question = played && ({ board: played.board, moves: played.moves, goal } as const);
  const key = JSON.stringify([game, question]);
  const [factor, setFactor] = useState(1);
  const { known, plan } = useMemo(
    () => ({
      known: latest?.key === key && factor === 1 ? latest.answer : undefined,
      plan: (latest?.key === key && latest.answer.par?.moves) || (record?.plan ?? record?.solution),
    }),
    [key, factor],
  );
  const job = useJob<ReviewTask>(
    question && !known ? { game, task: 'review', input: { ...question, plan } } : undefined,
    { ms: REVIEW_MS * factor },
  );
  if (job.isDone && job.answer) latest = { key, answer: job.answer };
  return { ...(known ? { answer: known, isDone: true } : job), thinkLonger: () => setFactor(factor * LONGER) };
}
