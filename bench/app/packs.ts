// A large pack in the app: how soon it opens, and whether its art slows a move.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { type ScriptedGame, scriptGame } from '../../tools/browser/scripted-game.ts';
import { mean, median, method, quick, report, runCli, scratchFolder } from '../harness.ts';
import { appearance, newPhone, type Rig, settle } from './rig.ts';
import { effectsOf, TURNS, timeTaps } from './taps.ts';

const LEVELS = 200;
const PICTURES = 40;
const RUNS = quick ? 1 : 5;
const MAP = '[data-level="1"]';
/** The first levels of the pack are deals of these games, this many of each. */
const PLAYED = { games: ['link', 'match3', 'samegame'], deals: 8 };
const WITH_GOAL = { preset: 'moves', settings: { goal: 'collect r 45' } };

/** Blurred noise, which takes as many bytes as a photograph. */
function photograph(hue: number): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  return sharp({ create: { width: 512, height: 512, channels: 3, background: '#000', noise } })
    .blur(2)
    .tint(`hsl(${hue}, 80%, 50%)`)
    .png()
    .toBuffer();
}

async function makePack(name: string, levels: readonly ScriptedGame[], pictures: readonly string[]): Promise<string> {
  const folder = join(scratchFolder(), name);
  for (const part of ['levels', 'art']) mkdirSync(join(folder, part), { recursive: true });
  for (const [at, { board }] of levels.entries()) writeFileSync(join(folder, 'levels', `${1000 + at}.txt`), board);
  for (const [at, picture] of pictures.entries())
    writeFileSync(join(folder, 'art', `${picture}.png`), await photograph(at * 47));
  for (const form of ['zip', 'html']) await runCli(['pack', folder, '--time', '0.1', '--out', `${folder}.${form}`]);
  return folder;
}

async function timeZip(rig: Rig, zip: string): Promise<number> {
  const page = await newPhone(rig);
  await page.goto(rig.host.url);
  await page.locator('[data-action="open"]').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.locator('[data-action="open-file"]').click(),
  ]);
  const start = await appearance(page, 'body');
  await chooser.setFiles(zip);
  const ms = (await appearance(page, MAP)) - start;
  await page.close();
  return ms;
}

async function timePage(rig: Rig, html: string): Promise<number> {
  const page = await newPhone(rig);
  await page.goto(pathToFileURL(html).href, { waitUntil: 'commit' });
  const ms = await appearance(page, MAP);
  await page.close();
  return ms;
}

export async function measurePacks(rig: Rig): Promise<void> {
  const { games, deals } = PLAYED;
  const levels = await Promise.all(
    Array.from({ length: LEVELS }, (_, seed) => {
      const game = games[Math.floor(seed / deals)] ?? 'link';
      return scriptGame(game, { seed, untimed: true, ...(game === 'match3' && WITH_GOAL) }, TURNS);
    }),
  );
  const kinds = [...[...'yprbgk'].map((kind) => `match3-${kind}`), ...[...'01234'].map((kind) => `samegame-${kind}`)];
  const pictures = Array.from({ length: PICTURES }, (_, at) => kinds[at] ?? `link-${at - kinds.length + 1}`);
  const [own, plain] = [await makePack('own', levels, pictures), await makePack('plain', levels, [])];
  for (const [form, time] of Object.entries({ zip: timeZip, html: timePage })) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await time(rig, `${own}.${form}`));
    const size = `${form} of ${(readFileSync(`${own}.${form}`).length / 1e6).toFixed(1)} MB`;
    const name = `A pack of ${LEVELS} levels and ${PICTURES} pictures to its map, as ${size}`;
    report({ name, value: median(times), unit: 'ms', under: 1000 });
  }
  for (const [at, game] of games.entries()) {
    const timeIn = async (pack: string): Promise<number> => {
      const opener = async (page: Page, count: number): Promise<ScriptedGame['turns']> => {
        await page.goto('about:blank');
        await page.goto(pathToFileURL(`${pack}.html`).href);
        await page.locator(`[data-level="${at * deals + count}"]`).click();
        await page.locator('[data-status]').waitFor();
        await settle(page);
        return levels[at * deals + count - 1].turns;
      };
      return mean(effectsOf(await timeTaps(rig, opener)));
    };
    const peer = { name: 'in the built-in art', value: await timeIn(plain) };
    report({ name: `A move of ${game} in a pack’s art, mean`, value: await timeIn(own), unit: 'ms', peer });
  }
  method(
    `A pack is timed from choosing its zip in the app, or from opening its HTML file, to its map: the median of ${RUNS}. Its moves are timed as taps are, on the same levels with and without pictures.`,
  );
}
