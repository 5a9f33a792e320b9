import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';

export const cellIn = (box: Locator, x: number, y: number) =>
  box.locator(`[role="gridcell"][data-x="${x}"][data-y="${y}"]`);

export const actionIn = (box: Locator, name: string) => box.locator(`[data-action="${name}"]`);

export const movesOf = (box: Locator) => box.evaluate((element) => element.moves);

export async function middleOf(element: Locator) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves a finger through some points, in small steps. */
export async function stroke(page: Page, [first, ...rest], end = 'touchEnd') {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', first);
  for (const [index, to] of rest.entries()) {
    const from = rest[index - 1] ?? first;
    for (const part of [0.2, 0.4, 0.6, 0.8, 1, 1])
      await touch('touchMove', { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  }
  await touch(end);
}

/** Opens the built project in a folder. */
export async function serveFolder(page: Page, folder: string) {
  await page.route('**/project/**', (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname.replace('/project/', '')) }),
  );
  await page.goto('/project/index.html');
}
