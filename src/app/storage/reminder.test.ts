import { beforeEach, expect, it, vi } from 'vitest';
import { freshBrowser, openTab, words } from './testing/browser.ts';

beforeEach(freshBrowser);

const visit = async (definition = words) => ({ ...(await openTab(definition)), ...(await import('./reminder.ts')) });

it('is due after ten records of any collection, however they were written, across visits', async () => {
  const first = await visit();
  for (const key of 'aaabc') first.collection.put(key, ['x']);
  first.collection.remove('gone');
  await first.collection.update('d', () => []);
  const { collection, isBackupDue, countAtRisk, isBehind, resetReminder } = await visit({ ...words, name: 'later' });
  await collection.transact('', (records) => [...'abcde'].map((key) => records.set(key, [])));
  expect([countAtRisk.value, isBackupDue.value]).toEqual([9, false]);
  collection.put('f', []);
  expect(isBackupDue.value).toBe(true);
  resetReminder(true);
  expect([isBackupDue.value, isBehind.value]).toEqual([false, true]);
});

it('is behind at the first change of any kind, and never for reading', async () => {
  const { collection, countAtRisk, isBehind } = await visit({ ...words, isIncidental: true });
  await collection.transact('', (records) => records.size);
  expect(isBehind.value).toBe(false);
  collection.put('a', []);
  expect([isBehind.value, countAtRisk.value]).toEqual([true, 0]);
});

it('is due for one record that has waited a week', async () => {
  (await visit()).collection.put('a', []);
  expect((await visit()).isBackupDue.value).toBe(false);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * 86_400_000);
  expect((await visit()).isBackupDue.value).toBe(true);
});

it('goes on from the count of an earlier release', async () => {
  localStorage.setItem('tilebox:solutions-since-backup', '9');
  const { collection, isBackupDue } = await visit();
  collection.put('a', []);
  expect(isBackupDue.value).toBe(true);
});
