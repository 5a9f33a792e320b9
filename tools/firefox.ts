// npm run check:firefox: plays one game of each kind in Firefox, which Playwright can drive only in a build of its own.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch, type Page } from 'puppeteer-core';
import { GAMES, scriptGame } from './browser/scripted-game.ts';
import { startStaticHost } from './browser/static-host.ts';

const MOST_MOVES = 200;
/** Small boards, and a limit for the game that would otherwise end only by its clock. */
const SETTINGS: Record<string, Record<string, string> | undefined> = {
  samegame: { size: '7x6' },
  link: { size: '6x4' },
  match3: { moves: '6' },
};

function findFirefox(): string {
  const { TILEBOX_FIREFOX, PATH = '', PROGRAMFILES = '' } = process.env;
  const places = [
    ...PATH.split(delimiter).flatMap((folder) => ['firefox', 'firefox-esr'].map((name) => join(folder, name))),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(PROGRAMFILES, 'Mozilla Firefox', 'firefox.exe'),
  ];
  const found = TILEBOX_FIREFOX ?? places.find(existsSync);
  if (!found) throw new Error('Firefox was not found. Install it, or set TILEBOX_FIREFOX to its path.');
  return found;
}

/** Takes a hint, plays a game to its end by the mouse, and reloads it. */
async function playThrough(page: Page, url: string, game: string, seed: number): Promise<string> {
  const { hash, turns } = await scriptGame(game, { seed, settings: SETTINGS[game], untimed: true }, MOST_MOVES);
  await page.goto('about:blank');
  await page.goto(url + hash);
  await (await page.waitForSelector('[data-action="hint"]'))?.click();
  await page.waitForSelector('[data-action="play-hint"]');
  for (const selector of turns.flatMap(({ taps }) => taps)) await (await page.waitForSelector(selector))?.click();
  const { status, score } = turns[turns.length - 1];
  if (status === 'playing') throw new Error(`${game} did not end.`);
  const end = `[data-status="${status}"][data-score="${score}"]`;
  await page.waitForSelector(end);
  await page.reload();
  await page.waitForSelector(end);
  if (await page.$('[data-notice]')) throw new Error(`${game} shows a notice about storage.`);
  return `${game}: ${status} with ${score} after ${turns.length} moves`;
}

const host = await startStaticHost(resolve('dist/app'));
const browser = await launch({
  browser: 'firefox',
  executablePath: findFirefox(),
  defaultViewport: { width: 800, height: 600 },
});
try {
  console.log(await browser.version());
  const page = await browser.newPage();
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  const playAll = async (form: string, url: string, seed: number): Promise<void> => {
    for (const game of GAMES) console.log(`${form.padEnd(13)} ${await playThrough(page, url, game, seed)}`);
  };
  await playAll('hosted', host.url, 1);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await host.close();
  await playAll('offline', host.url, 2);
  await playAll('tilebox.html', pathToFileURL(resolve('dist/tilebox.html')).href, 3);
} finally {
  await browser.close();
  await host.close();
}
