import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { games } from '../src/games/index.ts';
import { action, expect, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { actionIn, cellIn, middleOf, movesOf, stroke } from './support/box.ts';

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
    for (const type of ['move', 'change', 'end', 'error']) {
      addEventListener(`tilebox-${type}`, ({ detail }) => globalThis.heard.push({ type, ...detail }));
    }
  });
  await page.goto(host);
  await allReady(page);
  return page.locator('tile-box');
}

const allReady = (page: Page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll('tile-box')].map((box) => box.ready)));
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
    const swipeUp = async () =>
      stroke(page, [await middleOf(cellIn(box, 2, 1)), await middleOf(cellIn(box, 2, 0))], 'touchCancel');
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
  expect((await heard(page)).slice(2)).toEqual([
    { type: 'move', ...won, events: expect.arrayContaining([expect.objectContaining({ type: 'removed' })]) },
    { type: 'end', ...won, stars: 3 },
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

test('properties reflect, a board survives on one line, and collapsed text is refused', async ({ page, baseURL }) => {
  const boxes = await openHost(page, baseURL, '<tile-box game="link">1 1 2 2 3 3 4 4</tile-box><tile-box></tile-box>');
  await expect(boxes.first().getByRole('alert')).toContainText('/');
  const box = boxes.last();
  const set = (values) =>
    box.evaluate(async (element, given) => {
      await Object.assign(element, given).ready;
      return element.getAttributeNames().map((name) => `${name}=${element.getAttribute(name)}`);
    }, values);
  expect(await set({ game: 'link', board: '1 1 2 2 / 3 3 4 4 /' })).toHaveLength(2);
  await expect(box.getByRole('row')).toHaveCount(2);
  expect(await set({ board: null, daily: true, sound: false })).toEqual(['game=link', 'daily=']);
  expect(await box.getByRole('row').count()).toBeGreaterThan(2);
});

test('a box whose files are gone says so, and so does a hint', async ({ page, baseURL }) => {
  const box = await openHost(page, baseURL, TINY);
  await page.route(/\/embed\/(?!tile-box\.js)/, (route) => route.fulfill({ status: 404 }));
  await actionIn(box, 'hint').click();
  await expect(box.locator('.message')).toContainText('could not be loaded');
  await page.reload();
  await expect(box.getByRole('alert')).toContainText('could not be loaded');
  expect((await heard(page)).map(({ type }) => type)).toEqual(['error']);
});

test('a box plays a pack from its map, tells its stars and keeps them', async ({ page, baseURL }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const [levels, zip] = ['levels.txt', 'pack.zip'].map((name) => join(outputDir, name));
  writeFileSync(levels, 'game: samegame\n0011\n\ngame: link\n1 1\n');
  execFileSync(process.execPath, ['dist/cli/main.js', 'pack', levels, '--title', 'Mine', '--out', zip]);
  await page.route('**/pack.zip', (route) => route.fulfill({ path: zip }));
  const box = await openHost(page, baseURL, '<tile-box pack="pack.zip" save="mine"></tile-box>', { isStrict: false });
  await expectAccessible(page);
  await box.locator('[data-level="1"]').click();
  await cellIn(box, 2, 0).click();
  await cellIn(box, 0, 0).click();
  await actionIn(box, 'next').click();
  await expect(box.getByRole('gridcell')).toHaveCount(2);
  expect((await heard(page)).find(({ type }) => type === 'end')).toMatchObject({ level: 1, stars: 3 });
  await page.reload();
  await expect(box.locator('[data-level="1"]')).toHaveAccessibleName('Level 1, 3 stars');
});

test('boxes on two pages that share a key keep both games', async ({ page, baseURL }) => {
  const open = (board) => openHost(page, baseURL, `<tile-box game="samegame" save="k">${board}</tile-box>`);
  await cellIn(await open('001122'), 0, 0).click();
  await cellIn(await open('334455'), 2, 0).click();
  expect(await movesOf(await open('001122'))).toEqual(['0,0']);
  expect(await movesOf(await open('334455'))).toEqual(['2,0']);
});
