import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../tools/browser/scripted-game.ts';
import { action, expect, followHints, openBoard, openGame, stat, table, test } from './support/app.ts';

// size-limit adds up what is imported at once. This sees what a page really asks for, lazy imports included.

test.use({ locale: 'ru' });

const ways = GAMES.flatMap((game) => [
  { game, way: 'game', link: `#/${game}` },
  { game, way: 'level', link: `#/${game}/level/next` },
]);

for (const { game, way, link } of ways) {
  test(`a first ${way} of ${game} can be played within 140 kB`, async ({ page }) => {
    const files = new Set<string>();
    // The searches come once the board is there.
    await page.route(/\/assets\/worker-/, () => {});
    page.on('response', (response) => files.add(new URL(response.url()).pathname.replace(/\/$/, '/index.html')));
    await page.goto('./');
    await page.locator('.hero[href]').waitFor();
    await page.locator(`a[href="${link}"]`).first().click();
    await expect(table(page)).toHaveAttribute('data-status', 'playing');
    // The boosters' button and the like are asked for once the board is drawn.
    await page.waitForTimeout(500);
    const sizes = [...files].map((path) => gzipSync(readFileSync(`dist/app${path}`), { level: 9 }).length);
    expect(
      sizes.reduce((sum, size) => sum + size),
      [...files].join(' '),
    ).toBeLessThanOrEqual(140_000);
  });
}

test('the first level of Pentominoes leads to the second, and its solution shows in a tab that is untouched', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await openBoard(other, 'pentomino', '###\n'.repeat(5));
  await openGame(page, 'pentomino/level/next');
  await expect(stat(other, 'Найдено')).toHaveText(/^0 из \d/);
  await followHints(page);
  await expect(stat(other, 'Найдено')).toHaveText(/^1 из \d/);
  await action(page, 'next').click();
  await expect(page).toHaveURL(/level\/5x4$/);
});
