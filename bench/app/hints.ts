import { GAMES, scriptGame } from '../../tools/browser/scripted-game.ts';
import { median, method, quick, report } from '../harness.ts';
import { newPhone, type Rig } from './rig.ts';

const DEALS = quick ? 2 : 8;

/** Runs in the page: milliseconds from asking for a hint until it is on show. */
async function timeHint(): Promise<number> {
  const start = performance.now();
  document.querySelector<HTMLElement>('[data-action="hint"]')?.click();
  while (!document.querySelector('[data-hint]')) await new Promise((resolve) => setTimeout(resolve, 5));
  return performance.now() - start;
}

export async function measureHints(rig: Rig): Promise<void> {
  for (const game of GAMES) {
    const page = await newPhone(rig);
    const times: number[] = [];
    for (let seed = 1; seed <= DEALS; seed++) {
      const { hash } = await scriptGame(game, { seed, untimed: true }, 1);
      // No wait for the page to settle, in which a search for par would find the line beforehand.
      await page.goto('about:blank');
      await page.goto(rig.host.url + hash);
      await page.locator('[data-action="hint"]').waitFor();
      times.push(await page.evaluate(timeHint));
    }
    const peer = { name: 'median', value: median(times) };
    report({ name: `The slowest hint in ${game}`, value: Math.max(...times), unit: 'ms', atMost: 1000, peer });
    await page.close();
  }
  method(
    `A hint is asked for as soon as the board is there, on ${DEALS} default deals opened as links, without their lines.`,
  );
}
