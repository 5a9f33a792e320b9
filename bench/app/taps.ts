import { GAMES, scriptGame } from '../../tools/browser/scripted-game.ts';
import { median, method, percentile, quick, report } from '../harness.ts';
import { confirmScore, newPhone, open, type Rig, tap } from './rig.ts';

const TAPS = quick ? 20 : 60;
const GAP_MS = 400;
/** The Event Timing API leaves out anything quicker. */
const LEAST_REPORTED_MS = 16;

/** Milliseconds from a touch to the frame that shows its press, if that changed anything, and to that of its effect. */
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
      if (name === 'pointerdown' && tap.press !== undefined) tap.press = duration;
      tap.effect = Math.max(tap.effect, duration);
    }
  }).observe({ type: 'event', durationThreshold: least } as PerformanceObserverInit);
}

export async function measureTaps(rig: Rig): Promise<void> {
  for (const game of GAMES) {
    const page = await newPhone(rig);
    const devtools = await page.context().newCDPSession(page);
    const times: TapTimes[] = [];
    for (let seed = 1; times.length < TAPS; seed++) {
      const { hash, turns } = await scriptGame(game, { seed }, quick ? 10 : 25);
      await open(page, rig, hash);
      await page.evaluate(watchTaps, LEAST_REPORTED_MS);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      let count = 0;
      for (const { taps, score } of turns) {
        for (const selector of taps) {
          await tap(page, selector);
          await page.waitForTimeout(GAP_MS);
        }
        await confirmScore(page, score);
        count += taps.length;
        if (times.length + count >= TAPS) break;
      }
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      times.push(...(await page.evaluate<TapTimes[]>('taps')));
    }
    const firsts = times.map(({ press, effect }) => press ?? effect);
    const effects = times.map(({ effect }) => effect);
    for (const [what, values, atMost] of [
      ['the first changed frame', firsts, 100],
      ['the frame that shows the move', effects, undefined],
    ] as const) {
      const peer = { name: 'median', value: median(values) };
      report({
        name: `Tap to ${what} in ${game}, 95th percentile`,
        value: percentile(values, 95),
        unit: 'ms',
        atMost,
        peer,
      });
    }
    await page.close();
  }
  method(
    `Taps are ${TAPS} or more touches on each game's default deal, ${GAP_MS} ms apart, at 390×844 with the CPU throttled 4×. Each is timed by the Event Timing API. The first changed frame is that of the press where the press dips a tile, and otherwise that of the move.`,
  );
}
