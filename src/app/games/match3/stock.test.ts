import { beforeEach, expect, it, vi } from 'vitest';
import { freshBrowser } from '../../storage/testing/browser.ts';

beforeEach(freshBrowser);

async function openTab() {
  vi.resetModules();
  const tab = { ...(await import('./stock.ts')), ...(await import('../../progress/stars.ts')) };
  await tab.readStock();
  return tab;
}

const attempt = (id, ...moves) => ({ id, save: { moves } });

it('tells of a booster as it is earned, and lets only one of two tabs spend it', async () => {
  const first = await openTab();
  first.awardStars('match3', '1', 2, false);
  expect(await first.noteWin('a')).toBeUndefined();
  first.awardStars('match3', '2', 1, false);
  expect(await first.noteWin('b')).toBe('hammer');
  const second = await openTab();
  const taken = await Promise.all([first.takeFor(attempt('c'), 'hammer'), second.takeFor(attempt('d'), 'hammer')]);
  expect(taken.toSorted()).toEqual([false, true]);
});

it('lets an attempt use again what it has undone', async () => {
  const tab = await openTab();
  await tab.awardStars('match3', '1', 3, false);
  await tab.readStock();
  await tab.takeFor(attempt('a'), 'hammer');
  await tab.readStock();
  expect([attempt('a', 'hammer:0,0'), attempt('a'), attempt('b')].map((user) => tab.countFor(user, 'hammer'))).toEqual([
    0, 1, 0,
  ]);
  expect(await tab.takeFor(attempt('a'), 'hammer')).toBe(true);
});
