import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { install } from '../test/support/install.ts';
import { expect, test } from './support/app.ts';
import { actionIn, cellIn, middleOf, movesOf, serveFolder, stroke } from './support/box.ts';

/** Bundles an example from the installed package, perhaps with another script, and opens it on this board. */
async function openExample(page: Page, name: string, board: string, script?: string) {
  const project = test.info().outputPath('project');
  install('its packed files', project);
  cpSync(join(project, 'node_modules/tilebox/examples', name), project, { recursive: true });
  if (script) writeFileSync(join(project, `${name}.js`), script);
  await build({ root: project, base: './', configFile: false, logLevel: 'error' });
  await serveFolder(page, join(project, 'dist'));
  const box = page.locator('tile-box');
  await box.evaluate((element, text) => Object.assign(element, { board: text }).ready, board);
  return box;
}

test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });

test('peg solitaire is played to a win, and a pair of taps that is no jump is explained', async ({ page }) => {
  const box = await openExample(page, 'pegs', 'oo+o+\n....o\n....+');
  for (const [x, y] of [
    [3, 0],
    [4, 2],
  ]) {
    await cellIn(box, 0, 0).click();
    await cellIn(box, x, y).click();
    await expect(box.locator('.message')).toHaveText('A peg must jump over a neighbour into a hole.');
    await page.keyboard.press('Escape');
  }
  await cellIn(box, 0, 0).dragTo(cellIn(box, 2, 0));
  await cellIn(box, 2, 0).press('Enter');
  await cellIn(box, 4, 0).press('Enter');
  await expect(cellIn(box, 4, 0)).toHaveAccessibleName('peg, row 1, column 5');
  await actionIn(box, 'hint').click();
  await actionIn(box, 'play-hint').click();
  await expect(box.locator('[data-status]')).toHaveAttribute('data-status', 'won');
  await expect(box.locator('.tile')).toHaveCount(1);
});

test('2048 is played by keys and by swipes that begin anywhere', async ({ page }) => {
  const box = await openExample(page, '2048', '256 256 512 1024 / . . . . / . . . . / . . . . /');
  await actionIn(box, 'hint').dispatchEvent('click');
  await expect(box.locator('.hint')).toContainText(/slide (left|right)/);
  await page.keyboard.press('ArrowUp');
  await expect(box.locator('.message')).toHaveText('Nothing can slide that way.');
  await page.keyboard.press('ArrowDown');
  await cellIn(box, 0, 0).press('ArrowLeft');
  await expect(box.locator('.stat[title="Score"]')).toContainText('512');

  const { x, y } = await box.locator('.table').boundingBox();
  await stroke(page, [
    { x: x + 200, y: y + 2 },
    { x: x + 100, y: y + 2 },
  ]);
  await expect.poll(() => movesOf(box)).toEqual(['down', 'left', 'left']);
  await stroke(page, [await middleOf(cellIn(box, 3, 1)), await middleOf(cellIn(box, 1, 1))]);
  await expect(box.locator('.outcome')).toContainText('You made 2048!');
});

const CHAINS = `
import { addGame } from 'tilebox/board';
import * as core from 'tilebox/core';
const game = core.defineGame({
  id: 'pegs',
  format: { game: 'pegs', spaced: false, empty: '.', expected: '.', settings: {}, cell: (text) => text.match(/^.$/)?.[0] },
  presets: { easy: {} },
  dealSettings: {},
  deal: () => ({ board: '.' }),
  start: (level) => ({ ...core.commonState(level), cells: level.cells }),
  snapshot: (state) => core.levelOf(state, state.cells, {}),
  legalMoves: () => ['pass'],
  apply: (state) => ({ state: { ...state, score: state.score + 1 }, events: [] }),
  status: () => 'playing',
});
addGame({
  game,
  tiles: () => [],
  path: (_, cells) => cells.map(core.writeCell).join('-'),
  tools: (play) => [{ name: 'pass', label: 'Pass', badge: play.turns.value, use: () => play.move('pass') }],
});`;

test('a path is drawn by a finger or by taps, and a tool of the game’s own plays a move', async ({ page }) => {
  const box = await openExample(page, 'pegs', 'ooo / ooo /', CHAINS);
  // It sets out sideways, as a box that is not in use leaves other strokes to the page.
  const corners = [
    [0, 0],
    [1, 0],
    [2, 1],
    [1, 1],
    [2, 1],
  ];
  await stroke(page, await Promise.all(corners.map(([x, y]) => middleOf(cellIn(box, x, y)))));
  await expect.poll(() => movesOf(box)).toEqual(['0,0-1,0-2,1']);
  for (const x of [0, 1]) await cellIn(box, x, 1).press('Enter');
  await expect(box.locator('.drawn-path')).toBeAttached();
  await cellIn(box, 1, 1).press('Enter');
  await expect(actionIn(box, 'pass')).toHaveAttribute('data-badge', '2');
  await actionIn(box, 'pass').click();
  expect(await movesOf(box)).toEqual(['0,0-1,0-2,1', '0,1-1,1', 'pass']);
});
