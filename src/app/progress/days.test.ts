import { describe, expect, it } from 'vitest';
import { monthAfter, monthBefore, resultsByDay, streaks, weeksOf } from './days.ts';
import { upgradeResult } from './upgrades.ts';

const WON = { won: true, score: 5, ms: 1, turns: 1 };
const LOST = { ...WON, won: false };
const game = (date, ends = { own: WON }, day = date) =>
  upgradeResult({ origin: { kind: 'daily', date }, at: 0, day, ...ends });

describe('the daily puzzle', () => {
  it('keeps a streak through today, and across months and years', () => {
    const days = resultsByDay(['2026-12-20', '2026-12-30', '2026-12-31', '2027-01-01'].map((date) => game(date)));
    expect(streaks(days, '2027-01-01')).toEqual({ current: 3, best: 3 });
    expect(streaks(days, '2027-01-02')).toEqual({ current: 3, best: 3 });
    expect(streaks(days, '2027-01-03')).toEqual({ current: 0, best: 3 });
  });

  it('does not let a late or unfinished game mend a streak', () => {
    const around = [game('2027-03-01'), game('2027-03-03')];
    for (const gap of [game('2027-03-02', { own: WON }, '2027-03-03'), game('2027-03-02', {})]) {
      expect(streaks(resultsByDay([...around, gap]), '2027-03-03')).toEqual({ current: 1, best: 1 });
    }
  });

  it('counts a puzzle that was begun on its day, and finished after a restart on the next', () => {
    const games = [game('2027-03-01', {}), game('2027-03-01', { own: WON }, '2027-03-02')];
    for (const order of [games, games.toReversed()]) expect(streaks(resultsByDay(order), '2027-03-02').current).toBe(1);
  });

  it('shows the player’s own result, unless only help won', () => {
    const shown = (...ends) => resultsByDay(ends.map((end) => game('2027-03-01', end))).get('2027-03-01');
    expect(shown({ own: WON }, { helped: WON })).toMatchObject({ outcome: { ...WON, helped: false } });
    expect(shown({ own: LOST }, { helped: WON })).toMatchObject({ outcome: { ...WON, helped: true } });
    expect(shown({ own: LOST, helped: LOST })).toMatchObject({ outcome: { ...LOST, helped: false } });
  });

  it('shows the figures of one finish, not the best of each', () => {
    const [high, quick] = [
      { ...WON, score: 9, turns: 30 },
      { ...WON, turns: 12 },
    ];
    const days = resultsByDay([high, quick].map((own) => game('2027-03-01', { own })));
    expect(days.get('2027-03-01').outcome).toEqual({ ...high, helped: false });
  });

  it('counts a puzzle that was won from a link on the evening before', () => {
    expect(streaks(resultsByDay([game('2027-03-02', { own: WON }, '2027-03-01')]), '2027-03-02').current).toBe(1);
  });

  it('lays a month out in weeks from the region’s first weekday', () => {
    expect(weeksOf('2027-02', 1).map(([first]) => first.slice(5))).toEqual(['02-01', '02-08', '02-15', '02-22']);
    const fromSunday = weeksOf('2027-02', 7).flat();
    expect([fromSunday[0], fromSunday.at(-1)]).toEqual(['2027-01-31', '2027-03-06']);
    expect([monthBefore('2027-01'), monthAfter('2027-02'), monthAfter('2027-12')]).toEqual([
      '2026-12',
      '2027-03',
      '2028-01',
    ]);
  });
});
