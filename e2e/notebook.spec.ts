import { writeHenryXml } from '../src/games/pentomino/notebook/index.ts';
import { solutions } from '../src/games/pentomino/solver/index.ts';
import { HENRY, read, SOLVED } from '../src/games/pentomino/testing/puzzles.ts';
import { action, cell, expect, expectStatus, message, openBoard, stat, switchLightOn, test } from './support/app.ts';
import { downloadFrom, restore } from './support/keeping.ts';

const lines = (rows) => rows.replaceAll('|', '\n');
const SMALL = `board=${encodeURIComponent(lines('#####|#####|#####'))}`;
const [FIRST, MIRRORED, OTHER] = ['UUFFP|UFFPP|UUFPP', 'PFFUU|PPFFU|PPFUU', 'VVVNN|VNNNL|VLLLL'];
const names = (page) => page.locator('[data-entry] strong');

/** Taps each cell of a solution, piece by piece. */
async function copy(page, rows) {
  for (const { cells } of read(rows).placed)
    for (const index of cells) await cell(page, index % 5, Math.floor(index / 5)).dispatchEvent('click');
}

test('counts sheets, lists a duplicate, takes one back, and lets no number be shared', async ({ page }) => {
  await page.goto(`./#/pentomino/paper?${SMALL}`);
  const verdict = page.locator('[data-verdict]');
  await copy(page, FIRST);
  await expect(verdict).toHaveText('A new solution: no. 1!');
  await copy(page, FIRST);
  await expect(verdict).toHaveText('Your no. 2 repeats no. 1.');
  await copy(page, MIRRORED);
  await expect(verdict).toHaveText('Your no. 3 is a mirror image of no. 1.');
  await action(page, 'undo').click();
  await expect(page.locator('.toast')).toContainText('No. 3 was taken back.');
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/piece P/);
  await page.getByRole('button', { name: 'Clear' }).click();

  await page.getByLabel('Your number').fill('2');
  await copy(page, OTHER);
  await expect(page.locator('.pentomino-status')).toContainText('Another solution is no. 2.');
  await page.getByLabel('Your number').fill('138');
  await action(page, 'record').click();
  await expect(verdict).toHaveText('A new solution: no. 138!');
  await cell(page, 0, 0).dblclick();
  await expect(page.locator('.pentomino-paper path[fill="#fdf3d8"]')).toHaveAttribute('d', /^M/);

  await page.goto(`./#/pentomino/notebook?${SMALL}`);
  await expect(names(page)).toHaveText(['No. 1', 'No. 138']);
  await names(page).last().click();
  const number = page.getByLabel('Number on paper');
  await number.fill('1');
  await number.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Not changed: another solution is no. 1.');
  await number.fill('2');
  await number.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('another solution is no. 2.');
  await action(page, 'move-number').click();
  await expect(names(page)).toHaveText(['No. 1', 'No. 2']);
  await expect(page.locator('.pentomino-gallery')).not.toContainText('on paper also');
  await action(page, 'undo-number').click();
  await expect(names(page)).toHaveText(['No. 1', 'No. 138']);
  await expect(page.locator('.pentomino-gallery')).toContainText('on paper also 2');
});

test('opens a released notebook with its clash, which the player settles, and exports it', async ({ page }) => {
  const row = (rows, number, source, found) => ({
    collection: 'pentomino-solutions',
    key: `#####/#####/##### F,I,L,N,P,T,U,V,W,X,Y,Z flip ${rows.replaceAll('|', '/')}`,
    version: 1,
    value: { number, formerNumbers: [], repeats: [], found, source, notes: {} },
  });
  const records = [row(FIRST, '37', 'paper', 1), row(MIRRORED, '37', 'play', 2), row(OTHER, '37', 'paper', 3)];
  await page.goto('./#/settings');
  await restore(page, JSON.stringify({ format: 'tilebox-backup', version: 1, preferences: {}, records, setAside: [] }));
  await page.goto('./#/pentomino/notebook');
  await expect(names(page)).toHaveText(['No. 37', 'No. 37', 'Discovery 37']);
  await action(page, 'clashes').click();
  await action(page, 'keep-number').first().click();
  await expect(names(page)).toHaveText(['No. 37', 'Discovery 37', 'Discovery 38']);
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox').fill('No. 37');
  await expect(names(page)).toHaveText(['No. 37']);

  await action(page, 'export').click();
  const text = await downloadFrom(page, action(page, 'save-grids'));
  expect(text).toContain('serial: 38\nformerly: 37\n');
});

test('imports XML that is dropped on the home page, and keeps the gallery’s page', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('Pentominoes').first()).toBeVisible();
  await page.evaluate(
    (xml) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([xml], 'Solutions.xml'));
      dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    },
    writeHenryXml([...solutions(read(HENRY))].slice(0, 70)),
  );
  await expect(page.locator('[data-tally="invalid"] dd')).toHaveText('0');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Next page' }).first().click();
  await action(page, 'paper').click();
  await action(page, 'back').click();
  await expect(names(page).first()).toHaveText('Discovery 61');
});

test('a double tap places the last piece once and adds grids once, and a repeat has no confetti', async ({ page }) => {
  for (const [name, verdict, canvases] of [
    ['One', 'A new solution: discovery 1!', 1],
    ['Two', 'A repeat of discovery 1', 0],
  ] as const) {
    await openBoard(page, 'pentomino', lines(`name: ${name}|${SOLVED.replaceAll('X', '#')}`));
    await page.reload();
    await switchLightOn(page);
    await expect(stat(page, 'From here')).toHaveText('1');
    await page.locator('[data-piece="X"]').click();
    await cell(page, 4, 4).dblclick();
    await expect(message(page)).toContainText(verdict);
    await page.waitForFunction(() => document.querySelector('canvas') || document.getAnimations().length === 0);
    await expect(page.locator('canvas')).toHaveCount(canvases);
    await expectStatus(page, 'won');
  }
  await page.goto(`./#/pentomino/notebook?${SMALL}`);
  await action(page, 'import').click();
  await page.getByLabel('Or paste grids').fill(lines(`164: kitchen|${FIRST}`));
  await action(page, 'add-grids').dblclick();
  await expect(page.locator('[data-tally] dd')).toHaveText(['1', '0', '0', '0']);
  await expect(page.locator('[data-entry="164"]')).toContainText('kitchen');
  await action(page, 'undo-import').click();
  await expect(names(page)).toHaveCount(0);
});

test('opens the player’s own collection after a daily, named and drawn as it was', async ({ page }) => {
  await page.goto(`./#/pentomino/paper?board=${encodeURIComponent(lines('name: My bench|####.|#....'))}`);
  await copy(page, 'LLLL.|L....');
  await expect(page.locator('[data-verdict]')).toHaveText('A new solution: no. 1!');
  await page.goto('./#/pentomino/daily');
  await action(page, 'play-daily').click();
  await expect(stat(page, 'Found')).toContainText('0 of');
  await page.goto('./#/');
  await page.locator('a[href="#/pentomino/notebook"]').click();
  await expect(page.getByLabel('Board').locator(':checked')).toHaveText('My bench (1)');
  await expect(page).toHaveURL(new RegExp(encodeURIComponent('####.\n#....')));
});

test('offers today’s calendar, a level with one answer, and worksheets that print page by page', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 25, 12));
  await page.goto('./#/pentomino/calendar');
  await switchLightOn(page);
  await expect(stat(page, 'From here')).toHaveText('216');
  await expect(page.locator('circle + text')).toHaveText(['Jan', '25']);

  await page.goto('./#/pentomino/level/one-1');
  await expect(message(page)).toContainText('There is one answer.');
  await expect(stat(page, 'From here')).toHaveCount(0);

  await page.goto('./#/pentomino/print?source=5x6&count=4&seed=1');
  await expect(page.locator('.sheet-page.puzzles figure')).toHaveCount(4);
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(await page.locator('.sheet-page').count());
  }
});
