import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { build } from 'vite';
import { games } from '../src/games/index.ts';
import { install } from '../test/support/install.ts';
import { action, expect, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const TINY = '<tile-box game="samegame">\n0112\n0122\n</tile-box>';

/** Opens a page on another origin than the script's, under a policy that allows that script and nothing else. */
async function openHost(page: Page, baseURL: string, body: string, { isStrict = true } = {}) {
  const host = `${baseURL.replace('127.0.0.1', 'localhost')}host`;
  const policy = `default-src 'none'; script-src ${baseURL}embed/; require-trusted-types-for 'script'`;
  await page.route(host, (route) =>
    route.fulfill({
      contentType: 'text/html; charset=utf-8',
      headers: isStrict ? { 'Content-Security-Policy': policy } : {},
      body: `<!doctype html><html lang="en"><title>Host</title><script type="module" src="${baseURL}embed/tile-box.js"></script><main><h1>Host</h1>${body}</main>`,
    }),
  );
  await page.addInitScript(() => {
    globalThis.heard = [];
    for (const type of ['move', 'change', 'end']) {
      addEventListener(`tilebox-${type}`, ({ detail }) => globalThis.heard.push({ type, ...detail }));
    }
  });
  await page.goto(host);
  await allReady(page);
  return page.locator('tile-box');
}

const allReady = (page: Page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll('tile-box')].map((box) => box.ready)));
const cellIn = (box: Locator, x: number, y: number) => box.locator(`[role="gridcell"][data-x="${x}"][data-y="${y}"]`);
const actionIn = (box: Locator, name: string) => box.locator(`[data-action="${name}"]`);
const movesOf = (box: Locator) => box.evaluate((element) => element.moves);
const heard = (page: Page) => page.evaluate(() => globalThis.heard);

test.use({ permissions: ['local-network-access'] });

test('every game plays a hint under a strict policy, and loads its solver only then', async ({ page, baseURL }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  const html = games.map(({ id }) => `<tile-box game="${id}" daily="2027-01-25"></tile-box>`);
  const boxes = await openHost(page, baseURL, html.join(''));
  expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(['BODY', 0]);

  for (const box of await boxes.all()) {
    const loaded = scripts.length;
    await actionIn(box, 'hint').dispatchEvent('click');
    await actionIn(box, 'play-hint').dispatchEvent('click');
    expect(scripts.length).toBeGreaterThan(loaded);
    const names = await box.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    expect(names.filter((name) => !/^\w.*, row \d+, column \d+$/.test(name))).toEqual([]);
  }
  const moves = (await heard(page)).filter(({ type }) => type === 'move');
  expect(moves.map(({ helped }) => helped)).toEqual(games.map(() => true));
  expect(await page.evaluate(() => [localStorage.length, document.styleSheets.length])).toEqual([0, 0]);
});

test('boxes keep their own moves, keys, language and looks', async ({ page, baseURL }) => {
  const style = '<style>html { font-size: 40px } main { text-transform: uppercase } * { letter-spacing: 9px }</style>';
  const pieces = '<tile-box game="pentomino" lang="it">#####\n#####\n#####</tile-box>';
  const html = style + TINY + TINY.replace('game', 'lang="ru" theme="dark" game') + pieces;
  const [first, second, third] = await (await openHost(page, baseURL, html, { isStrict: false })).all();
  await expect(actionIn(first, 'undo')).toHaveCSS('font-size', '11px');
  await expect(first.locator('.message')).toHaveCSS('letter-spacing', 'normal');
  await expect(first.locator('.message')).toHaveCSS('text-transform', 'none');
  await expectAccessible(page);

  await page.keyboard.press('l');
  await cellIn(second, 1, 0).click();
  await cellIn(first, 0, 0).click();
  await page.keyboard.press('l');
  await expect(third.locator('[aria-pressed="true"]')).toHaveCount(0);
  await expect(second.getByRole('status')).toContainText(/[а-я]/);
  await expect(first.getByRole('status')).toContainText('marbles');
  await expect(cellIn(second, 0, 0)).toHaveAttribute('aria-label', /столбец 1/);
  await expect(cellIn(first, 0, 0)).toHaveAttribute('aria-label', /column 1/);
  await page.keyboard.press('Control+z');
  expect([await movesOf(first), await movesOf(second)]).toEqual([[], ['1,0']]);

  await cellIn(third, 0, 0).focus();
  await page.keyboard.press('l');
  await expect(third.locator('[aria-pressed="true"]')).toHaveCount(1);
});

test('a box fits the room that it or its container is given', async ({ page, baseURL }) => {
  const dealt = (style = '') => `<tile-box game="samegame" preset="easy" style="${style}"></tile-box>`;
  const size = 'width: 300px; height: 340px';
  const html = `<div style="${size}">${dealt()}</div>${dealt(size)}${dealt(`${size}; display: block`)}`;
  for (const box of await (await openHost(page, baseURL, html, { isStrict: false })).all()) {
    const frame = await box.locator('.box').boundingBox();
    const tools = await box.locator('.toolbar').boundingBox();
    expect([frame.width, frame.height]).toEqual([300, 340]);
    expect(tools.y + tools.height).toBeLessThan(frame.y + frame.height);
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });

  test('a finger scrolls the page until the box is used, and the boosters open inside it', async ({
    page,
    baseURL,
  }) => {
    const board = 'moves: 9\nboosters: hammer 1\nr r y b\ny b r g\nb y g p\ng p b y';
    const html = `<tile-box game="match3">${board}</tile-box><p style="height: 200vh">`;
    const box = await openHost(page, baseURL, html, { isStrict: false });
    const device = await page.context().newCDPSession(page);
    async function swipeUp() {
      const { x, y, width, height } = await cellIn(box, 2, 1).boundingBox();
      for (const step of [0, 1, 2, 3, 4, 5, 6]) {
        const touchPoints = [{ x: x + width / 2, y: y + height / 2 - (Math.min(step, 5) * height) / 5 }];
        await device.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
      }
      await device.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    }
    await swipeUp();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await movesOf(box)).toEqual([]);

    await actionIn(box, 'boosters').tap();
    await expect(box.locator('[data-booster="hammer"] small')).toHaveText(/\w/);
    await actionIn(box, 'boosters').click();
    await swipeUp();
    await expect.poll(() => movesOf(box)).toEqual(['2,1-2,0']);
  });
});

test('a page drives a box, hears of its end, and is told of bad text', async ({ page, baseURL }) => {
  const box = await openHost(page, baseURL, '<tile-box game="samegame" controls="restart">\n01\n0&lt;\n</tile-box>');
  await expect(box.getByRole('alert')).toHaveText(/^Line 2, column 2: “<” is not a cell.*0<$/);

  const answers = await box.evaluate(async (element) => {
    element.textContent = '0011';
    element.play('0,0');
    await element.ready;
    return [element.play('3,0'), element.play('0,0'), element.status, element.board];
  });
  expect(answers).toEqual([false, true, 'won', 'game: samegame\n\n0011\n']);
  const won = { status: 'won', score: 1000, moves: ['0,0', '0,0'], helped: false };
  expect((await heard(page)).slice(1)).toEqual([
    { type: 'move', ...won },
    { type: 'end', ...won },
  ]);
  await expect(box.getByRole('button')).toHaveText(['Restart']);
  await actionIn(box, 'restart').click();
  await expect(box.locator('[data-status]')).toHaveAttribute('data-status', 'playing');
});

test('progress is kept only on request, and a removed box stops its clock', async ({ page, baseURL }) => {
  const timed = '<tile-box game="link">time: 60\n1 1 2 2</tile-box>';
  const boxes = await openHost(page, baseURL, TINY.replace('game', 'save="mine" game') + TINY + timed);
  const [kept, unkept] = await boxes.all();
  for (const box of [kept, unkept]) await cellIn(box, 1, 0).click();
  const afterRemoval = await boxes.last().evaluate(async (element) => {
    element.play('0,0-1,0');
    element.remove();
    const [moves, nodes] = [element.moves, element.shadowRoot.querySelectorAll('.box *').length];
    await new Promise((resolve) => setTimeout(resolve, 50));
    const isStopped = String(element.moves) === String(moves);
    document.body.append(element);
    await element.ready;
    return [nodes, isStopped, element.score, element.shadowRoot.querySelectorAll('.tile').length];
  });
  expect(afterRemoval).toEqual([0, true, 10, 2]);

  await page.reload();
  await allReady(page);
  expect([await movesOf(kept), await movesOf(unkept)]).toEqual([['1,0'], []]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['tile-box:mine']);
  await actionIn(kept, 'restart').click();
  await actionIn(kept, 'undo').click();
  expect(await movesOf(kept)).toEqual(['1,0']);
});

test('the editor’s snippet plays its board, and the app in a frame leaves the focus alone', async ({
  page,
  baseURL,
}) => {
  await page.goto(`./#/samegame/edit?board=${encodeURIComponent('name: <b> & co\n0011')}`);
  await action(page, 'embed').click();
  const snippet = await page.getByRole('dialog').getByRole('textbox').inputValue();
  const frame = `<iframe title="App" src="${baseURL}#/loops"></iframe>`;
  const box = await openHost(page, baseURL, snippet + frame, { isStrict: false });
  await expect(box.getByRole('group')).toHaveAccessibleName('<b> & co');
  await page.frameLocator('iframe').locator('[data-status]').waitFor();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
});

test('the kit’s example is bundled from the installed package, and played to a win', async ({ page }, {
  outputDir,
}) => {
  const project = join(outputDir, 'project');
  mkdirSync(outputDir, { recursive: true });
  install('its packed files', project);
  cpSync(join(project, 'node_modules/tilebox/examples/pegs'), project, { recursive: true });
  await build({ root: project, base: './', configFile: false, logLevel: 'error' });
  await page.route('**/pegs/**', (route) =>
    route.fulfill({ path: join(project, 'dist', new URL(route.request().url()).pathname.replace('/pegs/', '')) }),
  );
  await page.goto('/pegs/index.html');
  const box = page.locator('tile-box');
  await box.evaluate((element) => {
    element.board = 'oo+o+\n....o\n....+';
  });

  await cellIn(box, 0, 0).click();
  await cellIn(box, 4, 2).click();
  await expect(box.locator('.message')).toHaveText('A peg must jump over a neighbour into a hole.');
  await cellIn(box, 0, 0).dragTo(cellIn(box, 2, 0));
  await cellIn(box, 2, 0).press('Enter');
  await cellIn(box, 4, 0).press('Enter');
  await expect(cellIn(box, 4, 0)).toHaveAccessibleName('peg, row 1, column 5');
  await actionIn(box, 'hint').click();
  await actionIn(box, 'play-hint').click();
  await expect(box.locator('[data-status]')).toHaveAttribute('data-status', 'won');
  await expect(box.locator('.tile')).toHaveCount(1);
});
