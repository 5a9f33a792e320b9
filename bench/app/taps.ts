import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { GAMES, scriptGame, type Turn } from '../../tools/browser/scripted-game.ts';
import { median, method, percentile, quick, report } from '../harness.ts';
import { releasedPath } from '../support/released.ts';
import { aimAt, confirmScore, newPhone, open, type Rig } from './rig.ts';

const TAPS = quick ? 20 : 60;
const GAP_MS = 400;
/** How long a finger is down in a quick tap. */
const HOLD_MS = 60;
/** The Event Timing API leaves out anything quicker. */
const LEAST_REPORTED_MS = 16;

/** Milliseconds from touching to the frame that shows the press, if it shows, and from letting go to that of the effect. */
interface TapTimes {
  press?: number;
  effect: number;
}

function watchTaps(least: number): void {
  const taps: (TapTimes & { at: number })[] = [];
  Object.assign(window, { taps });
  let animations = 0;
  const { animate } = Element.prototype;
  Element.prototype.animate = function (this: Element, ...args: Parameters<typeof animate>): Animation {
    animations++;
    return animate.apply(this, args);
  };
  let before = 0;
  const noteAnimations = (): void => {
    before = animations;
  };
  addEventListener('pointerdown', noteAnimations, { capture: true });
  addEventListener('pointerdown', ({ timeStamp }) => {
    taps.push({ at: timeStamp, press: animations > before ? least : undefined, effect: least });
  });
  new PerformanceObserver((list) => {
    for (const { interactionId, name, startTime, duration } of list.getEntries() as PerformanceEventTiming[]) {
      const tap = taps.findLast(({ at }) => at <= startTime + 1);
      if (!interactionId || !tap) continue;
      if (name !== 'pointerdown') tap.effect = Math.max(tap.effect, duration);
      else if (tap.press !== undefined) tap.press = duration;
    }
  }).observe({ type: 'event', durationThreshold: least } as PerformanceObserverInit);
}

/** Brings the page to a game, the first of its kind or a later one, and gives the turns to play there. */
type Opener = (page: Page, count: number) => Promise<readonly Turn[]>;

export const TURNS = quick ? 10 : 25;

const dealsOf =
  (rig: Rig, game: string): Opener =>
  async (page, seed) => {
    const { hash, turns } = await scriptGame(game, { seed }, TURNS);
    await open(page, rig, hash);
    return turns;
  };

export async function timeTaps(rig: Rig, opener: Opener): Promise<TapTimes[]> {
  const page = await newPhone(rig);
  const devtools = await page.context().newCDPSession(page);
  async function tap(selector: string): Promise<void> {
    const touchPoints = [await aimAt(page, selector)];
    const touched = devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await setTimeout(HOLD_MS);
    await Promise.all([touched, devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })]);
    await setTimeout(GAP_MS);
  }
  const times: TapTimes[] = [];
  for (let seed = 1; times.length < TAPS; seed++) {
    const turns = await opener(page, seed);
    await page.evaluate(watchTaps, LEAST_REPORTED_MS);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    let count = 0;
    for (const { taps, score } of turns) {
      for (const selector of taps) await tap(selector);
      await confirmScore(page, score);
      count += taps.length;
      if (times.length + count >= TAPS) break;
    }
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    times.push(...(await page.evaluate<TapTimes[]>('taps')));
  }
  await page.close();
  return times;
}

export const effectsOf = (times: readonly TapTimes[]): number[] => times.map(({ effect }) => effect);

function reportTimes(name: string, values: number[], atMost?: number): void {
  const peer = { name: 'median', value: median(values) };
  report({ name: `${name}, 95th percentile`, value: percentile(values, 95), unit: 'ms', atMost, peer });
}

export async function measureTaps(rig: Rig): Promise<void> {
  const released = await releasedPath('app', 'Taps beside the last release');
  for (const game of GAMES) {
    const tap = (folder: string): Promise<TapTimes[]> => {
      rig.host.deploy(folder);
      return timeTaps(rig, dealsOf(rig, game));
    };
    const before = released && (await tap(released));
    const times = await tap(rig.folder);
    const name = `Letting go to the frame that shows the move in ${game}`;
    reportTimes(name, effectsOf(times), 100);
    if (before) reportTimes('The last release, likewise', effectsOf(before));
    const firsts = times.map(({ press, effect }) => press ?? HOLD_MS + effect);
    reportTimes(`Touching to the first changed frame in ${game}`, firsts, 100);
  }
  method(
    `Taps are ${TAPS} or more touches of ${HOLD_MS} ms on each game's default deal, ${GAP_MS} ms apart, at 390×844 with the CPU throttled 4×. Each is timed by the Event Timing API. The first changed frame is that of the press where the press dips a tile or a button, and otherwise that of the move.`,
  );
}
