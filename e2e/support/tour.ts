import { expect } from './app.ts';
import { findBarriers } from './axe.ts';
import { findCutText } from './cut-text.ts';

const LANGUAGES = Object.entries({ en: 'Latin', zh: 'Han', ru: 'Cyrillic', it: 'Latin' });
// There and back, as each change of language draws the whole page anew.
const SCREENS = [
  { width: 320, height: 480, textSize: 1, languages: LANGUAGES },
  { width: 390, height: 844, textSize: 2, languages: LANGUAGES.toReversed() },
];

/**
 * Moves about in one page, as a player does. A look at a screen checks it for cut text, in every language and at both
 * sizes, and then with axe.
 */
export async function tourOf(page) {
  const loading = new Set();
  let requests = 0;
  page.on('request', (request) => {
    loading.add(request);
    requests++;
  });
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => loading.delete(request));
  await page.addInitScript(`window.findCutText = ${findCutText}`);
  await page.addInitScript(() => {
    // As a change made in another tab arrives.
    window.prefer = (name, value) => {
      const key = `tilebox:preference:${name}`;
      localStorage.setItem(key, JSON.stringify({ version: 1, value }));
      dispatchEvent(new StorageEvent('storage', { key }));
    };
  });

  const inEachLanguage = (languages, textSize) =>
    page.evaluate(
      async ([languages, size]) => {
        // Layout is all that is measured, and painting would take most of the time.
        document.body.style.opacity = '0';
        prefer('text-size', size);
        const faults = [];
        for (const [language, script] of languages) {
          prefer('language', language);
          const isShown = () => new RegExp(`\\p{sc=${script}}`, 'u').test(document.querySelector('main').textContent);
          for (let turn = 0; turn < 2 || (!isShown() && turn < 500); turn++)
            await new Promise((done) => setTimeout(done));
          if (!isShown()) faults.push(`${language}: not shown`);
          faults.push(...window.findCutText().map((fault) => `${language}: ${fault}`));
        }
        return faults;
      },
      [languages, textSize],
    );

  async function expectNoCutText(name) {
    for (const { textSize, languages, ...size } of SCREENS) {
      await page.setViewportSize(size);
      let faults = [];
      // A look during which texts were fetched may not have seen them, and is taken again.
      for (let before = -1; before !== requests; faults = await inEachLanguage(languages, textSize)) {
        await expect.poll(() => loading.size, { intervals: [10] }).toBe(0);
        before = requests;
      }
      expect.soft(faults, `${name}, ${size.width} px`).toEqual([]);
    }
  }

  /** Runs every rule of axe in the light theme, and the one that depends on colours in the dark. */
  async function expectNoBarriers(name) {
    for (const [colorScheme, rules] of [['dark', ['color-contrast']], ['light']]) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme="${colorScheme}"][lang|="en"]`).waitFor({ state: 'attached' });
      expect.soft(await findBarriers(page, rules), `${name}, ${colorScheme}`).toEqual([]);
    }
  }

  async function photograph(name) {
    for (const [width, height] of [
      [320, 480],
      [390, 844],
      [1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForTimeout(300);
      await page.screenshot({
        path: `${process.env.E2E_PICTURES}/${name.replace(/\W+/g, '-').slice(0, 40)}.${width}.png`,
      });
    }
  }

  /** `axe: false` is for a screen that differs from one already checked only in its words. */
  async function look(name, { axe = true } = {}) {
    if (process.env.E2E_PICTURES) await photograph(name);
    await expectNoCutText(name);
    await page.evaluate(() => {
      prefer('text-size', 1);
      document.body.style.opacity = '';
    });
    if (axe) await expectNoBarriers(name);
  }

  async function open(route, ready = 'main > :nth-child(2)') {
    await page.evaluate((href) => {
      document.querySelector('main')?.setAttribute('data-left', '');
      location.hash = href;
    }, `#/${route}`);
    await page.locator('main:not([data-left])').waitFor();
    await page.locator(ready).first().waitFor({ state: 'attached' });
  }
  await page.goto('./#/nowhere');
  return { look, open, visit: (route, ready) => open(route, ready).then(() => look(route)) };
}
