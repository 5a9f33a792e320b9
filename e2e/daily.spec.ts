import { action, cell, expect, expectStatus, followHints, table, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

// Fourteen hours ahead of UTC, so that a date taken from UTC would be the wrong one.
test.use({
  permissions: ['clipboard-read', 'clipboard-write'],
  reducedMotion: 'reduce',
  timezoneId: 'Pacific/Kiritimati',
});

const count = (page, name) => page.locator(`[data-count="${name}"]`);

async function solveDaily(page, opener) {
  await opener.click();
  await table(page).waitFor();
  await followHints(page);
  await expect(action(page, 'next')).toHaveAccessibleName(/Next|Daily/);
  await page.getByRole('link', { name: 'Daily', exact: true }).click();
}

test('the daily puzzle keeps a streak, past days and a result to copy', async ({ page }) => {
  await page.clock.setFixedTime('2027-02-28T09:00+14:00');
  await page.goto('./#/pentomino/daily');
  await solveDaily(page, action(page, 'play-daily'));
  await expect(count(page, 'streak')).toHaveText('1');
  await solveDaily(page, page.locator('[data-day="2027-02-27"]'));
  await expect(count(page, 'days')).toHaveText('2');
  await expect(count(page, 'streak')).toHaveText('1');
  await expect(page.locator('[data-day="2027-02-27"]')).toHaveAttribute('data-mark', 'helped');
  await expectAccessible(page);

  await page.clock.setFixedTime('2027-03-01T09:00+14:00');
  await page.reload();
  await expect(page.locator('[data-day]')).toHaveCount(1);
  await solveDaily(page, action(page, 'play-daily'));
  await expect(count(page, 'streak')).toHaveText('2');
  await action(page, 'copy-result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /1 Mar 2027\r?\nWon .* with help\r?\n2 days in a row\r?\n.*\r?\ntilebox:#\/pentomino\/daily\/2027-03-01$/,
  );
});

test('a result is recorded once, with help apart, even if the page closes at once', async ({ page, context }) => {
  const first = await context.newPage();
  await first.goto(`./#/samegame?board=${encodeURIComponent('0011')}`);
  await cell(first, 0, 0).click();
  await cell(first, 0, 0).click();
  await action(first, 'undo').click();
  await cell(first, 0, 0).click();
  await first.close();

  await page.goto('./#/loops');
  await table(page).waitFor();
  await followHints(page);
  await expectStatus(page, 'won');
  await page.goto('./#/loops/records');
  await expect(page.getByRole('row', { name: /^Wins/ }).getByRole('cell')).toHaveText(['0', '1']);
  await expect(page.getByRole('figure')).toBeVisible();
  await expectAccessible(page);

  await page.goto('./#/samegame/records');
  await expect(page.getByRole('heading', { name: 'Opened boards' })).toBeVisible();
  await expect(count(page, 'games')).toHaveText('1');
  await expect(page.getByRole('row', { name: /^Wins/ }).getByRole('cell')).toHaveText(['1', '0']);
});
