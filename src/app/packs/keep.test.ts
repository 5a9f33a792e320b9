import { beforeEach, expect, it, vi } from 'vitest';
import { freshBrowser } from '../storage/testing/browser.ts';

beforeEach(freshBrowser);

async function startApp() {
  vi.resetModules();
  return {
    ...(await import('./keep.ts')),
    ...(await import('../progress/packs.ts')),
    ...(await import('../progress/stars.ts')),
  };
}

const packOf = (levels) => ({
  version: 1,
  id: 'week',
  title: 'Week',
  hints: true,
  levels: Object.entries(levels).map(([id, cells]) => ({
    id,
    game: 'samegame',
    board: `game: samegame\n\n${cells}\n`,
  })),
});

it('carries stars to a renamed level, and does not go back to an earlier version unasked', async () => {
  const app = await startApp();
  const [first, second] = [packOf({ a: '11', b: '22' }), packOf({ renamed: '11', b: '222' })];
  expect(await app.keepPack(first)).toEqual({ id: 'week', news: 'new' });
  await app.awardStars('pack/week', 'a', 3, false);
  expect(await app.keepPack(second)).toEqual({ id: 'week', news: 'corrected', before: first });
  expect((await app.winningsIn('pack/week')).get('renamed')).toEqual({ stars: 3, isHelped: false });
  expect([(await app.keepPack(second)).news, (await app.keepPack(first)).news]).toEqual(['same', 'earlier']);
  expect(await app.loadPack('week')).toEqual(second);
  await app.keepPack(first, 'week');
  expect(await app.loadPack('week')).toEqual(first);
});

it('keeps apart two packs that only share a title', async () => {
  const app = await startApp();
  await app.keepPack(packOf({ a: '11' }));
  const { id, news } = await app.keepPack(packOf({ z: '33' }));
  expect([news, (await app.loadPack('week')).levels[0].id, (await app.loadPack(id)).levels[0].id]).toEqual([
    'new',
    'a',
    'z',
  ]);
  expect((await app.keepPack(packOf({ z: '333' }))).id).toBe(id);
});
