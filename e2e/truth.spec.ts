import {
  action,
  cell,
  expect,
  expectStatus,
  openBoard,
  openGame,
  stat,
  switchLightOn,
  table,
  test,
} from './support/app.ts';

// What is shown is true, and Undo never surprises.

test.use({ reducedMotion: 'reduce' });

async function playHint(page) {
  await page.keyboard.press('h');
  await action(page, 'play-hint').dispatchEvent('click');
}

test('a held Undo stops at the start, and bringing back the last game is a step of its own', async ({ page }) => {
  const hold = async () => {
    await page.keyboard.down('Control');
    for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('z').then(() => page.waitForTimeout(60));
    await page.keyboard.up('z');
    await page.keyboard.up('Control');
  };
  await openGame(page, 'link');
  await playHint(page);
  await action(page, 'new').click();
  await expect(action(page, 'undo')).toHaveText('Last game');
  await playHint(page);
  await hold();
  await expect(action(page, 'undo')).toHaveText('Last game');
  await expect(action(page, 'redo')).toBeEnabled();
  await hold();
  await expect(page.locator('.toast')).toContainText('Your earlier game is back.');
  await expect(action(page, 'undo')).toHaveText('Undo');
  await expect(action(page, 'redo')).toBeDisabled();
});

test('a Link board that waits for a shuffle is no result, and the home page leads back to it', async ({ page }) => {
  await openBoard(page, 'link', 'margin: no\n\n1 2 3\n2 1 3');
  await cell(page, 2, 0).click();
  await cell(page, 2, 1).click();
  await expectStatus(page, 'over');
  await expect(action(page, 'shuffle')).toBeVisible();
  await expect(action(page, 'share')).toHaveCount(0);
  await page.goto('./#/');
  await expect(action(page, 'continue')).toContainText('Continue');
  await action(page, 'continue').click();
  await expect(action(page, 'shuffle')).toBeVisible();
  await expect(page.locator('.result')).toHaveCount(0);
});

test('the home page does not show a board whose clock is stopped', async ({ page }) => {
  await openBoard(page, 'link', 'time: 600\n\n1 1 2 2');
  await playHint(page);
  await page.goto('./#/');
  await expect(action(page, 'continue').locator('img')).toBeVisible();
  await expect(page.locator('.snapshot')).toHaveCount(0);
});

test('today’s calendar has its name, outlasts a change of language, and leads to the player’s own notebook', async ({
  page,
}) => {
  await page.clock.setSystemTime(new Date(2030, 0, 25, 12));
  await openGame(page, 'pentomino/calendar');
  await expect(page.locator('.heading p')).toContainText('25 January');
  await playHint(page);
  await page.locator('.shortcuts').getByText('Notebook').click();
  await expect(page.getByLabel('Board').locator(':checked')).toContainText('Henry');
  await page.evaluate(() => localStorage.setItem('tilebox:preference:language', '{"version":1,"value":"it"}'));
  await openGame(page, 'pentomino/calendar');
  await expect(page.locator('.heading p')).toContainText('25 gennaio');
  await expect(action(page, 'undo')).toBeEnabled();
});

test('the count of solutions ahead comes with the light, and is help', async ({ page }) => {
  await openBoard(page, 'pentomino', 'pieces: FPU\n\n#####\n#####\n#####');
  await expect(stat(page, 'Found')).toBeVisible();
  await expect(stat(page, 'From here')).toHaveCount(0);
  await switchLightOn(page);
  await expect(stat(page, 'From here')).toHaveText('4');
  await page.keyboard.press('u');
  await cell(page, 1, 1).click();
  await expect(table(page)).toHaveAttribute('data-helped', 'true');
});

test('a hint puts the hammer away, and a free swap of two like sweets is refused', async ({ page }) => {
  await openBoard(page, 'match3', 'refill: none\nboosters: hammer 1 swap 1\n\nr r y r\ng b g b\nb g y y');
  await action(page, 'boosters').click();
  await page.locator('[data-booster="swap"]').click();
  await cell(page, 0, 0).click();
  await cell(page, 1, 0).click();
  await expect(page.locator('.message')).toContainText('These two are alike');
  await page.keyboard.press('Escape');
  await action(page, 'boosters').click();
  await page.locator('[data-booster="hammer"]').click();
  await action(page, 'hint').click();
  await expect(action(page, 'boosters')).toHaveAttribute('data-badge', '2');
});
