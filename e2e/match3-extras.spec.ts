import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  action,
  cell,
  clickCell,
  expect,
  expectStatus,
  message,
  openBoard,
  openGame,
  table,
  test,
} from './support/app.ts';

const booster = (page: Page, name: string) => page.locator(`[data-booster="${name}"]`);

async function play(page: Page, moves: readonly string[]): Promise<void> {
  for (const move of moves) {
    for (const [x, y] of move.split('-').map((place) => place.split(',').map(Number))) await clickCell(page, x, y);
  }
}

test('a board’s own boosters count down, are help, and bring a lost game back', async ({ page }) => {
  await openBoard(
    page,
    'match3',
    'refill: none\nmoves: 1\ngoal: jelly\nboosters: hammer 1 swap 1 extra 1\n\nr r y r b~ k g y g',
  );
  await action(page, 'boosters').click();
  await booster(page, 'swap').click();
  await play(page, ['5,0-6,0']);
  await expect(cell(page, 5, 0)).toHaveAccessibleName(/green/);
  await expect(table(page)).toHaveAttribute('data-helped', 'true');
  await play(page, ['2,0-3,0']);
  await expectStatus(page, 'over');
  await action(page, 'extra').click();
  await action(page, 'boosters').click();
  await expect(booster(page, 'swap')).toBeDisabled();
  await booster(page, 'hammer').click();
  await clickCell(page, 4, 0);
  await expectStatus(page, 'won');
});

test('three stars earn a hammer, which is gone once it is used', async ({ page }) => {
  const first = readFileSync('src/app/games/match3/levels/01-first-bite.txt', 'utf8');
  await openGame(page, 'match3/level/1');
  await expect(action(page, 'boosters')).not.toHaveAttribute('data-badge');
  await play(page, /x-solution: (.*)/.exec(first)?.[1].split(' ') ?? []);
  await action(page, 'next').click();
  await expect(action(page, 'boosters')).toHaveAttribute('data-badge', '1');
  await action(page, 'boosters').click();
  await booster(page, 'hammer').click();
  await expect(message(page)).toContainText('hammer');
  await clickCell(page, 3, 3);
  await expect(table(page)).toHaveAttribute('data-helped', 'true');
  await openGame(page, 'match3/level/3');
  await action(page, 'boosters').click();
  await expect(booster(page, 'hammer')).toBeDisabled();
});

test('the campaign goes on past its last level, and the editor makes one', async ({ page }) => {
  await openGame(page, 'match3/level/51');
  await expect(page.locator('.heading')).toContainText('Level 51');
  await expectStatus(page, 'playing');
  await page.goto('./#/match3/edit');
  const text = page.locator('textarea').first();
  const kept = await text.inputValue();
  await action(page, 'keep').click();
  await action(page, 'make-level').click();
  await expect(text).toHaveValue(/x-target: 0.6/, { timeout: 30_000 });
  await page.goBack();
  await expect(text).toHaveValue(kept);
});
