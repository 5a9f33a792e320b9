import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Session } from '../../core/session.ts';
import { registry } from '../../games/registry.ts';
import { readBackup } from '../storage/backup/format.ts';
import { direct, freshBrowser } from '../storage/testing/browser.ts';

// The samples are what players have. They are never edited: a new format adds a new one.
const folder = new URL('../storage/testing/samples/', import.meta.url);
const samples = readdirSync(folder).map((name) => ({
  name,
  ...readBackup(readFileSync(new URL(name, folder), 'utf8')),
}));

beforeEach(freshBrowser);

async function startApp() {
  vi.resetModules();
  const collections = await Promise.all((await import('./collections.ts')).catalogue.map((load) => load()));
  const [{ gather }, { mergeBackup }] = await Promise.all([
    import('../storage/backup/gather.ts'),
    import('../storage/backup/merge.ts'),
  ]);
  return { collections, gather: () => gather(collections), restore: (backup) => mergeBackup(backup, collections) };
}

/** Every record is there, and those of a current version are as they were. */
function expectWhole({ records, setAside }, sample) {
  expect(setAside).toEqual([]);
  expect(records).toHaveLength(sample.records.length);
  for (const row of sample.records) {
    const found = records.find(({ collection, key }) => collection === row.collection && key === row.key);
    expect(found).toEqual(found.version === row.version ? row : expect.anything());
  }
}

it('lists every collection of the app in the catalogue, with a sample of each version', async () => {
  const app = new URL('../', import.meta.url);
  const sources = readdirSync(app, { recursive: true }).filter((path) => /(?<!\.test)\.tsx?$/.test(path));
  const defined = sources.flatMap(
    (path) => readFileSync(new URL(path, app), 'utf8').match(/= defineCollection[<(]/g) ?? [],
  );
  const { collections } = await startApp();
  expect(collections).toHaveLength(defined.length);

  const sampled = samples.flatMap(({ records }) =>
    records.map(({ collection, version }) => `${collection} ${version}`),
  );
  for (const { definition } of collections) {
    for (let version = 1; version <= definition.version; version++)
      expect(sampled).toContain(`${definition.name} ${version}`);
  }
});

describe.each(samples)('$name', (sample) => {
  it('restores without loss, and a second time without change', async () => {
    const app = await startApp();
    await app.restore(sample);
    const restored = await app.gather();
    expectWhole(restored, sample);
    expect(restored.preferences).toEqual(sample.preferences);
    expect(await app.restore(sample)).toEqual({ changed: 0, newer: 0, damaged: 0 });
  });

  it('is read from the database and the journal as its release left them', async () => {
    await (await startApp()).gather();
    for (const [index, { collection, key, version, value }] of sample.records.entries()) {
      const record = { version, stamp: 1_798_000_000_000, value };
      if (index % 2) await direct('put', 'records', record, [collection, key]);
      else localStorage.setItem(`tilebox:journal:${collection}:${key}`, JSON.stringify({ ...record, page: 'closed' }));
    }
    expectWhole(await (await startApp()).gather(), sample);
  });

  it('has saved games that still open with all their moves', async () => {
    for (const { value } of sample.records.filter(({ collection }) => collection === 'saves')) {
      const session = Session.restore(await registry[value.save.game].game(), value.save);
      expect([session.moves, session.score]).toEqual([value.save.moves, value.score]);
    }
  });
});
