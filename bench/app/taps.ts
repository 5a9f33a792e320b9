import { GAMES, scriptGame } from '../../tools/browser/scripted-game.ts';
import { median, method, percentile, quick, report } from '../harness.ts';
import { confirmScore, newPhone, open, type Rig, tap } from './rig.ts';

const TAPS = quick ? 20 : 100;
const GAP_MS = 400;
/** The Event Timing API leaves out anything quicker. */
const LEAST_REPORTED_MS = 16;

function watchTaps(durationThreshold: number): void {
  const slowest = new Map<number, number>();
  Object.assign(window, { slowest });
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries() as PerformanceEventTiming[]) {
      if (interactionId) slowest.set(interactionId, Math.max(duration, slowest.get(interactionId) ?? 0));
    }
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
}

export async function measureTaps(rig: Rig): Promise<void> {
  for (const game of GAMES) {
    const page = await newPhone(rig);
    const devtools = await page.context().newCDPSession(page);
    const times: number[] = [];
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
      const reported = await page.evaluate<number[]>('[...slowest.values()]');
      times.push(...reported, ...Array<number>(count - reported.length).fill(LEAST_REPORTED_MS));
    }
    const peer = { name: 'median', value: median(times) };
    report({
      name: `Tap to frame in ${game}, 95th percentile`,
      value: percentile(times, 95),
      unit: 'ms',
      atMost: 100,
      peer,
    });
    await page.close();
  }
  method(
    `Taps are ${TAPS} or more touches on each game's default deal, ${GAP_MS} ms apart, at 390×844 with the CPU throttled 4×. Each is timed by the Event Timing API, from the touch to the frame that follows its slowest handler: the frame that shows the move, not just the press.`,
  );
}
