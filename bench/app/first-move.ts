// How long a newcomer on a slow link waits for a first move, in the app and in a box.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { readBoard } from '../../src/core/game.ts';
import { registry } from '../../src/games/registry.ts';
import { GAMES, scriptOf } from '../../tools/browser/scripted-game.ts';
import { median, method, quick, report, root, scratchFolder } from '../harness.ts';
import { releasedPath } from '../support/released.ts';
import { appearance, newPhone, type Rig } from './rig.ts';

const RUNS = quick ? 1 : 5;
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const MOST_SLOWER = 1.15;

/** A copy of a build as a web server would hold it: each file gzipped, and a page with a box for each game. */
function siteOf(dist: string, name: string): string {
  const site = join(scratchFolder(), name);
  cpSync(join(dist, 'app'), site, { recursive: true });
  cpSync(join(dist, 'embed'), join(site, 'embed'), { recursive: true });
  for (const game of GAMES) {
    const box = `<tile-box game="${game}">\n${firstLevel(game)}</tile-box>`;
    const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    writeFileSync(join(site, `${game}.html`), `${head}<script type="module" src="embed/tile-box.js"></script>${box}`);
  }
  for (const file of readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((each) => /\.\w+$/.test(each)))
    writeFileSync(join(site, `${file}.gz`), gzipSync(readFileSync(join(site, file))));
  return site;
}

function firstLevel(game: string): string {
  const folder = join(root, 'src/app/games', game, 'levels');
  return readFileSync(join(folder, readdirSync(folder).sort()[0]), 'utf8');
}

async function tapsOf(id: string): Promise<readonly string[]> {
  if (id === 'pentomino') return ['[data-piece]', '[role="gridcell"][data-x="1"][data-y="1"]'];
  const [game, board] = [await registry[id].game(), firstLevel(id)];
  return scriptOf(game, board, game.legalMoves(readBoard(game, board)).slice(0, 1)).turns[0].taps;
}

const PLACES: Record<string, (page: Page, url: string, game: string) => Promise<unknown>> = {
  'the app': async (page, url, game) => {
    await page.goto(url, { waitUntil: 'commit' });
    const link = `a[href="#/${game}/level/next"]`;
    await appearance(page, link);
    await page.locator(link).first().dispatchEvent('click');
  },
  'a box': (page, url, game) => page.goto(`${url}${game}.html`, { waitUntil: 'commit' }),
};

async function timeFirstMove(rig: Rig, place: string, game: string): Promise<number> {
  const [page, taps] = [await newPhone(rig), await tapsOf(game)];
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
  await PLACES[place](page, rig.host.url, game);
  for (const selector of taps) {
    await appearance(page, selector);
    await page.locator(selector).first().tap({ force: true });
  }
  const ms = await appearance(page, '[data-action="undo"]:not(:disabled, [aria-disabled="true"])');
  await page.close();
  return ms;
}

export async function measureFirstMoves(rig: Rig): Promise<void> {
  const released = await releasedPath('.', 'A first move beside the last release');
  if (!released) return;
  const sites = [siteOf(dirname(rig.folder), 'now'), siteOf(released, 'released')];
  for (const place of Object.keys(PLACES)) {
    for (const game of GAMES) {
      const times: number[][] = [[], []];
      for (let run = 0; run < 2 * RUNS; run++) {
        rig.host.deploy(sites[run % 2]);
        times[run % 2].push(await timeFirstMove(rig, place, game));
      }
      const [value, before] = times.map(median);
      const peer = { name: 'the last release', value: before };
      report({ name: `A first move of ${game} in ${place}`, value, unit: 'ms', atMost: before * MOST_SLOWER, peer });
    }
  }
  rig.host.deploy(rig.folder);
  method(
    `A first move is timed from the address to the move on the first level, by way of the home page in the app: with an empty cache and gzipped files, at 1.6 Mbit/s and 150 ms of latency. Each figure is the median of ${RUNS} visits, which take turns with the last release's.`,
  );
}
