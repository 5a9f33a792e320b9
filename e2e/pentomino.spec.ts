import { readFileSync } from 'node:fs';
import { writeHenryXml } from '../src/games/pentomino/notebook/index.ts';
import { EXAMPLE, mirrorOf, read, SOLVED } from '../src/games/pentomino/testing/puzzles.ts';
import {
  action,
  cell,
  clickCell,
  expect,
  expectStatus,
  followHints,
  message,
  openBoard,
  openGame,
  stat,
  switchLightOn,
  test,
  walkTo,
} from './support/app.ts';
import { button } from './support/keeping.ts';

const lines = (rows) => rows.replaceAll('|', '\n');
const open = (page, rows) => openBoard(page, 'pentomino', lines(rows));
const slot = (page, letter) => page.locator(`[data-piece="${letter}"]`);
const entries = (page) => page.locator('[data-entry]');

async function middleOf(locator) {
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2] as const;
}

async function carry(page, from, ...path) {
  await page.mouse.move(...(await middleOf(from)));
  await page.mouse.down();
  for (const to of path) await page.mouse.move(...(await middleOf(to)), { steps: 2 });
}

/** Opens a solution without its X, and puts that in. */
async function finish(page, rows) {
  await open(page, rows.replaceAll('X', '#'));
  await slot(page, 'X').click();
  await clickCell(page, 4, 4);
  await expectStatus(page, 'won');
}

async function importFile(page, name, text) {
  const chooser = page.waitForEvent('filechooser');
  await action(page, 'choose-file').click();
  await (await chooser).setFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(text) });
  await expect(page.getByRole('heading', { name })).toBeVisible();
}

async function download(page, locator) {
  const saved = page.waitForEvent('download');
  await locator.click();
  return readFileSync(await (await saved).path(), 'utf8');
}

test('is played to its end by dragging, tapping, turning and flipping', async ({ page }) => {
  // UUFFP / UFFPP / UUFPP
  await open(page, '#####|#####|#####');
  await carry(page, slot(page, 'F'), cell(page, 2, 1));
  await expect(page.locator('.pentomino-carried')).toBeVisible();
  await expect(page.locator('.pentomino-preview path')).toHaveAttribute('stroke', '#fff');
  await page.mouse.up();
  await expect(cell(page, 3, 0)).toHaveAccessibleName(/piece F/);

  await slot(page, 'U').click();
  await clickCell(page, 0, 1);
  await expect(message(page)).toContainText('U does not fit');
  await action(page, 'turn').click();
  await clickCell(page, 0, 1);

  await carry(page, cell(page, 0, 1), cell(page, 1, 1), action(page, 'undo'));
  await page.mouse.up();
  await expect(cell(page, 0, 1)).toHaveAccessibleName(/empty/);
  await clickCell(page, 0, 0);

  await slot(page, 'P').click();
  await slot(page, 'P').click();
  await slot(page, 'P').click();
  await action(page, 'flip').click();
  await action(page, 'flip').click();
  await clickCell(page, 4, 2);
  await expectStatus(page, 'won');
  await expect(message(page)).toContainText('A new solution: discovery 1!');
  await expect(stat(page, 'Found')).toHaveText('1 of 7');
  await expect(stat(page, 'With mirrors')).toHaveText('1 of 28');

  await clickCell(page, 4, 2);
  await expectStatus(page, 'playing');
  await switchLightOn(page);
  await expect(stat(page, 'From here')).toHaveText('1');
  await expect(stat(page, 'New')).toHaveText('0');
});

test('is played to its end by keyboard', async ({ page }) => {
  // PFFUU / PPFFU / PPFUU
  await open(page, '#####|#####|#####');
  for (const [keys, x] of [
    ['fe', 2],
    ['urrr', 4],
    ['prre', 0],
  ] as const) {
    await page.keyboard.type(keys);
    await walkTo(page, x, 1);
    await page.keyboard.press('Enter');
  }
  await expectStatus(page, 'won');
});

test('counts the solutions ahead, and hints lift a piece from a dead end and then win', async ({ page }) => {
  await open(page, EXAMPLE);
  await switchLightOn(page);
  await expect(stat(page, 'From here')).toHaveText('31');
  await slot(page, 'X').click();
  await clickCell(page, 1, 1);
  await expect(stat(page, 'From here')).toHaveText('0');
  await action(page, 'hint').click();
  await expect(message(page)).toContainText('dead end: lift X');
  expect(await followHints(page)).toBe(8);
  await expect(message(page)).toContainText('discovery 1');

  await openGame(page, 'pentomino');
  await expect(stat(page, 'From here')).toHaveText('888');
  await expect(stat(page, 'New')).toHaveText('443');
  expect(await followHints(page)).toBe(9);
  await expect(message(page)).toContainText('A new solution: discovery 2!');
  await page.goto('./#/pentomino/notebook');
  await expect(entries(page)).toContainText(['with hints', 'with hints']);
});

test('tells a repeat and a mirror image, and records no board that was only shown', async ({ page }) => {
  await open(page, SOLVED);
  await expect(stat(page, 'With mirrors')).toHaveText('0 of 888');
  await finish(page, SOLVED);
  await expect(message(page)).toContainText('A new solution: discovery 1!');
  await finish(page, `name: Again|${SOLVED}|.........`);
  await expect(message(page)).toContainText(/A repeat of discovery 1.*Found on \d/);
  await finish(page, mirrorOf(SOLVED));
  await expect(message(page)).toContainText('A mirror image of discovery 1');
  await page.reload();
  await expect(page.locator('.pentomino-pair figure')).toHaveCount(2);
  await expect(stat(page, 'Found')).toHaveText('1 of 444');
  await expect(stat(page, 'With mirrors')).toHaveText('2 of 888');
});

test('the notebook imports, filters, notes, colours, deletes, prints and exports', async ({ page, context }) => {
  const [plain, mirrored] = [SOLVED, mirrorOf(SOLVED)].map((rows) => read(rows).placed);
  const xml = writeHenryXml([plain, plain, plain, mirrored]).replace('X="2"', 'X="30"');
  await page.goto('./#/pentomino/notebook');
  await action(page, 'import').click();
  await importFile(page, 'cut.xml', xml.slice(0, -100));
  await expect(page.locator('.pentomino-report')).toContainText(/Line \d+.*cut short\. Nothing was changed/);
  await expect(entries(page)).toHaveCount(0);
  await importFile(page, 'mine.xml', xml);
  await expect(page.locator('[data-tally] dd')).toHaveText(['1', '1', '1', '1']);
  await expect(page.locator('.pentomino-report li')).toContainText([
    'Entry 1 is invalid',
    'Entry 3 repeats discovery 1',
    'Entry 4 is a mirror',
  ]);
  await page.keyboard.press('Escape');

  await page.locator('[data-left-over="W"]').click();
  await expect(entries(page)).toHaveCount(2);
  await page.locator('[data-left-over="X"]').click();
  await expect(entries(page)).toHaveCount(0);
  await page.locator('[data-left-over="X"]').click();

  await action(page, 'colours').click();
  await page.getByLabel('Colour of X').fill('#123456');
  await page.keyboard.press('Escape');

  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await entries(tab).first().click();
  await page.getByLabel('Note', { exact: true }).fill('<b>one</b>');
  await other.getByLabel('Note', { exact: true }).fill('two');
  await expect(entries(page).first()).toContainText(/<b>one<\/b>\s+two/);
  await other.close();
  expect(await download(page, button(page, 'Save as SVG'))).toContain('#123456');
  await button(page, 'Delete').click();
  await expect(entries(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await page.reload();
  await expect(entries(page)).toContainText(['two', 'mirror of discovery 1']);

  await action(page, 'export').click();
  await expect(page.getByRole('dialog')).toContainText('XML leaves out notes and dates');
  expect(await download(page, action(page, 'save-xml'))).toBe(writeHenryXml([plain, mirrored]));
  await page.keyboard.press('Escape');

  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('path[fill="#123456"]:visible')).toHaveCount(2);
  await expect(page.locator('button:visible')).toHaveCount(0);
});

test('copies from paper by tracing and pasting, with the player’s own numbers', async ({ page }) => {
  await page.goto(`./#/pentomino/paper?board=${encodeURIComponent(lines('#####|#####|#####'))}`);
  await page.getByLabel('Your number').fill('37');
  const trace = async (...cells) => {
    await carry(page, ...cells.map((xy) => cell(page, Number(xy[0]), Number(xy[1]))));
    await page.mouse.up();
  };
  await trace('10', '00', '02', '12');
  await page.reload();
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/piece U/);
  await trace('30', '20', '21', '11', '21', '22');
  for (const xy of ['40', '31', '41', '32', '42']) await clickCell(page, Number(xy[0]), Number(xy[1]));
  await expect(page.locator('[data-verdict]')).toHaveText('A new solution: no. 37!');
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/empty/);
  await expect(page.getByLabel('Your number')).toHaveValue('38');

  await action(page, 'paste').click();
  await page.getByLabel('Or paste grids').fill(lines('38|UUFFP|UFFPP|UUFPP||No. 39|PFFUU|PPFFU|PPFUU'));
  await action(page, 'add-grids').click();
  await expect(page.locator('[data-tally] dd')).toHaveText(['0', '1', '1', '0']);
  await page.keyboard.press('Escape');
  await action(page, 'duplicates').click();
  await expect(page.getByRole('listitem')).toHaveText([
    'Your no. 38 repeats no. 37.',
    'Your no. 39 is a mirror image of no. 37.',
  ]);
});
