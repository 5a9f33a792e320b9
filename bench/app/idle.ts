import type { Page } from '@playwright/test';
import { GAMES, scriptGame } from '../../tools/browser/scripted-game.ts';
import { method, quick, report, sum } from '../harness.ts';
import { confirmScore, newPhone, open, type Rig, settle, tap } from './rig.ts';

const REST_MS = quick ? 2000 : 6000;
const WATCH_MS = quick ? 3000 : 30_000;

export async function measureIdle(rig: Rig): Promise<void> {
  const devtools = await rig.browser.newBrowserCDPSession();
  const processes = async (): Promise<Map<number, number>> =>
    new Map((await devtools.send('SystemInfo.getProcessInfo')).processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  async function percentUsed(page: Page): Promise<number> {
    await page.waitForTimeout(REST_MS);
    const before = await processes();
    await page.waitForTimeout(WATCH_MS);
    const seconds = sum([...(await processes())].map(([id, cpuTime]) => cpuTime - (before.get(id) ?? 0)));
    return (100 * seconds * 1000) / WATCH_MS;
  }

  const page = await newPhone(rig);
  // A browser is busy with itself for a while after it starts.
  await percentUsed(page);
  const peer = { name: 'a blank page', value: await percentUsed(page) };
  const reportOn = async (screen: string): Promise<void> =>
    report({ name: `CPU at rest ${screen}`, value: await percentUsed(page), unit: '%', atMost: 1, peer });
  await page.goto(rig.host.url);
  await reportOn('on the home page');
  for (const game of GAMES) {
    const { hash, turns } = await scriptGame(game, { seed: 1, untimed: true }, 1);
    await open(page, rig, hash);
    for (const selector of turns[0].taps) await tap(page, selector);
    await confirmScore(page, turns[0].score);
    await tap(page, '[data-action="hint"]');
    await page.locator('[data-hint]').waitFor();
    await settle(page);
    await reportOn(`in ${game}`);
  }
  await page.close();
  method(
    `CPU at rest is the share of one core used by all of the browser's processes over ${WATCH_MS / 1000} s, in a game without a clock, after a move and with a hint on show.`,
  );
}
