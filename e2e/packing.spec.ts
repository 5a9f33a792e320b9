import {
  action,
  cell,
  clickCell,
  expect,
  expectStatus,
  message,
  openBoard,
  stat,
  switchLightOn,
  test,
} from './support/app.ts';

const lines = (rows) => rows.replaceAll('|', '\n');
const open = (page, rows) => openBoard(page, 'pentomino', lines(rows));
const slot = (page, letter) => page.locator(`[data-piece="${letter}"]`);

async function put(page, letter, x, y) {
  await slot(page, letter).click();
  await clickCell(page, x, y);
}

test('with gaps, placing the last piece wins, and the notebook keeps the board apart from the one without', async ({
  page,
}) => {
  const pieces = 'piece: H1 ##/##|piece: H2 ##|rotate: no|';
  await open(page, `${pieces}gaps: yes|####|####`);
  await switchLightOn(page);
  await expect(stat(page, 'From here')).toHaveText('4');
  await expect(action(page, 'turn')).toBeDisabled();
  await put(page, 'H1', 0, 0);
  await put(page, 'H2', 2, 0);
  await expectStatus(page, 'won');
  await expect(stat(page, 'Found')).toHaveText('1 of 2');

  await page.evaluate(
    (board) => location.assign(`#/pentomino?board=${encodeURIComponent(board)}`),
    lines(`${pieces}####|####`),
  );
  await expect(message(page)).toContainText('add “gaps: yes”');
  await expect(stat(page, 'Found')).toHaveText('0 of 0');
});

test('a cell that may stay open is still one after a piece has hidden it and the page is reloaded', async ({
  page,
}) => {
  await open(page, 'piece: A ##|pieces: A*|?###');
  await put(page, 'A', 0, 0);
  await page.reload();
  await clickCell(page, 0, 0);
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/may stay empty/);
});

test('the editor counts exactly, far past what could be visited', async ({ page }) => {
  const board = lines(`piece: A ##|pieces: A*|${Array(12).fill('#'.repeat(12)).join('|')}`);
  await page.goto(`./#/pentomino/edit?board=${encodeURIComponent(board)}`);
  await expect(page.locator('[data-solutions]')).toContainText('53,060,477,521,960,000 solutions.');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a finger carries one of sixty pieces upward, and scrolls their tray sideways', async ({ page, context }) => {
    await open(page, `set: one-sided-hexominoes|${Array(8).fill('#'.repeat(9)).join('|')}`);
    const session = await context.newCDPSession(page);
    async function swipe(from, to) {
      const [a, b] = [await from.boundingBox(), await to.boundingBox()];
      for (let step = 0; step <= 8; step++) {
        const touchPoints = [{ x: a.x + 20 + ((b.x - a.x) * step) / 8, y: a.y + 20 + ((b.y - a.y) * step) / 8 }];
        await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await swipe(slot(page, '4'), cell(page, 3, 5));
    await expect(slot(page, '4')).toHaveAccessibleName('Piece 4, on the board');
    await swipe(slot(page, '8M'), slot(page, '1'));
    await expect.poll(() => page.locator('.pentomino-tray').evaluate((tray) => tray.scrollLeft)).toBeGreaterThan(50);
  });
});
