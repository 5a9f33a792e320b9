import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { Turn } from '../../tools/browser/scripted-game.ts';
import { expectScore } from './app.ts';

export const notice = (page: Page, kind: string): Locator => page.locator(`[data-notice="${kind}"]`);

export const button = (page: Page | Locator, name: string): Locator => page.getByRole('button', { name, exact: true });

export async function playTurns(page: Page, turns: readonly Turn[]): Promise<void> {
  for (const { taps, score } of turns) {
    for (const tap of taps) await page.locator(tap).click();
    await expectScore(page, score);
  }
}

/** The spoken name of every cell, which together tell the position. */
export const cellNames = (page: Page): Promise<(string | null)[]> =>
  page.getByRole('gridcell').evaluateAll(async (cells) => {
    // Cells are renamed after the frame that shows a move.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return cells.map((cell) => cell.ariaLabel);
  });

/** Every record of a collection as IndexedDB holds it. With `replacement`, each is then overwritten by that. */
export function storedRecords(page: Page, collection: string, replacement?: unknown) {
  return page.evaluate(
    async ([collection, replacement]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('tilebox'));
      const store = database.transaction('records', 'readwrite').objectStore('records');
      const range = IDBKeyRange.bound([collection], [collection, []]);
      const [keys, records] = await Promise.all([done(store.getAllKeys(range)), done(store.getAll(range))]);
      if (replacement) await Promise.all(keys.map((key) => done(store.put(replacement, key))));
      database.close();
      return records.map((record, i) => ({ key: keys[i][1], ...record }));
    },
    [collection, replacement],
  );
}

/** Clicks a button that saves a file, and gives the file's text. */
export async function downloadFrom(page: Page, control: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Restores a backup on the settings page. */
export async function restore(page: Page, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Restore').click()]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}
