import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

// E2E_URL points the tests at a running server, such as `npm run dev`. Otherwise the built app is served on E2E_PORT.
const { E2E_URL, E2E_PORT = '47616', CI } = process.env;
const baseURL = E2E_URL ?? `http://127.0.0.1:${E2E_PORT}/`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(CI),
  reporter: 'list',
  // Tests assert results, never speed; the limits only catch a hang.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    // A test of offline play asks for them with `test.use({ serviceWorkers: 'allow' })`.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: await findBrowser(),
      // A full browser would load its address bar's pop-ups for every test. This list replaces Playwright's own.
      args: ['--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,MediaRouter,OptimizationHints'],
    },
  },
  webServer: E2E_URL
    ? undefined
    : { command: `node dist/cli/main.js play --no-open --port ${E2E_PORT}`, url: baseURL, stderr: 'ignore' },
});
