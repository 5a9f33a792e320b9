import {
  action,
  cell,
  expect,
  expectStatus,
  followHints,
  hintTo,
  openBoard,
  openGame,
  table,
  test,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

test.use({ reducedMotion: 'reduce' });

const figure = (page, label) => page.locator(`.result [title="${label}"] dd`);

test('a newcomer is led to a first level, and comes home to their stars, their streak and their game', async ({
  page,
}) => {
  await page.goto('./');
  await expect(action(page, 'start')).toHaveAttribute('href', '#/samegame/level/next');
  await page.locator('[data-game="loops"] h2 a').click();
  await expect(page).toHaveURL(/#\/loops\/level\/1$/);
  await expect(page.locator('.star-goal')).toContainText('win in 1 move');
  await page.locator('.advised').click();
  await expect(page.locator('.result').getByRole('img', { name: '3 stars' })).toBeVisible();
  for (const label of ['Moves', 'Par', 'Your best']) await expect(figure(page, label)).toHaveText('1');
  await expect(action(page, 'again')).toBeVisible();
  await expectAccessible(page);

  await page.goto('./#/');
  await expect(page.locator('[data-game="loops"]').getByRole('img', { name: '3 stars' })).toBeVisible();
  await expect(action(page, 'continue')).toContainText('Level 2');
  await page.locator('[data-daily="loops"]').click();
  await followHints(page);
  await expect(figure(page, 'Streak')).toHaveText('1');

  await page.goto('./#/loops');
  await expectStatus(page, 'playing');
  await page.locator('[data-move]').first().click();
  await action(page, 'back').click();
  await expect(page.locator('[data-daily="loops"]')).toHaveAccessibleName('Daily: Loops, done, 1 day in a row');
  await expect(action(page, 'continue').locator('.snapshot')).toBeVisible();
  await expectAccessible(page);
  await action(page, 'continue').click();
  await expect(page.locator('.stat[title="Moves"] .stat-value')).toHaveText('1');
});

test('the menu has its essentials in view, opens on the last choice, and names a custom game’s fault', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, 'loops');
  await action(page, 'menu').click();
  for (const name of ['restart', 'rules', 'home']) await expect(action(page, name)).toBeInViewport({ ratio: 1 });
  await page.locator('[data-way="arcade"]').click();
  await page.locator('[data-preset="arcade-moves"]').click();
  await expect(page.locator('.stat[title="Moves left"]')).toBeVisible();
  await action(page, 'menu').click();
  await expect(page.locator('[data-preset="arcade-moves"]')).toHaveAttribute('aria-current', 'true');

  await action(page, 'custom').click();
  await page.locator('[name="moves"]').fill('0');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Moves: This game would be over before the first move.');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[name="moves"]')).toBeFocused();
  await page.locator('[name="mode"]').selectOption('puzzle');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(page.locator('.stat[title="Loose ends"]')).toBeVisible();
});

test('a game’s keys work with no cell in focus, and the focus comes back after a pause', async ({ page }) => {
  await openBoard(page, 'samegame', '0122\n1033');
  await page.keyboard.press('n');
  await expect(page.locator('[role="gridcell"]:focus')).toHaveAccessibleName(/group of 2/);
  await cell(page, 1, 1).focus();
  await page.keyboard.press('b');
  await expect(page.locator('.pause-cover button')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(table(page)).toHaveAttribute('data-paused', 'false');
  await expect(cell(page, 1, 1)).toBeFocused();

  await openGame(page, 'loops/level/20');
  await action(page, 'undo').focus();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page.locator('.stat[title="Moves"] .stat-value')).toHaveText('1');
});

test('a zoomed view moves to a hint', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  const rows = Array.from({ length: 30 }, (_, y) => (y % 2 ? '01' : '10').repeat(15));
  await openBoard(page, 'samegame', `${rows.join('\n').slice(0, -2)}22`);
  for (let i = 0; i < 4; i++) await page.getByRole('button', { name: 'Zoom in' }).click();
  await expect(cell(page, 29, 29)).not.toBeInViewport();
  await hintTo(page, 'move');
  await expect(page.locator('.pointer-ring')).toHaveCount(2);
  for (const ring of await page.locator('.pointer-ring').all()) await expect(ring).toBeInViewport({ ratio: 0.9 });
});

test('a review of Loops shows which way a line is shifted', async ({ page }) => {
  await openGame(page, 'loops/level/1');
  const move = await page.locator('.advised').getAttribute('data-move');
  await page.locator('.advised').click();
  await action(page, 'review').click();
  await expect(page.locator(`[data-way="${/[RLUD]/.exec(move)[0]}"]`)).toHaveCount(2);
});
