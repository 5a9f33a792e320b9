import { build } from 'vite';
import records from '../test/recorded/games.json' with { type: 'json' };
import { playBack } from '../test/recorded/play-back.ts';
import { expect, test } from './support/app.ts';

test('recorded games give the same ends and events in the browser as in Node', async ({ page }) => {
  const lib = { entry: 'test/recorded/play-back.ts', name: 'recorded', formats: ['iife' as const] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  await page.addScriptTag({ content: output[0].code });
  const inBrowser = await page.evaluate((all) => all.map(globalThis.recorded.playBack), records);
  expect(inBrowser).toEqual(records.map(playBack));
  expect(inBrowser.map(({ end }) => end.position)).toEqual(records.map(({ position }) => position));
});
