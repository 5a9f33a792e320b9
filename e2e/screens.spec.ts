import { action, expect, followHints, openGame, table, test } from './support/app.ts';
import { findBarriers } from './support/axe.ts';
import { findCutText } from './support/cut-text.ts';
import { tourOf } from './support/tour.ts';

/** For each game: a level with much in its header, a board that one hint finishes, and its own pages. */
const GAMES = {
  samegame: { level: 'next', short: '111', pages: [] },
  link: { level: '20', short: 'time: 60\n\n1 1', pages: [] },
  loops: { level: '20', short: 'mode: puzzle\n\n82\n28', pages: [] },
  pentomino: { level: '5x12', short: '#####', pages: ['notebook', 'paper', 'print'] },
  match3: { level: '40', short: 'refill: none\ngoal: score 30\n\nr r y r', pages: [] },
};

test.use({ reducedMotion: 'reduce' });

test('the check finds a word that is cut, and one that is broken', async ({ page }) => {
  await page.setContent(
    '<p class="a" style="width:20px;overflow:hidden">Очки</p><p class="b" style="width:20px;overflow-wrap:anywhere">Очки</p>',
  );
  expect(await page.evaluate(findCutText)).toEqual(['“Очки” is cut in p of .a', '“Очки” is broken in p of .b']);
});

test('axe finds a button without a name', async ({ page }) => {
  await page.setContent('<button></button>');
  expect(await findBarriers(page)).toContain('button-name: <button></button>');
});

test('a board that has yet to follow a narrower window does not widen the page', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(page, 'samegame/review?board=111&moves=0,0');
  // The event comes before the board is told of its new room.
  await page.evaluate(() => {
    window.width = new Promise((done) => addEventListener('resize', () => done(document.documentElement.scrollWidth)));
  });
  await page.setViewportSize({ width: 320, height: 480 });
  expect(await page.evaluate(() => window.width)).toBe(320);
});

test('home, the settings and a level’s result have no cut word, and pass axe', async ({ page }) => {
  const { look, open, visit } = await tourOf(page);
  await look('no such page');
  await visit('', '[data-action="start"]');
  await action(page, 'open').click();
  await page.getByRole('textbox').waitFor();
  await look('paste box');
  await page.keyboard.press('Escape');
  await visit('settings');
  for (const route of ['loops/level/1', 'loops/daily/2026-01-01', 'pentomino/level/5x3']) {
    await open(route, '[data-status]');
    await followHints(page);
    await page.locator('.result').waitFor();
    await look(`result of ${route}`, { axe: false });
  }
  await visit('', '[data-action="continue"]');
  for (const [route, opener] of [
    ['match3/level/40', 'boosters'],
    ['pentomino/notebook', 'import'],
    ['pentomino/notebook', 'colours'],
  ]) {
    await open(`${route}?${opener}`);
    await action(page, opener).click();
    await page.getByRole('dialog').waitFor();
    await look(opener);
    await page.keyboard.press('Escape');
  }
  await visit('loops/watch?board=mode:puzzle%0A82%0A28', '[data-status]');
  for (const name of ['daily', 'records', 'recent', 'my-levels']) await visit(`loops/${name}`);
});

for (const [game, { level, short, pages }] of Object.entries(GAMES)) {
  test(`the screens of ${game} have no cut word, and pass axe`, async ({ page }) => {
    const { look, open, visit } = await tourOf(page);
    await open(`${game}/level/${level}`, '[data-status]');
    await look(`${game} level`, { axe: false });
    await page.setViewportSize({ width: 320, height: 480 });
    await expect(page.locator('.level-line b')).toBeInViewport({ ratio: 1 });
    await open(game, '[data-status]');
    await page.keyboard.press('h');
    await action(page, 'play-hint').waitFor();
    await look(`${game} with a hint`);
    await action(page, 'menu').click();
    await page.getByRole('dialog').waitFor();
    for (const [index, way] of (await page.locator('.ways button').all()).entries()) {
      await way.click();
      await look(`${game} menu, ${(await way.getAttribute('data-way')) ?? 'custom'}`, { axe: index === 0 });
    }
    await page.keyboard.press('Escape');
    await open(`${game}?board=${encodeURIComponent(short)}`, '[data-status]');
    await followHints(page);
    await expect(table(page)).not.toHaveAttribute('data-status', 'playing');
    await page.locator('.result').waitFor();
    await look(`${game} result`, { axe: false });
    await visit((await action(page, 'review').getAttribute('href')).slice('#/'.length), '[data-verdict]');
    for (const name of ['levels', 'rules', 'edit', ...pages]) await visit(`${game}/${name}`);
  });
}
