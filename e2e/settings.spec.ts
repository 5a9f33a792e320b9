import { expect, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { button, notice } from './support/keeping.ts';

test('every setting works by keyboard and outlasts a reload', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByRole('link', { name: 'Back' }).focus();
  const keys = 'Tab Right Right  Tab Left  Tab Left  Tab Left  Tab Right  Tab Space'.split(/ +/);
  for (const key of keys) await page.keyboard.press(/Left|Right/.test(key) ? `Arrow${key}` : key);
  await page.reload();
  await expect(page.locator('label:has(:checked)')).toHaveText(['Scuro', '200%', 'Italiano', 'Ridotto', '1,5×']);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
});

test('a change of language leaves the focus where it is', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Italiano' }).focus();
  await page.keyboard.press('Space');
  await page.getByRole('group', { name: 'Lingua' }).waitFor();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('group', { name: 'Language' }).getByRole('radio', { name: 'Automatic' })).toBeFocused();
});

test('the browser’s offer to install becomes a button', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install Tilebox').click();
  await expect(page.getByText('Tilebox is installed.')).toBeVisible();
});

for (const [colorScheme, locale] of [
  ['light', 'it'],
  ['dark', 'ru'],
]) {
  test.describe(`${colorScheme}, in ${locale}`, () => {
    test.use({ colorScheme, locale, viewport: { width: 320, height: 480 } });

    test('the page and a notice pass axe, and fit with large text', async ({ page }) => {
      await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
      await page.goto('./#/settings');
      await notice(page, 'unavailable').waitFor();
      await expectAccessible(page);
      const width = await page.evaluate(() => {
        document.documentElement.style.fontSize = '200%';
        return document.documentElement.scrollWidth;
      });
      expect(width).toBe(320);
    });
  });
}
