import type { Page } from '@playwright/test';
import {
  action,
  cell,
  clickCell,
  expect,
  expectScore,
  expectStatus,
  followHints,
  hintTo,
  message,
  openBoard,
  openGame,
  stat,
  test,
  walkTo,
} from './support/app.ts';

const NETSLIDE = '3x3:2v8hebd12vcv2';
/** Row 2 is two cells left of its place. */
const PUZZLE = 'mode: puzzle\n6aaac\n56ac5\na9553\n3aaa9';

const arrow = (page: Page, move: string) => page.locator(`button[data-move="${move}"]`);

/** Presses a cell and moves the pointer by some cells, without letting go. */
async function hold(page: Page, [x, y]: [number, number], dx: number, dy: number): Promise<void> {
  const box = await cell(page, x, y).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * (0.5 + dx), box.y + box.height * (0.5 + dy), { steps: 4 });
}

test('starts with a 5×5 puzzle that has arrows all round and a par, and hints alone win it', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await openGame(page, 'loops');
  await expect(page.getByRole('gridcell')).toHaveCount(25);
  await expect(page.locator('button[data-move]')).toHaveCount(20);
  expect((await cell(page, 0, 0).boundingBox()).width).toBeGreaterThanOrEqual(32);
  await expect(stat(page, 'Par')).toHaveText(/^[1-5]$/, { timeout: 20_000 });
  expect(await followHints(page)).toBeLessThanOrEqual(5);
  await expectStatus(page, 'won');
});

test('Netslide is won by its arrows, and its locked lines have none', async ({ page }) => {
  await openBoard(page, 'loops', NETSLIDE);
  await expect(page.locator('button[data-move]')).toHaveCount(8);
  await hold(page, [0, 1], 1, 0);
  await page.mouse.up();
  await expect(message(page)).toContainText('locked');
  for (const move of ['R2', 'U2', 'L0', 'U2']) await arrow(page, move).click();
  await expectStatus(page, 'won');
  await expect(stat(page, 'Joined')).toHaveText('9/9');
});

test('Netslide is won by the keyboard, whose focus rides with its tile', async ({ page }) => {
  await openBoard(page, 'loops', NETSLIDE);
  await walkTo(page, 1, 2);
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Shift+ArrowUp');
  await expect(cell(page, 2, 1)).toBeFocused();
  await walkTo(page, 0, 0);
  await page.keyboard.press('a');
  await page.keyboard.press('w');
  await expectStatus(page, 'won');
});

test('a dragged line wraps round as it moves, springs back from a nudge, and wins when let go', async ({ page }) => {
  await openBoard(page, 'loops', PUZZLE);
  await hold(page, [1, 2], 0.2, 0);
  await page.mouse.up();
  await expect(page.locator('.loops-tile')).toHaveCount(20);
  await expect(stat(page, 'Moves')).toHaveText('0');

  await hold(page, [1, 2], 1.6, 0.1);
  await expect(page.locator('.loops-tile')).toHaveCount(21);
  await expectStatus(page, 'playing');
  await page.mouse.up();
  await expectStatus(page, 'won');
  await expect(stat(page, 'Moves')).toHaveText('2');
  await expect(page.locator('.loops-tile')).toHaveCount(20);
});

test('arcade shows what a shape is worth, refuses an open one, and ends on its last move', async ({ page }) => {
  await openBoard(page, 'loops', 'mode: arcade\nmoves: 2\n6c2\n953');
  await clickCell(page, 0, 0);
  await expect(message(page)).toContainText('loose end');
  await arrow(page, 'R1').click();
  await expect(page.locator('.loops-tile text')).toHaveText('160');
  await hold(page, [1, 1], 0.15, 0);
  await page.mouse.up();
  await expectScore(page, 160);
  await expectStatus(page, 'over');
});

test('arcade hints lead to a pop, and Enter pops too', async ({ page }) => {
  await openBoard(page, 'loops', 'mode: arcade\npops: 1\n6ac\n9a3');
  await followHints(page, 12);
  await expectScore(page, 360);
  await action(page, 'undo').click();
  await walkTo(page, 1, 1);
  await page.keyboard.press('Enter');
  await expectStatus(page, 'over');
});

test('the course starts with one lit arrow, and gives fewer stars above par', async ({ page }) => {
  await openGame(page, 'loops/level/1');
  const move = await page.locator('button.advised').getAttribute('data-move');
  await arrow(page, move).click();
  await expect(message(page).getByRole('img', { name: '3 stars' })).toBeVisible();
  await action(page, 'undo').click();
  // Twice the other way is the same on a line of three.
  const back = { R: 'L', L: 'R', U: 'D', D: 'U' }[move[0]] + move[1];
  await arrow(page, back).click();
  await arrow(page, back).click();
  await expect(message(page).getByRole('img', { name: '2 stars' })).toBeVisible();
});

test('a board that cannot be won says why', async ({ page }) => {
  await openBoard(page, 'loops', 'mode: puzzle\n22\n28');
  await expect(message(page)).toContainText('cannot pair up', { timeout: 20_000 });
});

test('a shortest line for a typed ID is listed beside the board, and follows the player', async ({ page }) => {
  await openBoard(page, 'loops', NETSLIDE);
  await hintTo(page, 'picture');
  await expect(page.locator('.loops-picture')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.advised')).toHaveCount(0);
  await hintTo(page, 'list');
  await expect(page.locator('.loops-solution li')).toHaveText(Array(4).fill(/^Shift (row|column) [13] /));
  await expect(page.locator('.loops-solution')).toBeInViewport({ ratio: 1 });
  await page.locator('.advised').click();
  await expect(page.locator('.loops-solution li').nth(1)).toHaveAttribute('aria-current', 'step');
  await page.locator('.loops-end[data-move]:not(.advised)').first().click();
  await expect(page.locator('.loops-solution .played')).toHaveCount(0);
  for (let moves = 0; moves < 5 && (await page.locator('[data-status="playing"]').count()); moves++)
    await page.locator('.advised').click();
  await expectStatus(page, 'won');
});
