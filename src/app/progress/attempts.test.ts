import { beforeEach, expect, it, vi } from 'vitest';
import { sitDown } from '../../attempt/testing/desk.ts';
import { tellOtherTabs } from '../storage/changes.ts';
import { direct, freshBrowser } from '../storage/testing/browser.ts';

beforeEach(freshBrowser);

/** A tab with a game open in it: a new one, or else the one that is stored. */
async function tabAt(record) {
  vi.resetModules();
  const [desk, { keeperOf }, { keyOf, listSaves, saves }] = await Promise.all([
    sitDown('samegame'),
    import('./attempts.ts'),
    import('./saves.ts'),
  ]);
  const { board, solution } = desk.game.deal({ seed: 1 });
  const attempt = record ? desk.open(record) : desk.deal(board);
  const keep = keeperOf(attempt);
  const act = (...moves) => {
    for (const move of moves) {
      if (move === 'undo') attempt.undo();
      else attempt.play(move);
      keep(attempt);
    }
    return saves.stored();
  };
  const lines = async () =>
    (await listSaves('samegame')).map(({ save }) => save.moves).sort((a, b) => a.length - b.length);
  const other = desk.game.legalMoves(attempt.state).find((move) => move !== solution[0]);
  return { start: attempt.record, key: keyOf(attempt.record), attempt, act, lines, ten: solution.slice(0, 10), other };
}

it('makes no branch of moves that the player undid and played differently', async () => {
  const { act, lines, ten, other } = await tabAt();
  await act(ten[0], ten[1]);
  await act('undo', 'undo', other);
  expect(await lines()).toEqual([[other]]);
});

it('keeps the moves of a tab that another has not heard from', async () => {
  const first = await tabAt();
  const [behind, apart] = [await tabAt(first.start), await tabAt(first.start)];
  await first.act(...first.ten);
  await behind.act(first.ten[0]);
  expect(await first.lines()).toEqual([first.ten]);
  await apart.act(first.other);
  expect(await first.lines()).toEqual([[first.other], first.ten]);
});

it('keeps both when two tabs move in the same instant', async () => {
  const first = await tabAt();
  const second = await tabAt(first.start);
  await Promise.all([first.act(...first.ten), second.act(first.other)]);
  expect(await first.lines()).toEqual([[first.other], first.ten]);
});

it('keeps ten moves when a tab on the previous release writes one over them', async () => {
  const { act, lines, ten, other, key, start } = await tabAt();
  await act(...ten);
  const old = (await sitDown('samegame', { at: '2027-03-02T12:00Z' })).open(start);
  old.play(other);
  // What that release does with a record that it cannot read.
  const record = await direct('get', 'records', ['saves', key]);
  await direct('put', 'set-aside', { collection: 'saves', key, reason: 'newer', record }, ['saves', key, '1']);
  await direct('put', 'records', { version: 2, stamp: record.stamp + 1, value: old.record }, ['saves', key]);
  tellOtherTabs('saves', [key]);
  await vi.waitFor(async () => expect(await lines()).toEqual([[other], ten]));
});
