import { scriptGame } from '../tools/browser/scripted-game.ts';
import {
  action,
  cell,
  expect,
  expectScore,
  expectStatus,
  hintTo,
  openBoard,
  openGame,
  table,
  test,
} from './support/app.ts';
import { storedRecords } from './support/keeping.ts';

test.use({ reducedMotion: 'reduce', hasTouch: true, viewport: { width: 390, height: 700 } });

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
};

/** Touches with their own time stamps, so that a busy machine does not change what they mean. */
async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  let now = 0;
  const send = (type, points, afterMs) => {
    now += afterMs;
    const touchPoints = points.map(({ x, y }) => ({ x, y }));
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now / 1000 });
  };
  return async (path, gapMs = 1000) => {
    if (gapMs >= 1000) now = Math.max(now, Date.now() - gapMs);
    await send('touchStart', path.slice(0, 1), gapMs);
    for (const point of path.slice(1)) await send('touchMove', [point], 8);
    await send('touchEnd', [], 8);
  };
}

async function dragBy(page, locator, pixels) {
  const { x, y } = await middleOf(locator);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + pixels, y, { steps: 2 });
  await page.mouse.up();
}

const movesIn = async (page) => (await storedRecords(page, 'saves'))[0].value.save.moves;

test('a double tap does what one does, while quick taps on a board, Undo and a stepper all count', async ({ page }) => {
  const touch = await finger(page);
  async function tapQuickly(locator, times) {
    const point = await middleOf(locator);
    for (let i = 0; i < times; i++) await touch([point], i === 0 ? 1000 : 120);
  }
  await openBoard(page, 'samegame', '33\n22\n11\n00\n44');
  await cell(page, 0, 4).dblclick();
  await expect.poll(() => movesIn(page)).toHaveLength(1);
  await tapQuickly(cell(page, 0, 4), 3);
  await expect.poll(() => movesIn(page)).toHaveLength(4);
  await action(page, 'undo').dblclick();
  await tapQuickly(action(page, 'undo'), 2);
  await expect.poll(() => movesIn(page)).toHaveLength(0);
  // The second would land beside the sheet, and close it.
  await tapQuickly(action(page, 'menu'), 2);
  await expect(page.getByRole('dialog')).toBeVisible();

  await openBoard(page, 'link', '1 1 2 2');
  await tapQuickly(cell(page, 0, 0), 2);
  await cell(page, 1, 0).dblclick();
  await expect(action(page, 'undo')).toBeEnabled();

  for (const name of ['One', 'Two']) {
    await page.goto(`./#/samegame/edit?board=${encodeURIComponent(`name: ${name}\n00`)}`);
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue(name);
    await action(page, 'keep').dblclick();
    await expect(action(page, 'keep')).toHaveAttribute('aria-pressed', 'true');
  }
  await page.getByRole('button', { name: 'Add a column' }).dblclick();
  await expect(page.getByLabel('Width', { exact: true })).toHaveValue('4');
  await action(page, 'my-levels').click();
  await action(page, 'remove').first().dblclick({ delay: 60 });
  await expect(page.locator('[data-list="bin"] summary')).toHaveText('Bin (1)');
  await expect(page.locator('[data-list="kept"] h3')).toHaveText(['One']);
});

test('a double click on the last pentomino leaves it placed, and a click that slips lifts one', async ({ page }) => {
  const { hash, turns } = await scriptGame('pentomino', { seed: 1 }, 12);
  const moves = turns.map(({ move }) => move);
  const [x, y] = /\d+,\d+/.exec(moves.at(-1))[0].split(',').map(Number);
  await openGame(page, `${hash.slice(2)}&moves=${encodeURIComponent(moves.join(' '))}`);
  await action(page, 'undo').click();
  await hintTo(page, 'move');
  await cell(page, x, y).dblclick({ delay: 100 });
  await expectStatus(page, 'won');

  await action(page, 'undo').click();
  const [placedX, placedY] = /\d+,\d+/.exec(moves[0])[0].split(',').map(Number);
  await dragBy(page, cell(page, placedX, placedY), 8);
  await expect(page.locator(`[data-piece="${moves[0][0]}"]`)).toHaveAttribute('aria-pressed', 'true');
});

test('in Loops a quarter-cell drag pops nothing, and a tap straight after a flick counts', async ({ page }) => {
  await openBoard(page, 'loops', 'mode: arcade\n\n┌┐──\n└┘──\n─│─│\n│─│─');
  const corner = await middleOf(cell(page, 0, 0));
  await dragBy(page, cell(page, 0, 0), corner.width / 4);
  await expectScore(page, 0);

  const touch = await finger(page);
  const from = await middleOf(cell(page, 0, 3));
  await touch([0, 0.25, 0.5, 0.75, 1].map((share) => ({ x: from.x + share * from.width, y: from.y })));
  await touch([corner], 60);
  await expect(table(page)).not.toHaveAttribute('data-score', '0');
});

test('a sheet keeps typed text through a release outside it, and shows what goes wrong inside', async ({ page }) => {
  await page.goto('./#/pentomino/notebook');
  await action(page, 'import').click();
  const sheet = page.getByRole('dialog');
  const box = sheet.getByRole('textbox');
  const { x, y } = await middleOf(box);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, 2);
  await page.mouse.up();
  await box.fill('37');
  await page.mouse.click(x, 2);
  await expect(box).toHaveValue('37');

  await openGame(page, 'samegame');
  await action(page, 'menu').click();
  await sheet.evaluate((dialog) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(2 ** 25)], 'huge.txt'));
    dialog.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(sheet.locator('[aria-live]').last()).toContainText('huge.txt');
  await sheet.locator('.toast').getByRole('button', { name: 'Close' }).click();
  await expect(sheet).toBeVisible();
});
