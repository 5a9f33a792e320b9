import type { Page } from '@playwright/test';
import { readBoard, writeBoard } from '../src/core/index.ts';
import { games } from '../src/games/index.ts';
import { clean, FORMS, SAMPLES } from '../test/support/forms.ts';
import { action, expect, table, test } from './support/app.ts';

// The unit tests read every form in every game. These are the forms that the way in could spoil, whatever the game:
// encodings, line ends and tabs.
const PASTED = ['a byte-order mark', 'a sheet with tabs', 'a sheet with a title and a comment'];
const IMPORTED = ['UTF-16BE', 'a sheet saved as Unicode text'];

test.use({ reducedMotion: 'reduce' });

async function openPasteBox(page: Page) {
  await page.goto('./#/');
  await action(page, 'open').click();
}

async function paste(page: Page, text: string) {
  await page.locator('textarea').fill(text);
  await action(page, 'open-text').click();
}

async function importFile(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await action(page, 'open-file').click();
  await (await chooser).setFiles({ name: 'board.csv', mimeType: 'text/csv', buffer });
}

test('each game opens alike from lenient text, pasted or in a file', async ({ page }) => {
  const forms = [...PASTED, ...IMPORTED];
  for (let turn = 0; turn < Math.max(forms.length, SAMPLES.length); turn++) {
    const [form, sample] = [forms[turn % forms.length], SAMPLES[turn % SAMPLES.length]];
    const game = games.find(({ id }) => id === sample.game);
    const canonical = (text) => writeBoard(game, readBoard(game, text));
    await openPasteBox(page);
    const content = FORMS[form](sample);
    await (PASTED.includes(form) ? paste(page, content) : importFile(page, Buffer.from(content)));
    await table(page).waitFor();
    const opened = new URLSearchParams(page.url().split('?')[1]).get('board');
    expect(canonical(opened), `${sample.game}, ${form}`).toBe(canonical(clean(sample)));
    await expect(page.getByRole('gridcell').first()).toBeVisible();
  }
});

test('input past a limit is refused by name: a file, a board in a link, and moves in a link', async ({ page }) => {
  await openPasteBox(page);
  await importFile(page, Buffer.alloc(2 ** 20 + 1, '1'));
  await expect(page.getByText(/board\.csv.* 1 MB/)).toBeVisible();
  for (const query of [`board=${'1'.repeat(2 ** 20 + 1)}`, `board=11&moves=${'0,0+'.repeat(2 ** 18 + 1)}`]) {
    await page.goto('about:blank');
    await page.goto(`./#/samegame?${query}`);
    await expect(page.getByText(/limit of 1 MB/)).toBeVisible();
  }
});
