import type { Browser, Page } from '@playwright/test';
import type { StaticHost } from '../../tools/browser/static-host.ts';

/** The browser, and the built app on its host. */
export interface Rig {
  readonly browser: Browser;
  readonly host: StaticHost;
  readonly folder: string;
}

/** A first visit on a phone. The service worker is kept out, as it works in the background. */
export const newPhone = ({ browser }: Rig, locale = 'en-GB'): Promise<Page> =>
  browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, locale, serviceWorkers: 'block' });

/** Waits until nothing has moved for a moment, endless animations aside. Gives the page's time when it came to rest. */
export function settle(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const isMoving = (animation: Animation): boolean =>
      animation.playState === 'running' && animation.effect?.getTiming().iterations !== Number.POSITIVE_INFINITY;
    let lastMoving = performance.now();
    while (performance.now() - lastMoving < 400) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      if (document.getAnimations().some(isMoving)) lastMoving = performance.now();
    }
    return lastMoving;
  });
}

/** Loads the app afresh at a game, and waits for its tiles to come in. */
export async function open(page: Page, { host }: Rig, hash: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(host.url + hash);
  await page.locator('[data-status]').waitFor();
  await settle(page);
}

/** The middle of an element, once it is there and in view. */
export function aimAt(page: Page, selector: string): Promise<{ x: number; y: number }> {
  return page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
    const element = document.querySelector(selector) as Element;
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }, selector);
}

/** Touches an element and lets go in the same instant. */
export async function tap(page: Page, selector: string): Promise<void> {
  const { x, y } = await aimAt(page, selector);
  await page.touchscreen.tap(x, y);
}

/** Throws unless the page has the score that the engine gave, so that a figure is never of moves that missed. */
export async function confirmScore(page: Page, score: number): Promise<void> {
  await page.locator(`[data-score="${score}"]`).waitFor();
}

/** The page's time when an element appears, in the page or in its box. Playwright's own waiting polls too seldom. */
export function appearance(page: Page, selector: string): Promise<number> {
  return page.evaluate(async (selector) => {
    const find = (): unknown => (document.querySelector('tile-box')?.shadowRoot ?? document).querySelector(selector);
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 5));
    return performance.now();
  }, selector);
}
