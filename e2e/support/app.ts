import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** Playwright's `test`, which also fails on any uncaught error or breach of the Content-Security-Policy. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const table = (page: Page): Locator => page.locator('[data-status]');

export const cell = (page: Page, x: number, y: number): Locator =>
  page.locator(`[role="gridcell"][data-x="${x}"][data-y="${y}"]`);

/** A button of the play page: undo, redo, hint, play-hint, new, next, again, review, menu… */
export const action = (page: Page, name: string): Locator => page.locator(`[data-action="${name}"]`);

/** The line that holds lessons, refusals, hints and the result. */
export const message = (page: Page): Locator => page.locator('.message');

/** Opens a route such as `link` or `link/level/1`, and waits for its board. */
export async function openGame(page: Page, route: string): Promise<void> {
  // A new document each time, so that the board waited for is not the last route's.
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await page.goto(`./#/${route}`);
  await table(page).waitFor();
}

export const openBoard = (page: Page, game: string, board: string): Promise<void> =>
  openGame(page, `${game}?board=${encodeURIComponent(board)}`);

export const expectStatus = (page: Page, status: string): Promise<void> =>
  expect(table(page)).toHaveAttribute('data-status', status);

export const expectScore = (page: Page, score: number): Promise<void> =>
  expect(table(page)).toHaveAttribute('data-score', String(score));

/** Clicks the middle of a cell at once, with none of Playwright's waiting. */
export async function clickCell(page: Page, x: number, y: number): Promise<void> {
  const box = await cell(page, x, y).boundingBox();
  if (!box) throw new Error(`Cell ${x},${y} is not on show.`);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

/** Brings the focus to a cell by Tab and the arrow keys alone. */
export async function walkTo(page: Page, x: number, y: number): Promise<void> {
  const focused = page.locator('[role="gridcell"]:focus');
  for (let tabs = 0; (await focused.count()) === 0; tabs++) {
    expect(tabs, 'Tab reaches the board').toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
  const from = await focused.evaluate(({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) }));
  for (let i = Math.abs(x - from.x); i > 0; i--) await page.keyboard.press(x > from.x ? 'ArrowRight' : 'ArrowLeft');
  for (let i = Math.abs(y - from.y); i > 0; i--) await page.keyboard.press(y > from.y ? 'ArrowDown' : 'ArrowUp');
}

/** Presses Hint until the step of this name is on show. */
export async function hintTo(page: Page, name: string): Promise<void> {
  const shown = page.locator('[data-hint-step]');
  for (let presses = 0; presses < 6; presses++) {
    await action(page, 'hint').click();
    if ((await shown.getAttribute('data-hint-step')) === name) return;
  }
  throw new Error(`The hint has no step “${name}”.`);
}

/** Asks for a hint and plays it until the game ends, and gives how many that took. */
export async function followHints(page: Page, most = 200): Promise<number> {
  let count = 0;
  for (; (await table(page).getAttribute('data-status')) === 'playing'; count++) {
    expect(count, 'hints end the game').toBeLessThan(most);
    await page.keyboard.press('h');
    await action(page, 'play-hint').dispatchEvent('click');
  }
  return count;
}

export const stat = (page: Page, label: string): Locator => page.locator(`.stat[title="${label}"] .stat-value`);

/** Presses a button that asks for files, and gives it these. */
export async function chooseFiles(page: Page, button: Locator, files: Record<string, string | Buffer>): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
  );
}

/** Pastes a text into the home page's box, and opens it. */
export async function openPasted(page: Page, text: string): Promise<void> {
  await page.goto('./#/');
  await action(page, 'open').click();
  await page.getByRole('textbox').fill(text);
  await action(page, 'open-text').click();
}

/** What the page has copied, once it says so. */
export async function copied(page: Page): Promise<string> {
  await expect(page.locator('.toast')).toContainText('Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Switches on “Can I still win?”, which in Pentominoes also counts the solutions ahead. */
export async function switchLightOn(page: Page): Promise<void> {
  await action(page, 'menu').click();
  await page.getByRole('switch', { name: 'Can I still win' }).check();
  await page.keyboard.press('Escape');
}
