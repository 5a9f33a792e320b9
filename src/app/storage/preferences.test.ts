import { beforeEach, expect, it, vi } from 'vitest';
import { freshBrowser } from './testing/browser.ts';

beforeEach(freshBrowser);

function load(path) {
  vi.resetModules();
  return import(path);
}

async function visit() {
  await load('./preferences.ts');
  return import('../ui/venue.ts');
}

it('has a preference at once in the next visit, and stores nothing until one is chosen', async () => {
  const speed = (await visit()).preference('speed', 1);
  expect(localStorage.length).toBe(0);
  speed.value = 2;
  expect((await visit()).preference('speed', 1).value).toBe(2);
});

it.each(['{', 'null', '{"version":2,"value":"dark"}', '{"version":1,"value":"sepia"}'])(
  'ignores the stored preference %s and leaves it alone',
  async (text) => {
    localStorage.setItem('tilebox:preference:theme', text);
    const { preference } = await visit();
    expect(preference('theme', 'auto', ['auto', 'dark']).value).toBe('auto');
    expect(localStorage.getItem('tilebox:preference:theme')).toBe(text);
  },
);
