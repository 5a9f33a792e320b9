import { expect, it } from 'vitest';
import { personalBest } from './best.ts';

const end = (won, score, turns = 5) => ({ won, score, turns, ms: 1000 });
const bestAfter = (others, now, measure) => personalBest({ others }, now, measure);

it('calls a result a new best only if it beats an earlier one, without help', () => {
  const earlier = [{ own: end(false, 50) }, { helped: end(true, 900) }];
  expect(bestAfter([], end(true, 70), 'score')).toEqual({ best: 70, isNew: false });
  expect(bestAfter(earlier, end(false, 70), 'score')).toEqual({ best: 70, isNew: true });
  expect(bestAfter(earlier, end(false, 50), 'score')).toEqual({ best: 50, isNew: false });
  expect(bestAfter(earlier, undefined, 'score')).toEqual({ best: 50, isNew: false });
});

it('counts the moves of wins alone', () => {
  expect(bestAfter([{ own: end(false, 0, 1) }], end(false, 0, 2), 'turns').best).toBeUndefined();
  expect(bestAfter([{ own: end(true, 0, 9) }], end(false, 0, 2), 'turns')).toEqual({ best: 9, isNew: false });
  expect(bestAfter([{ own: end(true, 0, 9) }], end(true, 0, 8), 'turns')).toEqual({ best: 8, isNew: true });
});

it('counts an earlier, better end of the same attempt', () => {
  const earlier = { others: [{ own: end(false, 50) }], own: end(false, 90) };
  expect(personalBest(earlier, end(false, 70), 'score')).toEqual({ best: 90, isNew: false });
  expect(personalBest(earlier, end(false, 90), 'score')).toEqual({ best: 90, isNew: true });
});
