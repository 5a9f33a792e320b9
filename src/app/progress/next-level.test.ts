import { beforeEach, expect, it, vi } from 'vitest';
import { begin } from '../../attempt/begin.ts';
import { samegame } from '../../games/samegame/index.ts';
import { freshBrowser } from '../storage/testing/browser.ts';

const LEVELS = ['a', 'b', 'c', 'd'].map((id) => ({ id, game: 'samegame', board: '11' }));

beforeEach(freshBrowser);

it.each([
  ['', undefined, 'a'],
  ['a', 'a', 'b'],
  ['a', 'c', 'c'],
  ['ac', 'c', 'd'],
  ['acd', 'd', 'b'],
  ['abcd', 'b', 'c'],
])('with “%s” won and %s played last, goes on with %s', async (won, last, next) => {
  vi.resetModules();
  const paths = ['./attempts.ts', './stars.ts', './next-level.ts'];
  const app = Object.assign({}, ...(await Promise.all(paths.map((path) => import(path)))));
  for (const id of won) await app.awardStars('samegame', id, 1, false);
  const begun = last && begin(app.contextOf({ game: samegame, terms: {} }), { kind: 'course', level: last }, LEVELS[0]);
  if (begun) await app.putInFront({ ...begun, played: 1 });
  expect((await app.placeIn({ levels: LEVELS })).current.id).toBe(next);
  expect((await app.placeIn({ levels: LEVELS, pack: { id: 'other' } })).current.id).toBe('a');
});
