// The ways in that only the app has: links, dropped files and backups.
import { setTimeout } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { startStaticHost } from '../../tools/browser/static-host.ts';
import { method, report, scratchFile, skip } from '../harness.ts';
import { browserPath, builtApp } from '../support/app.ts';

const MB = 2 ** 20;
const LONGEST_WAIT_MS = 30_000;
const backupOf = (records: string): string => `{"format":"tilebox-backup","version":1,"records":[${records}]}`;

/** Times in the page, from the event that brings the input to the message. What the browser does before is its own. */
async function timeRefusal(name: string, page: Page, give: () => Promise<unknown>): Promise<void> {
  const watch = await page.evaluateHandle(() => {
    let start = Number.NaN;
    for (const type of ['hashchange', 'change']) {
      addEventListener(
        type,
        (event) => {
          start = event.timeStamp;
        },
        { capture: true },
      );
    }
    const shown = new Promise<number>((resolve) => {
      const look = (): unknown => document.body.textContent?.includes('limit of') && resolve(performance.now() - start);
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true, characterData: true });
    });
    return { shown };
  });
  await give();
  const late = setTimeout(LONGEST_WAIT_MS, Number.POSITIVE_INFINITY, { ref: false });
  const ms = await Promise.race([watch.evaluate(({ shown }) => shown), late]);
  report({ name: `Refusing ${name}`, value: ms, unit: 'ms', under: 1000 });
}

export async function measureAppRefusals(): Promise<void> {
  const executablePath = await browserPath();
  if (!executablePath) return skip('Refusing links and backups', 'no browser was found');
  const host = await startStaticHost(builtApp());
  const browser = await chromium.launch({ executablePath, args: ['--js-flags=--max-old-space-size=256'] });
  try {
    const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
    const visit = async (hash: string): Promise<void> => {
      await page.goto('about:blank');
      await page.goto(host.url + hash);
    };

    for (const [name, query, unit] of [
      ['a link with 1.5 MB of board', 'board=', '1'],
      ['a link with 200,000 moves', 'board=11&moves=', '0,0+'],
    ]) {
      await visit('#/samegame');
      await page.locator('[data-status]').waitFor();
      const hash = `#/samegame?${query}${unit.repeat(unit.length > 1 ? 200_000 : 1.5 * MB)}`;
      await timeRefusal(name, page, () => page.evaluate((to) => location.assign(to), hash));
    }

    for (const [name, text] of [
      ['a backup of 100 MB', backupOf('0,'.repeat(50 * MB))],
      ['a backup of ten million empty records', backupOf(`${'{},'.repeat(1e7)}{}`)],
    ]) {
      const file = scratchFile('backup.json', text);
      await visit('#/settings');
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.getByRole('button', { name: /^Restore/ }).click(),
      ]);
      await timeRefusal(name, page, () => chooser.setFiles(file));
    }
  } finally {
    await browser.close();
    await host.close();
  }
  method(
    'Links and backups are timed in Chromium with the same heap limit, from the page getting the input to its message.',
  );
}
