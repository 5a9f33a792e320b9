// The app in a real browser: what it costs to load, and how it answers, animates, idles and lasts.
import { chromium } from '@playwright/test';
import { startStaticHost } from '../tools/browser/static-host.ts';
import { measureFirstMoves } from './app/first-move.ts';
import { measureFrames } from './app/frames.ts';
import { measureGrowth } from './app/growth.ts';
import { measureHints } from './app/hints.ts';
import { measureIdle } from './app/idle.ts';
import { measurePacks } from './app/packs.ts';
import { measureTaps } from './app/taps.ts';
import { skip } from './harness.ts';
import { browserPath, builtApp } from './support/app.ts';

const PARTS = {
  'first-move': measureFirstMoves,
  packs: measurePacks,
  taps: measureTaps,
  frames: measureFrames,
  hints: measureHints,
  idle: measureIdle,
  growth: measureGrowth,
};
/** For work on one figure: TILEBOX_APP_PARTS=taps,frames. */
const wanted = process.env.TILEBOX_APP_PARTS?.split(',');

const executablePath = await browserPath();
if (executablePath) {
  const folder = builtApp();
  const host = await startStaticHost(folder);
  const browser = await chromium.launch({ executablePath });
  try {
    for (const [name, measure] of Object.entries(PARTS)) {
      if (wanted?.includes(name) ?? true) await measure({ browser, host, folder });
    }
  } finally {
    await browser.close();
    await host.close();
  }
} else {
  skip('The app', 'no browser was found');
}
