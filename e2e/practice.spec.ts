import { GAMES } from '../tools/browser/scripted-game.ts';
import {
  action,
  cell,
  copied,
  expect,
  expectStatus,
  followHints,
  openBoard,
  openGame,
  openPasted,
  table,
  test,
} from './support/app.ts';
import { tourOf } from './support/tour.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });

/** Taking the first two marbles strands the last. */
const TRAP = '11221';
const ruling = (page) => page.locator('[data-ruling]');
const expectSource = (page, source) => expect(page.locator('[data-source]')).toHaveAttribute('data-source', source);

test('a mistake is tried again, and comes back on later days until it is solved', async ({ page }) => {
  const setDay = (day) => page.clock.setSystemTime(new Date(2030, 0, day, 12));
  await setDay(1);
  const { look, open, visit } = await tourOf(page);
  await open(`samegame?board=${TRAP}`, '[data-status]');
  await cell(page, 0, 0).click();
  await cell(page, 0, 0).click();
  await page.locator('[data-action="coach-line"][aria-busy="false"]').click();
  await action(page, 'try-again').click();
  await expect(ruling(page)).toHaveText(/^Find/);
  await cell(page, 1, 0).click();
  await expect(ruling(page)).toContainText('That loses the win.');
  await look('a wrong try');
  await action(page, 'try-again').click();
  await cell(page, 3, 0).click();
  await expect(ruling(page)).toContainText('Right!');
  await action(page, 'next').click();
  await expect(page).toHaveURL(/review/);
  await visit('samegame/records', '[data-progress="mistakes"]');
  await expect(page.locator('[data-progress="mistakes"]')).toContainText('1 on average');
  await open('samegame/practice');
  await expectSource(page, 'dealt');

  await setDay(2);
  await openGame(page, 'samegame/practice');
  await expectSource(page, 'mistake');
  await action(page, 'answer').click();
  await cell(page, 2, 0).click();
  await expect(ruling(page)).toContainText('Right!');
  await setDay(3);
  await openGame(page, 'samegame/practice');
  await expectSource(page, 'mistake');
  await cell(page, 2, 0).click();
  await expect(ruling(page)).toContainText('Right!');
  await setDay(4);
  await openGame(page, 'samegame/practice');
  await expectSource(page, 'dealt');
});

for (const game of GAMES) {
  test(`practice deals a position of ${game}, and shows its answer when asked`, async ({ page }) => {
    const { look, open } = await tourOf(page);
    await open(`${game}/practice`, '[data-status]');
    await action(page, 'answer').click();
    await expect(ruling(page)).toHaveAttribute('data-ruling', 'shown');
    await look(`${game} practice`, { axe: game === 'loops' });
  });
}

test('a challenge hides the friend’s moves until the end, and then shows where the games parted', async ({ page }) => {
  const { look } = await tourOf(page);
  await openBoard(page, 'samegame', `33${TRAP}`);
  for (const x of [0, 2, 0]) await cell(page, x, 0).click({ delay: 400 });
  await action(page, 'share').click();
  const text = await copied(page);
  expect(text).toMatch(/Won · Score 1,001/);
  expect(text).not.toMatch(/127\.0|2%2C0/);

  await openPasted(page, text);
  await expect(page.locator('.heading p')).toHaveText('A friend’s challenge');
  await expect(table(page)).toHaveAttribute('data-helped', 'false');
  await cell(page, 1, 0).click();
  await expect(action(page, 'compare')).toHaveCount(0);
  await page.goto('./#/');
  await action(page, 'continue').click();
  await cell(page, 0, 0).click({ delay: 400 });
  await cell(page, 1, 0).click({ delay: 400 });
  await expectStatus(page, 'over');
  await expect(action(page, 'compare')).toContainText('Won · Score 1,001');
  await look('a friend’s result', { axe: false });
  await action(page, 'compare').click();
  await expect(page.locator('[data-parted]')).toHaveText('Your games parted at move 2.');
  await look('side by side');
  await openPasted(page, text.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('cut short');
});

test('a daily’s result leads to today’s next puzzle', async ({ page }) => {
  await page.clock.setSystemTime(new Date(2026, 0, 1, 12));
  await openGame(page, 'loops/daily/2026-01-01');
  await followHints(page);
  await action(page, 'next').click();
  await expect(page).toHaveURL(/pentomino\/daily\/2026-01-01$/);
});
