import { join } from 'node:path';
import { build } from 'vite';
import { samegame } from '../src/games/samegame/index.ts';
import { expect, test } from './support/app.ts';

test('the example page draws a game of its own, and plays it to a win', async ({ page }, { outputDir }) => {
  await build({
    root: 'examples/page',
    base: './',
    configFile: false,
    logLevel: 'error',
    build: { outDir: outputDir },
  });
  await page.route('**/example/**', (route) =>
    route.fulfill({ path: join(outputDir, new URL(route.request().url()).pathname.replace('/example/', '')) }),
  );
  await page.goto('/example/index.html?seed=4');

  const canvas = page.locator('canvas');
  const isBlank = () =>
    canvas.evaluate((element: HTMLCanvasElement) =>
      element
        .getContext('2d')
        .getImageData(0, 0, element.width, element.height)
        .data.every((byte) => byte === 0),
    );
  await expect(page.locator('output')).toContainText('0 points, playing');
  expect(await isBlank()).toBe(false);

  for (const move of samegame.deal({ seed: 4, settings: { size: '8x6', colours: 3 } }).solution) {
    const [x, y] = move.split(',').map((part) => (Number(part) + 0.5) * 48);
    await canvas.click({ position: { x, y } });
  }
  await expect(page.locator('output')).toContainText('won');
  expect(await isBlank()).toBe(true);

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.locator('output')).toContainText('playing');
});
