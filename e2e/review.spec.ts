import { registry } from '../src/games/registry.ts';
import { canWin, grid, LOSABLE_GAMES, smallGame } from '../test/exhaustive.ts';
import { action, cell, expect, expectStatus, message, openBoard, table, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });

const reviewRoute = (game, board, moves) =>
  `./#/${game}/review?${new URLSearchParams({ board, moves: moves.join(' ') })}`;
const expectStop = (page, stop) => expect(page.locator('[data-stop]')).toHaveAttribute('data-stop', String(stop));

/** With refills the review names no move that lost, as that would take foresight. */
const sweetsWithoutChance = (chance) =>
  `colours: 3\nrefill: none\nmoves: 3\ngoal: score 200\nseed: ${chance.below(1e6)}\n\n${grid(chance, 5, 4, '?', ' ')}`;

/** A game lost by a later move than its first, where the rules allow one. */
function lostGame(game) {
  for (let seed = 0; ; seed++) {
    const played = smallGame(game, seed, game.id === 'match3' ? sweetsWithoutChance : undefined);
    if (played.lostAt > (game.id === 'pentomino' ? 0 : 1)) return played;
  }
}

for (const id of LOSABLE_GAMES) {
  test(`${id}: the review finds the move that exhaustive search finds`, async ({ page }) => {
    const game = await registry[id].game();
    const { board, moves, states, lostAt } = lostGame(game);
    await page.goto(reviewRoute(id, board, moves));
    await expect(page.locator('[data-verdict="lost"]')).toContainText(`Move ${lostAt} lost the win`);
    await expectStop(page, lostAt - 1);
    await expect(page.locator('[data-mark="better"]').first()).toBeVisible();
    await expect(page.locator('[data-mark="worse"]').first()).toBeVisible();
    if (id === 'samegame') await expectAccessible(page);

    await page.getByLabel('To a win').check();
    await expect(page.locator('[data-mark]')).toHaveCount(0);
    await expectStop(page, lostAt - 1);
    await action(page, 'step').click();
    await expectStop(page, lostAt);
    await page.getByRole('button', { name: 'Copy link' }).click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const better = new URLSearchParams(link.split('?')[1]).get('moves').split(' ')[lostAt - 1];
    expect(canWin(game, game.apply(states[lostAt - 1], better).state)).toBe(true);
    await page.keyboard.press('End');
    await expectStatus(page, 'won');
  });
}

test('a game is reviewed, scrubbed, and played on with its result marked', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openBoard(page, 'samegame', '01110\n01220');
  await cell(page, 0, 0).click();
  await cell(page, 0, 0).click();
  await cell(page, 0, 1).click();
  await cell(page, 0, 1).click();
  await expectStatus(page, 'won');
  await action(page, 'review').click();
  await expect(page.locator('[data-verdict="kept"]')).toContainText('Score 1,004; the solver’s is 1,008');
  await expect(page.getByRole('figure', { name: 'Score after each move' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('slider').fill('3');
  await expect(table(page)).toHaveAttribute('data-score', '4');
  await action(page, 'play-on').click();
  await action(page, 'hint').waitFor();
  await cell(page, 0, 1).click();
  await expectStatus(page, 'won');
  await expect(message(page)).toContainText('with help');
});

test('going back after a review counts as help, and the result before it does not', async ({ page }) => {
  await openBoard(page, 'samegame', '00');
  await cell(page, 0, 0).click();
  await action(page, 'review').click();
  await page.getByRole('slider').waitFor();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(message(page)).toContainText('1,000');
  await expect(message(page)).not.toContainText('with help');
  await action(page, 'undo').click();
  await cell(page, 0, 0).click();
  await expect(message(page)).toContainText('with help');
});

test('a replay with a bad move says which', async ({ page }) => {
  await page.goto(reviewRoute('link', '1 1\n2 2', ['0,0-1,0', '0,0-1,1']));
  await expect(page.getByRole('alert')).toContainText('Move 2:');
});

test('a board is watched as it is solved, with pause, step and speed', async ({ page }) => {
  await page.clock.install();
  await page.goto(`./#/link/watch?board=${encodeURIComponent('1 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 8')}`);
  await action(page, 'pause').click();
  await page.keyboard.press('Home');
  await page.clock.runFor(5000);
  await expectStop(page, 0);
  await action(page, 'step').click();
  await expectStop(page, 1);
  await action(page, 'speed').click();
  await action(page, 'speed').click();
  await expect(action(page, 'speed')).toHaveText('4×');
  await action(page, 'run').click();
  await expectStatus(page, 'won');

  await page.goto(`./#/link/watch?board=${encodeURIComponent('margin: no\n1 2\n2 1')}`);
  await expect(page.getByText('Not solvable.')).toBeVisible();
});
