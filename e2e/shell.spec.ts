import { GAMES } from '../tools/browser/scripted-game.ts';
import {
  action,
  cell,
  clickCell,
  expect,
  expectScore,
  expectStatus,
  message,
  openBoard,
  openGame,
  switchLightOn,
  table,
  test,
} from './support/app.ts';
import { cellNames } from './support/keeping.ts';

/** Taking the three 0s scores 1, and leaves a game that goes on. */
const BOARD = '01122\n00121';

async function dropFile(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('the home page has a picture of each game, and leads to it', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('.game-tile img')).toHaveCount(GAMES.length);
  for (const game of GAMES) {
    await page.locator(`.game-links a[href="#/${game}"]`).click();
    await expectStatus(page, 'playing');
    await expect(page.locator('[data-score]')).toHaveCount(1);
    await page.getByRole('link', { name: 'All games' }).click();
  }
});

test('each default board fits a 320×480 screen, either way up, with cells of 24 px or more', async ({ page }) => {
  for (const game of GAMES) {
    await page.setViewportSize({ width: 320, height: 480 });
    await openGame(page, game);
    for (const size of [page.viewportSize(), { width: 480, height: 320 }]) {
      await page.setViewportSize(size);
      await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.toolbar')).toBeInViewport({ ratio: 1 });
      expect((await cell(page, 0, 0).boundingBox()).width, game).toBeGreaterThanOrEqual(24);
      expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight), game).toBe(0);
    }
  }
});

test('a move survives a reload in mid-animation, with its undo and redo', async ({ page }) => {
  await openBoard(page, 'samegame', BOARD);
  await clickCell(page, 0, 0);
  await page.reload();
  await expectScore(page, 1);
  await page.keyboard.press('Control+z');
  await expectScore(page, 0);
  await page.reload();
  await action(page, 'redo').click();
  await expectScore(page, 1);
});

test('a link has its own save, and “New game” can be undone or found under Recent', async ({ page }) => {
  await openGame(page, 'samegame');
  const first = await cellNames(page);
  await openBoard(page, 'samegame', BOARD);
  await clickCell(page, 0, 0);
  await openGame(page, 'samegame');
  expect(await cellNames(page)).toEqual(first);

  await action(page, 'new').click();
  await expect.poll(() => cellNames(page)).not.toEqual(first);
  await action(page, 'undo').click();
  await expect.poll(() => cellNames(page)).toEqual(first);

  await page.goto('./#/samegame/recent');
  await expect(page.locator('.recent')).toHaveCount(3);
  await page.getByRole('link', { name: 'Opened board' }).click();
  await expectScore(page, 1);
});

test('bad board text names its place, and the game in progress stays', async ({ page }) => {
  await openBoard(page, 'samegame', BOARD);
  await clickCell(page, 0, 0);
  await action(page, 'menu').click();
  await action(page, 'open').click();
  await page.getByRole('textbox').fill('0112\n01x2');
  await action(page, 'open-text').click();
  await expect(page.getByRole('alert')).toContainText('Line 2, column 3: “x” is not a cell');
  await page.keyboard.press('Escape');
  await expectScore(page, 1);

  await page.goto(`./#/link?board=${encodeURIComponent('1 1\n2')}`);
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await page.goBack();
  await expectScore(page, 1);
});

test('the paste box asks which game is meant only when the text leaves a doubt', async ({ page }) => {
  await page.goto('./');
  await action(page, 'open').click();
  await page.getByRole('textbox').fill('1 1\n2 2');
  await action(page, 'open-text').click();
  await page.getByRole('button', { name: 'Link', exact: true }).click();
  await expect(page).toHaveURL(/#\/link\?board=/);

  await page.goto('./#/');
  await action(page, 'open').click();
  await page.getByRole('textbox').fill('3x3:2v8hebd12vcv2');
  await action(page, 'open-text').click();
  await expect(page).toHaveURL(/#\/loops\?board=/);
});

test('a dropped spreadsheet in UTF-16 opens, and its name stays text', async ({ page }) => {
  await openGame(page, 'link');
  const text = '\ufeffname: <img src=x onerror=alert(1)>\t\t\r\nGAME: SameGame\t\t\r\n\t\t\r\n\t1\t1\r\n2\t2\t1\r\n';
  await dropFile(page, 'board.txt', Buffer.from(text, 'utf16le'));
  await expect(page.locator('.heading p')).toHaveText('<img src=x onerror=alert(1)>');
  await expect(page.getByRole('gridcell')).toHaveCount(6);
});

test('the clock waits for the first move, stops while the page is hidden or paused, and ends the game', async ({
  page,
}) => {
  await page.clock.install();
  await openBoard(page, 'link', 'time: 600\n\n1 1\n2 2');
  await page.clock.fastForward('20:00');
  for (const x of [0, 1]) await clickCell(page, x, 0);
  await expectScore(page, 10);
  const hide = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  await page.clock.fastForward('20:00');
  await hide(false);
  await page.keyboard.press('b');
  await expect(page.getByRole('grid')).toBeHidden();
  await page.clock.fastForward('20:00');
  await expectStatus(page, 'playing');
  await page.keyboard.press('b');
  await page.clock.fastForward('10:01');
  await expectStatus(page, 'over');
  await page.reload();
  await expectStatus(page, 'over');
});

test('the light proves a loss, goes back to a winnable position, and marks the result', async ({ page }) => {
  // Taking the 0s on the left strands the last one; taking the 1s first joins all three.
  await openBoard(page, 'samegame', '0011022');
  await switchLightOn(page);
  const light = page.locator('[data-light]');
  await expect(light).toHaveAttribute('data-light', 'yes');
  await clickCell(page, 0, 0);
  await expect(light).toHaveAttribute('data-light', 'no');
  await message(page).getByRole('button').click();
  await expect(light).toHaveAttribute('data-light', 'yes');
  for (const x of [2, 0, 0]) await clickCell(page, x, 0);
  await expectStatus(page, 'won');
  await expect(message(page)).toContainText('with help');
});

test('a custom game takes its settings, drops an emptied one, and names a bad one', async ({ page }) => {
  await openGame(page, 'match3');
  await action(page, 'menu').click();
  await action(page, 'custom').click();
  await page.locator('[name="time"]').fill('');
  await page.locator('[name="size"]').fill('99x2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('99x2');
  await page.locator('[name="size"]').fill('6x5');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('gridcell')).toHaveCount(30);
  await expect(page.locator('.clock')).toHaveCount(0);
});

test('a move cancels a hint', async ({ page }) => {
  await openBoard(page, 'samegame', BOARD);
  await action(page, 'hint').click();
  await expect(page.locator('[data-hint]')).toBeVisible();
  await clickCell(page, 0, 0);
  await expect(page.locator('[data-hint], .pointer-ring')).toHaveCount(0);
});

test('a large board zooms and pans by buttons', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await openBoard(page, 'samegame', Array(30).fill('0011'.repeat(8)).join('\n'));
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  for (let i = 0; i < 3; i++) await page.getByRole('button', { name: 'Zoom in' }).click();
  const before = await cell(page, 0, 0).boundingBox();
  expect(before.width).toBeGreaterThanOrEqual(24);
  await page.getByRole('button', { name: 'Look left' }).click();
  await expect.poll(async () => (await cell(page, 0, 0).boundingBox()).x).toBeGreaterThan(before.x);
  await expect(table(page)).toBeInViewport({ ratio: 1 });
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('the app and its input errors are in Russian', async ({ page }) => {
    await page.goto(`./#/samegame?board=${encodeURIComponent('0112\n01x2')}`);
    await expect(page.getByRole('alert')).toContainText('Строка 2, позиция 3: «x» — не клетка');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru-RU');
  });
});
