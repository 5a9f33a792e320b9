import { readBoard } from '../src/core/game.ts';
import { replay } from '../src/core/replay.ts';
import { samegame } from '../src/games/samegame/index.ts';
import { hasReferenceData, needsData, readReference } from '../test/reference-data.ts';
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
  test,
  walkTo,
} from './support/app.ts';

const cellOf = (move) => move.split(',').map(Number);
const open = (page, board) => openBoard(page, 'samegame', board);
const lit = (page) => page.locator('.samegame-lit');
const worth = (page) => page.locator('.samegame-worth');

test('a deal is cleared by clicks, without waiting for animations', async ({ page }) => {
  const { board, solution } = samegame.deal({ preset: 'easy', seed: 1 });
  await open(page, board);
  for (const move of solution) await clickCell(page, ...cellOf(move));
  await expectStatus(page, 'won');
  await expectScore(page, replay(samegame, readBoard(samegame, board), solution).score);
  await expect(message(page)).toContainText('+ 1,000 bonus');
  await expect(page.locator('.tile')).toHaveCount(0);
});

test(needsData('a recorded game on a standard position replays by clicks'), async ({ page }) => {
  test.skip(!hasReferenceData);
  const { moves, score } = JSON.parse(readReference('samegame-replays.jsonl').split('\n')[0]);
  await open(page, readReference('samegame-standard/01.txt'));
  for (const move of moves) await clickCell(page, ...cellOf(move));
  await expectScore(page, score);
});

test('the keyboard previews groups and plays to an end with a penalty', async ({ page }) => {
  await open(page, '2220101\n3331010');
  await walkTo(page, 1, 0);
  await expect(lit(page)).toHaveCount(3);
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/yellow star, group of 3, 1 point/);
  await page.keyboard.press('n');
  await expect(cell(page, 0, 1)).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await expectStatus(page, 'over');
  await expectScore(page, -6);
  await expect(message(page)).toContainText('2 − 8 penalty');
});

test('hovering shows a group and its points, a lone marble is refused, and par is worked out', async ({ page }) => {
  await open(page, '0012\n0001');
  await cell(page, 1, 1).hover();
  await expect(lit(page)).toHaveCount(5);
  await expect(worth(page)).toHaveText('×5 +9');
  await clickCell(page, 3, 0);
  await expect(worth(page)).toHaveCount(0);
  await expect(message(page)).toContainText('touches no other');
  await expectScore(page, 0);
  await expect(page.locator('.stat[title="Par"] .stat-value')).toHaveText('9');
});

test('hints alone clear a dealt board', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(page, 'samegame');
  await followHints(page);
  await expectStatus(page, 'won');
});

test('hints follow the aim', async ({ page }) => {
  // The board cannot be cleared, but taking the pair first joins six.
  await open(page, '000110002');
  await action(page, 'hint').click();
  await expect(message(page)).toContainText('can no longer be cleared');
  await action(page, 'menu').click();
  await action(page, 'more').click();
  await page.getByRole('radio', { name: 'A high score' }).check();
  await page.keyboard.press('Escape');
  await hintTo(page, 'move');
  await expect(message(page)).toContainText('Take these 2 marbles, on the way to 16 points');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('once the board has the focus, a tap plays as the finger lifts, and only once', async ({ page }) => {
    // A second click on the first cell would take the group that slides under it.
    await open(page, '1111222333000');
    await cell(page, 12, 0).tap();
    await expectScore(page, 1);
    await page.evaluate(() => {
      window.seen = [];
      for (const type of ['touchend', 'click']) addEventListener(type, () => seen.push(type));
    });
    await cell(page, 0, 0).tap();
    await expectScore(page, 5);
    await expect(page.locator('.tile')).toHaveCount(6);
    expect(await page.evaluate('seen')).toEqual(['click', 'touchend']);
  });

  test('one tap plays, or with the option the first only previews', async ({ page }) => {
    await open(page, '0001111222');
    await cell(page, 9, 0).tap();
    await expectScore(page, 1);
    await action(page, 'menu').tap();
    await action(page, 'more').tap();
    await page.getByRole('switch', { name: 'First tap previews a group' }).check();
    await page.keyboard.press('Escape');
    await cell(page, 0, 0).tap();
    await cell(page, 3, 0).tap();
    await expect(lit(page)).toHaveCount(4);
    await expectScore(page, 1);
    await cell(page, 6, 0).tap();
    await expectScore(page, 5);
  });
});
