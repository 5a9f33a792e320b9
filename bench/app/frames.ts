import type { Page } from '@playwright/test';
import { registry } from '../../src/games/registry.ts';
import { type ScriptedGame, scriptOf } from '../../tools/browser/scripted-game.ts';
import { method, percentile, quick, report } from '../harness.ts';
import { confirmScore, newPhone, open, type Rig, settle, tap } from './rig.ts';

const RUNS = quick ? 2 : 8;
const SWEETS_SEEDS = 200;

/** A 15×15 board whose bottom row and first column are one group, so that every other ball falls and slides. */
async function samegameCascade(): Promise<ScriptedGame> {
  const row = (y: number): string =>
    Array.from({ length: 15 }, (_, x) => (x === 0 || y === 14 ? 0 : 1 + (((x >> 1) + y) % 4))).join('');
  return scriptOf(await registry.samegame.game(), Array.from({ length: 15 }, (_, y) => row(y)).join('\n'), ['0,14']);
}

/** Two rainbows swapped on a 9×9 board, which clears it all, with the refill that cascades furthest. */
async function sweetsCascade(): Promise<ScriptedGame> {
  const game = await registry.match3.game();
  const grid = Array.from({ length: 9 }, (_, y) => (y === 0 ? '@ @' : '? ?') + ' ?'.repeat(7)).join('\n');
  return Array.from({ length: SWEETS_SEEDS }, (_, seed) =>
    scriptOf(game, `seed: ${seed}\n\n${grid}`, ['0,0-1,0']),
  ).reduce((best, script) => (script.turns[0].score > best.turns[0].score ? script : best));
}

/** Changes one pixel in every frame, so that a pause between waves is not taken for a slow frame. */
function demandFrames(): void {
  const dot = document.body.appendChild(document.createElement('div'));
  dot.style.cssText = 'position:fixed;inset:0;width:1px;height:1px;background:#000;will-change:opacity';
  const tick = (time: number): void => {
    dot.style.opacity = String(0.5 + (time % 400) / 1000);
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

/** The gaps in milliseconds between the frames that the page began, and between those that were drawn. */
async function traceFrames(rig: Rig, page: Page, act: () => Promise<void>): Promise<number[][]> {
  const categories = ['disabled-by-default-devtools.timeline.frame', 'blink.user_timing'];
  await rig.browser.startTracing(page, { categories });
  await page.waitForTimeout(200);
  await page.evaluate(() => void performance.mark('cascade'));
  await act();
  const events: { name: string; ts: number }[] = JSON.parse(String(await rig.browser.stopTracing())).traceEvents;
  const timesOf = (wanted: string): number[] =>
    events.flatMap(({ name, ts }) => (name === wanted ? ts / 1000 : [])).sort((a, b) => a - b);
  const [[start], [end]] = [timesOf('cascade'), timesOf('still')];
  return ['BeginMainThreadFrame', 'DrawFrame'].map((name) => {
    const times = timesOf(name).filter((time) => time >= start && time <= end);
    if (times.length < 5) throw new Error(`The trace has too few ${name} events.`);
    return times.slice(1).map((time, i) => time - times[i]);
  });
}

export async function measureFrames(rig: Rig): Promise<void> {
  for (const { game, hash, turns } of [await samegameCascade(), await sweetsCascade()]) {
    const [{ taps, score }] = turns;
    const begun: number[] = [];
    const drawn: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await newPhone(rig);
      await open(page, rig, hash);
      await page.evaluate(demandFrames);
      for (const selector of taps.slice(0, -1)) await tap(page, selector);
      const gaps = await traceFrames(rig, page, async () => {
        await tap(page, taps[taps.length - 1]);
        await page.evaluate((startTime) => void performance.mark('still', { startTime }), await settle(page));
      });
      await confirmScore(page, score);
      begun.push(...gaps[0]);
      drawn.push(...gaps[1]);
      await page.close();
    }
    report({
      name: `Frame time in the largest cascade of ${game}, 95th percentile`,
      value: Math.max(percentile(begun, 95), percentile(drawn, 95)),
      unit: 'ms',
      atMost: 20,
      peer: { name: 'a frame at 60 Hz', value: 1000 / 60 },
    });
  }
  method(
    `Frame time is the gap between frames in a Chromium trace, on the main thread or the compositor, whichever is worse, from the tap until nothing moves, over ${RUNS} runs. In SameGame 196 balls fall and slide; in Sweets two rainbows clear a 9×9 board, with the highest-scoring refill of ${SWEETS_SEEDS} seeds.`,
  );
}
