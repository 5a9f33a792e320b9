import { readFile } from 'node:fs/promises';
import { registry } from '../src/games/registry.ts';
import { action, cell, expect, expectStatus, followHints, openPasted, table, test, walkTo } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });

const text = (page) => page.getByRole('textbox', { name: 'Board text' });
const verdict = (page) => page.getByRole('region', { name: 'What you have made' });
const brush = (page, value) => page.locator(`.editor-palette input[value="${value}"]`);

async function openEditor(page, game, board) {
  await page.goto(`./#/${game}/edit${board ? `?board=${encodeURIComponent(board)}` : ''}`);
  await text(page).waitFor();
}

test('a level made in the editor opens from its link in a fresh profile, and is played', async ({ page, browser }) => {
  const name = '<img src=x onerror=alert(1)> & "Ω"';
  await openEditor(page, 'samegame');
  await page.getByLabel('Width', { exact: true }).fill('3');
  await page.getByLabel('Height', { exact: true }).fill('2');
  await action(page, 'clear').click();
  await brush(page, '1').check();
  await cell(page, 0, 1).dragTo(cell(page, 2, 1));
  await brush(page, '4').check();
  await cell(page, 0, 0).click();
  await expect(verdict(page)).toContainText('Not solvable');
  await cell(page, 1, 0).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await expect(text(page)).toHaveValue(`game: samegame\nname: ${name}\n\n44.\n111\n`);
  await expect(verdict(page)).toContainText('Solvable. Par score: 1,001');
  await action(page, 'share').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const profile = await browser.newContext();
  const guest = await profile.newPage();
  await openPasted(guest, link);
  await expect(guest.getByText(name, { exact: true })).toBeVisible();
  await cell(guest, 0, 0).click();
  await cell(guest, 0, 1).click();
  await expectStatus(guest, 'won');
  await profile.close();
});

test('the keyboard alone paints, and the text and the board follow each other', async ({ page }) => {
  await openEditor(page, 'link', '. . .\n. . .');
  await walkTo(page, 0, 0);
  for (const key of ['Enter', 'ArrowRight', ']', 'Shift+ArrowRight', 'ArrowDown', '1', 'Home', '#']) {
    await page.keyboard.press(key);
  }
  await expect(text(page)).toHaveValue('game: link\n\n1 2 2\n# . 1\n');
  await page.keyboard.press('Control+z');
  await expect(text(page)).toHaveValue('game: link\n\n1 2 2\n. . 1\n');
  await page.getByLabel('Gravity').selectOption('left');
  await expect(text(page)).toHaveValue(/^game: link\ngravity: left\n/);

  await text(page).fill('1 1 2 2\n3 3 x 4');
  await expect(verdict(page)).toContainText('Line 2, column 5');
  await expect(page.locator('mark')).toHaveAttribute('data-line', '2');
  await cell(page, 0, 0).click();
  await expect(text(page)).toHaveValue('1 1 2 2\n3 3 x 4');
  await expectAccessible(page);
  await text(page).fill('1 1 2 2\n3 3 4 4');
  await expect(page.getByRole('gridcell')).toHaveCount(8);
  await expect(verdict(page)).toContainText('Par: 4 moves');

  await action(page, 'test-play').click();
  await table(page).waitFor();
  await followHints(page);
  await expectStatus(page, 'won');
  await page.getByRole('link', { name: 'Editor' }).first().click();
  await expect(text(page)).toHaveValue('1 1 2 2\n3 3 4 4');
  await action(page, 'undo').click();
  await expect(text(page)).not.toHaveValue('1 1 2 2\n3 3 4 4');
});

test('drafts outlast a reload, a link and a second tab', async ({ page, context }) => {
  await openEditor(page, 'samegame');
  await text(page).fill('name: First\n00');
  await action(page, 'keep').click();
  await page.reload();
  await expect(text(page)).toHaveValue('name: First\n00');

  const other = await context.newPage();
  await openEditor(other, 'samegame');
  await text(other).fill('name: There\n11');
  await text(page).fill('name: Here\n22');
  await openEditor(other, 'samegame', 'name: Linked\n33');
  await expect(text(other)).toHaveValue('name: Linked\n33');
  await cell(other, 0, 0).click();
  await other.close();

  await action(page, 'my-levels').click();
  await expect(page.locator('[data-list="kept"] h3')).toHaveText(['Here', 'There']);
  await expect(page.locator('[data-list="drafts"] h3')).toHaveText(['Linked']);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete “There”' }).click();
  await expect(page.locator('[data-list="kept"] h3')).toHaveText(['Here']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('heading', { name: 'There' }).click();
  await expect(text(page)).toHaveValue('name: There\n11');
});

test('a cleared level and a deleted one come back after a reload, and a strange address says so', async ({ page }) => {
  const board = 'name: Mine\n01\n01';
  await openEditor(page, 'samegame', board);
  await action(page, 'keep').click();
  await action(page, 'clear').click();
  await action(page, 'random').click();
  await page.reload();
  await page.getByText('Earlier versions').click();
  await action(page, 'revert').click();
  await expect(text(page)).toHaveValue(board);
  await expectAccessible(page);

  const address = page.url();
  await action(page, 'my-levels').click();
  await action(page, 'remove').click();
  await expect(page.locator('.toast')).toContainText('“Mine” is in the bin.');
  await page.reload();
  await page.getByText('Bin (1)').click();
  await page.getByRole('heading', { name: 'Mine' }).click();
  await expect(page.getByRole('alert')).toHaveText('This level is in the bin.');
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(text(page)).toHaveValue(board);

  await page.goto(`${address}x`);
  await expect(page.getByRole('alert')).toContainText('This level is not on this device.');
});

test('files open and download', async ({ page }) => {
  await openEditor(page, 'pentomino');
  const board = `My box\r\n${'#####\r\n'.repeat(3)}`;
  const chooser = page.waitForEvent('filechooser');
  await action(page, 'open-file').click();
  await (await chooser).setFiles([
    { name: 'huge.txt', mimeType: 'text/plain', buffer: Buffer.alloc(2 ** 20 + 1, '#') },
    { name: 'box.txt', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${board}`, 'utf16le') },
  ]);
  await expect(page.locator('.toast')).toContainText('huge.txt');
  await expect(verdict(page)).toContainText('28 solutions');
  const download = page.waitForEvent('download');
  await action(page, 'download').click();
  expect((await download).suggestedFilename()).toBe('pentomino-My-box.txt');
  expect(await readFile(await (await download).path(), 'utf8')).toBe(await text(page).inputValue());
});

for (const game of Object.keys(registry)) {
  test(`${game}: a random fill is assessed and can be played, on a small phone`, async ({ page }) => {
    await page.addInitScript(() => {
      Math.random = () => 0.25;
    });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 320, height: 480 });
    await openEditor(page, game);
    const starter = await text(page).inputValue();
    await action(page, 'random').click();
    await expect(text(page)).not.toHaveValue(starter);
    await expect(verdict(page)).toContainText(/Solvable|solution|%/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    if (game === 'match3') await expectAccessible(page);
    await action(page, 'test-play').click();
    await expectStatus(page, 'playing');
  });
}
