import sharp from 'sharp';
import { readBoard } from '../src/core/game.ts';
import { link } from '../src/games/link/index.ts';
import { match3 } from '../src/games/match3/index.ts';
import { action, chooseFiles, expect, table, test } from './support/app.ts';
import { tourOf } from './support/tour.ts';

test.use({ reducedMotion: 'reduce' });

const HUES = { y: 50, p: 280, r: 0, b: 215, g: 120, k: 320 };
const rowsOf = (board) =>
  board
    .trim()
    .split('\n\n')[1]
    .split('\n')
    .map((row) => row.trim().split(/ +/));

function tileOf(cell) {
  if (cell in HUES) return `<circle cx="30" cy="30" r="25" fill="hsl(${HUES[cell]},80%,55%)" stroke="#222"/>`;
  const turn = `transform="rotate(${cell * 23} 30 30)" fill="hsl(${cell * 47},70%,40%)"`;
  return `<rect x="2" y="2" width="56" height="56" rx="6" fill="#fdf6e3"/><path d="M30 9L${42 + (cell % 3) * 4} 46H${10 + (cell % 4) * 4}z" ${turn}/>`;
}

/** A phone's screen with a board on it. */
function pictureOf(rows) {
  const tiles = rows.flatMap((row, y) =>
    row.map((cell, x) =>
      cell === '.' ? '' : `<g transform="translate(${40 + 60 * x} ${260 + 60 * y})">${tileOf(cell)}</g>`,
    ),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="560" height="1000"><path d="M0 0h560v1000H0z" fill="#245"/><path d="M0 0h560v90H0z" fill="#123"/>${tiles.join('')}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

async function pastePicture(page, picture) {
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.png'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...picture],
  );
}

const status = (page) => page.locator('.workbench-verdict');

test('a pasted screenshot is checked, followed in its own tiles, and carried on by a later one', async ({ page }) => {
  const { look, visit } = await tourOf(page);
  await visit('screenshot');
  const rows = rowsOf(link.deal({ settings: { size: '8x6', kinds: 12 }, seed: 1 }).board);
  await page.goto('./#/');
  await action(page, 'open').waitFor();
  await pastePicture(page, await pictureOf(rows));
  await expect(status(page)).toContainText('8×6, kinds: 12.');

  const cells = page.locator('[data-cell]');
  await cells.first().click();
  await look('check');
  await page.locator('[data-meaning="2"]').click();
  await expect(status(page)).toContainText('without a partner: 1, 2.');
  await expect(action(page, 'follow')).toBeDisabled();
  await action(page, 'undo').click();
  await cells.first().click();
  await page.getByLabel('All 4 like it').check();
  await page.locator('[data-meaning="2"]').click();
  await expect(status(page)).toContainText('kinds: 11.');
  await page.getByLabel('Gravity').selectOption('down');

  await action(page, 'follow').click();
  await expect(status(page)).toHaveText('These 24 moves win.');
  await action(page, 'step').click();
  await expect(page.locator('[data-stop]')).toContainText('2 of 24');
  const step = await page.locator('[data-stop]').textContent();
  await page.reload();
  await expect(page.locator('[data-stop]')).toHaveText(step);
  await expect(page.locator('pattern')).toHaveCount(11);
  await look('follow');

  const gone = new Set(rows[0]);
  const later = rows.map((row, y) => row.map((cell) => (y === 0 || gone.has(cell) ? '.' : cell)));
  await chooseFiles(page, action(page, 'new-picture'), { 'later.png': await pictureOf(later) });
  await expect(status(page)).toContainText(`8×6, kinds: ${12 - gone.size}.`);
  await expect(page.getByLabel('Gravity')).toHaveValue('down');
});

test('a match-3 picture gets one move and no promise, and its grid can be laid by hand', async ({ page }) => {
  const { look, open } = await tourOf(page);
  const start = match3.deal({ preset: 'endless', settings: { size: '8x8', colours: 5 }, seed: 1 }).board;
  const { cells } = readBoard(match3, start);
  const rows = Array.from({ length: 8 }, (_, y) => cells.slice(8 * y, 8 * y + 8));
  await open('screenshot');
  await chooseFiles(page, action(page, 'choose-picture'), { 'cut.png': (await pictureOf(rows)).subarray(0, 12) });
  await expect(page.getByRole('alert')).toContainText('damaged');
  await chooseFiles(page, action(page, 'choose-picture'), { 'none.png': await pictureOf([]) });
  await expect(page.getByRole('alert')).toContainText('No board');
  await chooseFiles(page, action(page, 'choose-picture'), { 'shot.png': await pictureOf(rows) });
  await expect(status(page)).toContainText('8×8, kinds: 5.');

  await action(page, 'grid').click();
  await look('grid');
  const [corner, grid] = [
    await page.locator('[data-corner="bottom-right"]').boundingBox(),
    await page.locator('.shot-grid').boundingBox(),
  ];
  await page.mouse.move(corner.x + 22, corner.y + 22);
  await page.mouse.down();
  await page.mouse.move(corner.x + 22, corner.y + 22 - grid.height / 8);
  await page.mouse.up();
  await page.getByLabel('Remove a row').click();
  await action(page, 'read-grid').click();
  await expect(status(page)).toContainText('8×7, kinds: 5.');
  await action(page, 'follow').click();
  await expect(status(page)).toContainText('take a new screenshot');
  await expect(action(page, 'step')).toHaveCount(0);
  await look('one move');
  await action(page, 'play-on').click();
  await expect(table(page)).toHaveAttribute('data-helped', 'false');
  await expect(page.locator('pattern[id^="picture"]')).toHaveCount(5);
});
