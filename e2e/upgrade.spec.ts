import { join } from 'node:path';
import { buildReleased, RELEASES } from '../scripts/released.js';
import { GAMES, scriptGame } from '../tools/browser/scripted-game.ts';
import { startStaticHost } from '../tools/browser/static-host.ts';
import { action, expect, followHints, table, test } from './support/app.ts';
import { cellNames, downloadFrom, playTurns, restore, storedRecords } from './support/keeping.ts';

test.skip(!process.env.TILEBOX_UPGRADE, 'It builds the releases, so it runs only by `npm test -- upgrade`.');
test.use({ reducedMotion: 'reduce' });

async function visit(page, address) {
  await page.goto('about:blank');
  await page.goto(address);
}

/** What the player can see of their games, records and stars. */
async function seen(page, url, hashes) {
  const sights = [];
  for (const hash of hashes) {
    await visit(page, url + hash);
    await table(page).waitFor();
    const [status, score] = await Promise.all(
      ['status', 'score'].map((name) => table(page).getAttribute(`data-${name}`)),
    );
    const canUndo = await action(page, 'undo').isEnabled();
    // A result screen has no Redo button, where the first release had a disabled one.
    const canRedo = (await action(page, 'redo').isVisible()) && (await action(page, 'redo').isEnabled());
    sights.push({ hash, status, score, canUndo, canRedo, cells: await cellNames(page) });
  }
  await visit(page, `${url}#/loops/levels`);
  sights.push(await page.locator('a[href="#/loops/level/1"]').last().getAttribute('aria-label'));
  await visit(page, `${url}#/pentomino/daily`);
  sights.push(
    await page.locator('[data-count="streak"]').textContent(),
    await page.locator('.daily-result').textContent(),
  );
  await visit(page, `${url}#/loops/records`);
  sights.push(await page.getByRole('row', { name: /^Wins/ }).textContent());
  return { sights, solutions: (await storedRecords(page, 'pentomino-solutions')).map(({ key }) => key) };
}

for (const release of RELEASES)
  test(`a profile and a backup that the release ${release} wrote open whole`, async ({ page, browser }) => {
    test.setTimeout(900_000);
    const host = await startStaticHost(join(buildReleased(release), 'dist/app'));
    const hashes = ['#/loops/level/1', `#/pentomino/daily/${new Date().toLocaleDateString('sv')}`];
    for (const hash of hashes) {
      await visit(page, host.url + hash);
      await table(page).waitFor();
      await followHints(page);
    }
    for (const game of GAMES) {
      const { hash, turns } = await scriptGame(game, { seed: 1, untimed: true }, 3);
      await visit(page, host.url + hash);
      await playTurns(page, turns);
      await action(page, 'undo').click();
      hashes.push(hash);
    }
    const before = await seen(page, host.url, hashes);
    expect(before.sights.filter(({ canRedo }) => canRedo)).toHaveLength(GAMES.length);
    await visit(page, `${host.url}#/settings`);
    const backup = await downloadFrom(page, page.getByRole('button', { name: 'Back up', exact: true }));

    host.deploy('dist/app');
    expect(await seen(page, host.url, hashes)).toEqual(before);
    const other = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block', reducedMotion: 'reduce' });
    await other.goto(`${host.url}#/settings`);
    await restore(other, backup);
    await expect.poll(async () => (await storedRecords(other, 'results')).length).toBe(hashes.length);
    expect(await seen(other, host.url, hashes)).toEqual(before);
    await other.close();
    await host.close();
  });
