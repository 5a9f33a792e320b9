import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { TileboxError } from '../../../core/errors.ts';
import { readTextFile } from '../files.ts';
import { direct, freshBrowser, openTab, words } from '../testing/browser.ts';
import { BACKUP_LIMITS, readBackup, writeBackup } from './format.ts';

beforeEach(freshBrowser);

const textOf = (parts) => writeBackup({ preferences: {}, records: [], setAside: [], ...parts }, new Date(0))[0];
const SMALL = { bytes: 2000, records: 20, containers: 60, values: 200, depth: 8 };
const row = (key, value, more = {}) => ({ collection: 'words', key, version: 1, value, ...more });

async function openDevice(definition = words) {
  const { collection } = await openTab(definition);
  const [{ gather }, { mergeBackup }, { preference }] = await Promise.all([
    import('./gather.ts'),
    import('./merge.ts'),
    import('../preferences.ts').then(() => import('../../ui/venue.ts')),
  ]);
  return {
    collection,
    preference,
    gather: () => gather([collection]),
    restore: (text) => mergeBackup(readBackup(text), [collection]),
  };
}

describe('restoring', () => {
  it('merges with what is there, and a second time changes nothing', async () => {
    const first = await openDevice();
    first.collection.put('shared', ['a']);
    first.collection.put('__proto__', ['b']);
    first.preference('theme', 'auto').value = 'dark';
    first.preference('sound', true).value = false;
    const text = textOf(await first.gather());

    freshBrowser();
    const second = await openDevice();
    second.collection.put('shared', ['c']);
    second.collection.put('own', ['d']);
    second.preference('theme', 'auto').value = 'light';
    const sound = second.preference('sound', true);
    expect(await second.restore(text)).toEqual({ changed: 2, newer: 0, damaged: 0 });
    expect(await second.collection.list()).toEqual([
      { key: '__proto__', value: ['b'] },
      { key: 'own', value: ['d'] },
      { key: 'shared', value: ['a', 'c'] },
    ]);
    expect([second.preference('theme', 'auto').value, sound.value]).toEqual(['light', false]);
    expect(await second.restore(text)).toEqual({ changed: 0, newer: 0, damaged: 0 });
  });

  it('changes nothing at all if it is cut off at any write', async () => {
    const preferences = { theme: { version: 1, value: 'dark' } };
    const records = ['words', 'others', 'future'].map((collection) => row('k', ['a'], { collection }));
    for (const cut of [1, 2, 3, 4]) {
      freshBrowser();
      const device = await openDevice();
      const { defineCollection } = await import('../collection.ts');
      const { mergeBackup } = await import('./merge.ts');
      const collections = [device.collection, defineCollection({ ...words, name: 'others' })];
      const { put } = IDBObjectStore.prototype;
      let puts = 0;
      vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
        if (++puts >= cut) throw new DOMException('', 'QuotaExceededError');
        return put.apply(this, args);
      });
      const backup = readBackup(textOf({ preferences, records: [...records, 'stray'] }));
      await expect(mergeBackup(backup, collections)).rejects.toThrow('nothing was restored');
      expect(await device.gather()).toEqual({ preferences: {}, records: [], setAside: [], isWhole: true });
    }
  });

  it('sets aside what it cannot read, and takes the rest', async () => {
    const device = await openDevice();
    const records = [row('good', ['a']), row('bad', 7), row('later', {}, { version: 2 }), 'stray'];
    expect(await device.restore(textOf({ records }))).toEqual({ changed: 1, newer: 1, damaged: 2 });
    const backup = await device.gather();
    expect(backup.records).toEqual([records[0]]);
    expect(backup.setAside.map(({ key, reason }) => `${key} ${reason}`)).toEqual([
      ' damaged',
      'bad damaged',
      'later newer',
    ]);
  });

  it('counts every record that is too new, and takes in one that was too new only for the backup’s maker', async () => {
    const device = await openDevice();
    const records = [row('a', {}, { version: 2 }), row('b', {}, { collection: 'future' })];
    expect(await device.restore(textOf({ records }))).toEqual({ changed: 0, newer: 2, damaged: 0 });
    const setAside = [{ collection: 'words', key: 'c', reason: 'newer', record: { version: 1, value: ['x'] } }];
    expect(await device.restore(textOf({ setAside }))).toEqual({ changed: 1, newer: 0, damaged: 0 });
  });

  it('carries unknown collections through, to be merged by the release that knows them', async () => {
    const device = await openDevice();
    const [one, other] = [['a'], ['b']].map((value) => row('k', value, { collection: 'future' }));
    await device.restore(textOf({ records: [one] }));
    await device.restore(textOf({ records: [other] }));
    const text = textOf(await device.gather());
    expect(readBackup(text).records).toEqual([one]);

    freshBrowser();
    await (await openDevice()).restore(text);
    expect(await (await openTab({ ...words, name: 'future' })).collection.get('k')).toEqual(['a', 'b']);
  });
});

describe('a backup', () => {
  it('holds what could not be saved, and knows that it may not be whole', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const device = await openDevice();
    device.collection.put('k', ['a']);
    expect(await device.gather()).toMatchObject({ records: [row('k', ['a'])], isWhole: false });
  });

  it('holds a damaged record that the app has not met yet', async () => {
    const device = await openDevice();
    await device.gather();
    await direct('put', 'records', { version: 1, value: 7n }, ['words', 'k']);
    expect(readBackup(textOf(await device.gather())).setAside[0].record).toEqual({ version: 1, value: '7' });
  });
});

describe('reading a backup', () => {
  const good = textOf({ records: [row('k', ['é', '词', `"${'['.repeat(99)}`])] });

  it.each([
    ['backup.not-one', ''],
    ['backup.not-one', '{"name":"tilebox-backup"}'],
    ['backup.not-one', 'game: link\nAA'],
    ['backup.damaged', good.slice(0, -20)],
    ['backup.damaged', '{"format":"tilebox-backup","version":1}'],
    ['backup.newer', '{"format":"tilebox-backup","version":2}'],
    ['backup.too-many', textOf({ records: Array(SMALL.records + 1).fill({}) })],
    ['backup.too-many', textOf({ records: [row('k', Array(SMALL.containers).fill({}))] })],
    ['backup.too-many', textOf({ records: [row('k', Array(SMALL.values).fill(0))] })],
    ['backup.damaged', good.replace('"é"', '['.repeat(99) + ']'.repeat(99))],
  ])('refuses with %s', (code, text) => {
    expect(() => readBackup(text, SMALL)).toThrow(expect.objectContaining({ code }));
  });

  it.each([
    ['a BOM and CRLF', Buffer.from(`\ufeff${good.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${good}`, 'utf16le')],
    ['an end-of-file mark', Buffer.from(`${good}\x1a`)],
  ])('takes a file with %s', async (_, bytes) => {
    expect(readBackup(await readTextFile(new File([bytes], 'b.json'), 1000))).toEqual(readBackup(good));
  });

  it('refuses a file past the limit without reading it', async () => {
    const file = { name: 'b.json', size: BACKUP_LIMITS.bytes + 1 };
    await expect(readTextFile(file, BACKUP_LIMITS.bytes)).rejects.toThrow(
      '“b.json” is larger than the limit of 256 MB.',
    );
  });

  it('gives back what was written', () => {
    const rows = fc.array(
      fc.record({ collection: fc.string(), key: fc.string({ unit: 'binary' }), value: fc.jsonValue() }),
    );
    fc.assert(
      fc.property(rows, (records) => {
        expect(JSON.stringify(readBackup(textOf({ records })).records)).toBe(JSON.stringify(records));
      }),
    );
  });

  it('takes every file that was written, however much there was to write', () => {
    const rows = fc.array(fc.array(fc.string({ unit: 'grapheme' })), { maxLength: 80, size: 'max' });
    let mostFiles = 0;
    fc.assert(
      fc.property(rows, (values) => {
        const records = values.map((value, at) => row(`${at}`, value));
        const setAside = records.map(({ key, value }) => ({ collection: '', key, reason: 'damaged', record: value }));
        const texts = writeBackup({ preferences: { a: 1 }, records, setAside }, new Date(0), SMALL);
        const parts = texts.map((text) => readBackup(text, SMALL));
        expect(Math.max(...texts.map((text) => Buffer.byteLength(text)))).toBeLessThanOrEqual(SMALL.bytes);
        expect(parts.flatMap((part) => part.records)).toEqual(records);
        expect(parts.flatMap((part) => part.setAside)).toEqual(setAside);
        mostFiles = Math.max(mostFiles, texts.length);
      }),
      { numRuns: 30, seed: 1 },
    );
    expect(mostFiles).toBeGreaterThan(2);
  });

  it('takes a file with a record that was nested to the limit before it was set aside', () => {
    const deep = '['.repeat(62) + ']'.repeat(62);
    const read = readBackup(`{"format":"tilebox-backup","version":1,"records":[${deep}]}`);
    expect(readBackup(textOf(read)).setAside[0].record).toBe(deep);
  });

  it('gives a backup or a named error, however the text is spoilt', () => {
    const place = fc.nat(good.length);
    fc.assert(
      fc.property(place, place, fc.oneof(fc.string(), fc.json()), (from, to, insert) => {
        try {
          return Array.isArray(readBackup(good.slice(0, from) + insert + good.slice(to)).records);
        } catch (error) {
          return error instanceof TileboxError;
        }
      }),
    );
  });
});
