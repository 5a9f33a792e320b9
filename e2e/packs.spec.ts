import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  action,
  cell,
  chooseFiles,
  copied,
  expect,
  expectStatus,
  followHints,
  openPasted,
  table,
  test,
} from './support/app.ts';
import { tourOf } from './support/tour.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });

const WORDS =
  'English,Italian\ncat,gatto\ndog,cane\nbird,uccello\n<b>fish</b>,pesce\nhorse,cavallo\n3×4,12\n猫,قطة\nmouse,topo\n';
const dot = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect x="1" y="1" width="7" height="7" rx="2" fill="${colour}"/></svg>`;
const level = (page, number) => page.locator(`[data-level="${number}"]`);

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), action(page, name).click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function openFile(page, name, content) {
  await page.goto('./#/');
  await action(page, 'open').click();
  await chooseFiles(page, action(page, 'open-file'), { [name]: content });
}

test('a list of words becomes a game, and a corrected version keeps a pupil’s stars', async ({ page, browser }) => {
  const { look, visit } = await tourOf(page);
  await visit('make');
  await openPasted(page, WORDS);
  await action(page, 'make-words').click();
  await page.getByLabel('4', { exact: true }).check();
  await page.getByLabel('Title', { exact: true }).fill('Animals');
  await page.reload();
  await expect(page.locator('.making [role="status"]')).toContainText('Pairs: 8. Levels: 2.');
  await look('words');
  await action(page, 'make').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Animals');
  await look('pack');
  await action(page, 'hand-out').click();
  await look('hand out');
  await action(page, 'copy-link').click();
  const first = await copied(page);
  expect(first).toMatch(/^tilebox:#\/pack\?p=/);

  const pupil = await (await browser.newContext({ reducedMotion: 'reduce' })).newPage();
  await openPasted(pupil, first);
  await level(pupil, 1).click();
  await expect(pupil.getByRole('gridcell', { name: /<b>fish<\/b>/ })).toHaveCount(1);
  await followHints(pupil);
  await action(pupil, 'next').click();
  await expect(pupil.locator('.heading p')).toHaveText('Level 2');

  await page.keyboard.press('Escape');
  await action(page, 'edit').click();
  await page.getByRole('textbox', { name: 'Pairs' }).fill(WORDS.replace('cane', 'cagnolino'));
  await action(page, 'make').click();
  await action(page, 'hand-out').click();
  await action(page, 'copy-link').click();
  await openPasted(pupil, await copied(page));
  await expect(pupil.locator('.toast')).toContainText('corrected version');
  await expect(level(pupil, 1)).toHaveAttribute('data-stars', '1');
  await openPasted(pupil, first);
  await expect(pupil.locator('.toast')).toContainText('later version');

  await action(pupil, 'remove').click();
  await expect(pupil.locator('.home > .pack-tiles')).toHaveCount(0);
  await pupil.getByText('Deleted packs (1)').click();
  await pupil.locator('[data-pack]').click();
  await action(pupil, 'restore').click();
  await expect(level(pupil, 1)).toHaveAttribute('data-stars', '1');
  await openPasted(pupil, first.slice(0, -30));
  await expect(pupil.getByRole('alert')).toContainText('damaged or was cut short');
  await pupil.context().close();
  await page.keyboard.press('Escape');
  await visit('', '[data-pack]');
});

test('pictures become a game that is one file, or a zip', async ({ page, browser }) => {
  const { look, open } = await tourOf(page);
  await open('make/samegame', '.well');
  await chooseFiles(page, action(page, 'add-pictures'), {
    'cherry.svg': dot('#d24'),
    'lime.svg': dot('#5c3'),
    'plum.svg': dot('#85d'),
  });
  await expect(page.locator('.well img')).toHaveCount(3);
  await look('pictures');
  await action(page, 'make').click();
  await level(page, 1).click();
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/cherry|lime|plum/);
  await page.goBack();
  await action(page, 'hand-out').click();
  const [html, zip] = [await download(page, 'save-page'), await download(page, 'save-zip')];

  const other = await (await browser.newContext({ reducedMotion: 'reduce' })).newPage();
  await other.goto(pathToFileURL(html).href);
  await level(other, 1).click();
  await followHints(other);
  await action(other, 'next').click();
  await other.reload();
  await expect(level(other, 1)).toHaveAttribute('data-stars', /[123]/);
  await openFile(other, 'game.zip', readFileSync(zip).subarray(0, 900));
  await expect(other.getByRole('alert')).toContainText('not a whole zip');
  await other.keyboard.press('Escape');
  await openFile(other, 'game.zip', readFileSync(zip));
  await level(other, 8).click();
  await expect(cell(other, 0, 0)).toHaveAccessibleName(/cherry|lime|plum/);
  await other.context().close();
});

test('kept levels are put in order without hints, and one that cannot be won is refused', async ({ page }) => {
  const { look, open } = await tourOf(page);
  for (const board of ['name: Pair\n\n11', 'name: Dead\n\n1121', 'name: Three\n\n222']) {
    await open(`samegame/edit?board=${encodeURIComponent(board)}`);
    await action(page, 'keep').click();
    await expect(page.locator('.toast')).toContainText('Kept');
  }
  await open('samegame/my-levels');
  await action(page, 'make-pack').click();
  await action(page, 'add-all').click();
  await action(page, 'up').last().click();
  await page.getByLabel('A lesson').first().fill('Tap them.');
  await page.getByLabel('No', { exact: true }).check();
  await action(page, 'make').click();
  await expect(page.getByRole('alert')).toHaveText('#3: This level cannot be won.');
  await look('levels');
  await action(page, 'remove').last().click();
  await action(page, 'make').click();
  await expect(page.locator('.stop-title')).toHaveText(['Pair', 'Three']);
  await action(page, 'continue').click();
  await expect(page.locator('.message')).toHaveText('Tap them.');
  await expect(action(page, 'hint')).toHaveCount(0);
  await action(page, 'menu').click();
  await action(page, 'restart').waitFor();
  await expect(action(page, 'watch')).toHaveCount(0);
});

test('a text of several boards opens as a pack, and its pentominoes print', async ({ page }) => {
  await openPasted(page, 'game: pentomino\n\n#####\n\ngame: pentomino\n\n#####\n#####\n#####');
  await action(page, 'open-pack').click();
  await level(page, 2).click();
  await expectStatus(page, 'playing');
  await page.goBack();
  await action(page, 'hand-out').click();
  await action(page, 'print').click();
  await expect(page.locator('.worksheet-pages')).toContainText('My boards');
  await openPasted(page, 'game: link\n\n1 1\n\ngame: samegame\n\n22');
  await level(page, 2).click();
  await expect(table(page)).toBeVisible();
  await expect(page).toHaveURL(/#\/samegame\/level\//);
});
