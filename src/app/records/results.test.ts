import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { readRecord } from '../storage/record.ts';
import { freshBrowser } from '../storage/testing/browser.ts';
import { localDay, recordResult, results } from './results.ts';
import { groupOf, tally } from './tally.ts';

const origin = { kind: 'free', preset: 'small' };
const saved = (id, change) => ({
  id,
  origin,
  save: { game: 'g' },
  status: 'playing',
  score: 0,
  elapsed: 0,
  helped: false,
  updated: 1000,
  ...change,
});
const stored = async () => tally((await results.list('g/')).map(({ value }) => value));

beforeEach(async () => {
  await results.transact('', (records) => records.clear());
});
freshBrowser();

describe('records', () => {
  it('count a game once, however often it is undone and finished', async () => {
    await recordResult(saved('a'), 1);
    await recordResult(saved('a', { status: 'over', score: 90, elapsed: 5 }), 3);
    await recordResult(saved('a', { status: 'won', score: 70, elapsed: 900 }), 8);
    await recordResult(saved('a', { status: 'won', score: 60, elapsed: 1200 }), 7);
    await recordResult(saved('b'), 1);
    expect(await stored()).toEqual({
      games: 2,
      wins: { own: 1, helped: 0 },
      best: { own: { won: true, score: 90, ms: 900, turns: 7 }, helped: undefined },
    });
  });

  it('keep what was reached with help apart', async () => {
    await recordResult(saved('a', { status: 'over', score: 10 }), 3);
    await recordResult(saved('a', { status: 'won', score: 999, helped: true }), 9);
    expect(await stored()).toMatchObject({
      games: 1,
      wins: { own: 0, helped: 1 },
      best: { own: { won: false, score: 10 }, helped: { won: true, score: 999 } },
    });
  });

  it('merge alike in any order, and any number of times', () => {
    const outcome = fc.record({ won: fc.boolean(), score: fc.integer(), ms: fc.nat(), turns: fc.nat() });
    const copy = fc
      .record({ at: fc.nat(), own: outcome, helped: outcome }, { requiredKeys: ['at'], noNullPrototype: true })
      .map((result) => ({ origin, day: String(result.at), ...result }));
    const { merge } = results.definition;
    fc.assert(
      fc.property(copy, copy, copy, (a, b, c) => {
        expect(merge(merge(a, b), c)).toEqual(merge(c, merge(b, a)));
        expect(merge(merge(a, b), b)).toEqual(merge(a, b));
      }),
    );
  });

  it('group by preset, and put the rest together by kind', () => {
    expect(groupOf(origin, ['small'])).toBe('preset:small');
    expect(groupOf(origin, ['large'])).toBe('custom');
    expect(groupOf({ ...origin, settings: {} }, ['small'])).toBe('custom');
    expect(groupOf({ kind: 'daily', date: '2027-01-01' }, [])).toBe('daily');
  });

  it('date a game by the local calendar', () => {
    expect(localDay(new Date(2027, 0, 5, 0, 0, 1).getTime())).toBe('2027-01-05');
    expect(localDay(new Date(2027, 0, 5, 23, 59, 59).getTime())).toBe('2027-01-05');
  });
});

it.each(['2030-02-30', 'yesterday', ''])('a daily result dated “%s” is damaged, and reaches no calendar', (date) => {
  const read = (date) =>
    readRecord(results.definition, {
      version: 1,
      value: { origin: { kind: 'daily', date }, at: 1, day: '2030-02-28' },
    });
  expect(read(date)).toEqual({ reason: 'damaged' });
  expect(read('2030-02-28')).toHaveProperty('value');
});
