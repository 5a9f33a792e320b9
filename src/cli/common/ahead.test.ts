import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { workAhead } from './ahead.ts';

test('each item is worked on once, side by side, and nothing runs between two answers', async () => {
  const items = [...Array(200).keys()];
  const begun: number[] = [];
  let [busy, mostBusy] = [0, 0];
  const answerAt = workAhead(items, 3, async (item) => {
    begun.push(item);
    mostBusy = Math.max(mostBusy, ++busy);
    await setTimeout(item % 3);
    busy--;
    if (item === 7) throw new Error('Bad board.');
    return item * 2;
  });
  for (const item of items) expect([await answerAt(item), busy]).toEqual([item === 7 ? undefined : item * 2, 0]);
  expect([begun, mostBusy]).toEqual([items, 3]);
});
