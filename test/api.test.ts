import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { extractApi } from '../scripts/api/extract.js';
import { docOf, eventsOf, generatedFiles, isType } from '../scripts/api/pages.js';
import { games } from '../src/games/index.ts';
import { registry } from '../src/games/registry.ts';
import { root } from './cli.ts';
import { modulesOf } from './support/modules.ts';

const api = extractApi();

// Whatever the reference shows has to keep working. Add to it on purpose, with `npm run api`, and read the difference.
test.each(Object.entries(generatedFiles(api, Object.keys(registry))))('%s is up to date', async (path, content) => {
  await expect(content).toMatchFileSnapshot(join(root, path));
});

describe.each(api)('$name', ({ module, items, byDefault }) => {
  test('exports what its types say, with no DOM at hand', async () => {
    const declared = new Set(items.filter((item) => !isType(item)).map(({ displayName }) => displayName));
    if (byDefault) declared.add('default');
    expect(new Set(Object.keys(await import(pathToFileURL(module).href)))).toEqual(declared);
  });

  test('has a doc comment on every export', () => {
    expect(items.filter((item) => !docOf(item)).map(({ displayName }) => displayName)).toEqual([]);
  });
});

test('the list of games and the registry agree', () => {
  expect(games.map(({ id }) => id)).toEqual(Object.keys(registry));
});

describe.each(games)('$id', ({ id }) => {
  const entry = api.find(({ slug }) => slug === id);

  test('exports the type of each kind of event', () => {
    const { text } = entry.items.find(({ displayName }) => displayName.toLowerCase() === `${id}event`).typeExcerpt;
    const exported = entry.items.map(({ displayName }) => displayName);
    expect(exported).toEqual(expect.arrayContaining(text.split(' | ')));
    expect(eventsOf(entry, id).length).toBeGreaterThanOrEqual(text.split(' | ').length);
  });

  test('has rules that pull in only core', async () => {
    const modules = await modulesOf(entry.module);
    const isOwn = new RegExp(`/dist/lib/(core|games/${id})/|/node_modules/pure-rand/`);
    expect(modules).toContainEqual(expect.stringContaining('/core/chance.js'));
    expect(modules.filter((path) => !isOwn.test(path))).toEqual([]);
  });
});
