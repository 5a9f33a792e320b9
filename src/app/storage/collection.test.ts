import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { direct, freshBrowser, holdLock, inDyingTab, journalled, openTab, words } from './testing/browser.ts';

beforeEach(freshBrowser);

const add =
  (word) =>
  (old = []) => [...old, word];
const stored = async (key) => (await openTab()).collection.get(key);
const fail = (name) => () => {
  throw new DOMException('', name);
};

describe('a collection', () => {
  const key = fc.constantFrom('a', 'a:b', 'b');
  const call = fc.tuple(fc.constantFrom('put', 'remove', 'update', 'get', 'list', 'transact'), key, fc.string());

  it.each(['works', 'is missing', 'is full'])('behaves as a map, call by call, when IndexedDB %s', (condition) =>
    fc.assert(
      fc.asyncProperty(fc.array(call, { maxLength: 25, size: 'max' }), async (calls) => {
        freshBrowser();
        if (condition === 'is missing') vi.stubGlobal('indexedDB', undefined);
        if (condition === 'is full')
          vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(fail('QuotaExceededError'));
        const { collection } = await openTab();
        const model = new Map();
        const under = (prefix) => [...model.keys()].filter((k) => k.startsWith(prefix)).sort();
        const answers = [];
        const expected = [];
        for (const [method, key, word] of [...calls, ['list', '']]) {
          if (method === 'put') collection.put(key, model.set(key, [word]).get(key));
          else if (method === 'remove') {
            collection.remove(key);
            model.delete(key);
          } else if (method === 'update') {
            answers.push(collection.update(key, add(word)));
            expected.push(model.set(key, add(word)(model.get(key))).get(key));
          } else if (method === 'transact') {
            collection.transact(key, (records) => records.clear());
            for (const k of under(key)) model.delete(k);
          } else {
            answers.push(collection[method](key));
            expected.push(method === 'get' ? model.get(key) : under(key).map((k) => ({ key: k, value: model.get(k) })));
          }
        }
        expect(await Promise.all(answers)).toEqual(expected);
        if (condition === 'works') expect(journalled()).toEqual([]);
      }),
      { numRuns: 25 },
    ),
  );

  it('changes nothing when a transaction throws or strays from its prefix', async () => {
    const { collection } = await openTab();
    const half = (records) => {
      records.set('a1', ['x']);
      throw new Error('mine');
    };
    await expect(collection.transact('a', half)).rejects.toThrow('mine');
    await expect(collection.transact('a', (r) => r.set('a1', []).set('b', []))).rejects.toThrow('outside');
    expect(await collection.list()).toEqual([]);
  });

  it('loses no update between two tabs, and tells each of the other', async () => {
    const tabs = [await openTab(), await openTab()].map((tab) => tab.collection);
    const heard = new Set();
    tabs[0].watch((key, fromOtherTab) => heard.add(`${key} ${fromOtherTab}`));
    await Promise.all(Array.from({ length: 40 }, (_, i) => tabs[i % 2].update('k', add(`${i}`))));
    expect(await stored('k')).toHaveLength(40);
    await vi.waitFor(() => expect([...heard].sort()).toEqual(['k false', 'k true']));
  });

  it('takes no write lock to read, even past a damaged record or in a transaction that changes nothing', async () => {
    await (await openTab()).collection.update('k', add('a'));
    await direct('put', 'records', 'nonsense', ['words', 'bad']);
    await stored('bad');
    const begin = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const { collection } = await openTab();
    await Promise.all([collection.get('k'), collection.list(), collection.transact('', (records) => records.size)]);
    expect(begin.mock.calls.map(([, mode]) => mode)).toEqual(['readonly', 'readonly', 'readonly']);
  });

  it('still writes after the clock is put back', async () => {
    await (await openTab()).collection.update('k', add('old'));
    vi.spyOn(Date, 'now').mockReturnValue(1000);
    await inDyingTab((collection) => collection.put('k', ['new']));
    expect(await stored('k')).toEqual(['new']);
  });
});

describe('a closed tab', () => {
  it('has its puts and removals finished by a tab that was already open', async () => {
    const { collection } = await openTab();
    await collection.update('gone', add('x'));
    await inDyingTab((dying) => [dying.put('k', ['1']), dying.put('k', ['2']), dying.remove('gone')]);
    expect(await collection.list()).toEqual([{ key: 'k', value: ['2'] }]);
    expect(journalled()).toEqual([]);
  });

  it('has its updates merged in at the next start', async () => {
    await (await openTab()).collection.update('k', add('a'));
    await inDyingTab((dying) => [dying.update('k', add('b')), dying.update('k', add('c'))]);
    expect(await stored('k')).toEqual(['a', 'b', 'c']);
    expect(journalled()).toEqual([]);
  });

  it('has an update that takes something away finished, unless the record has changed since', async () => {
    for (const [meanwhile, left] of [
      [[], ['a']],
      [['c'], ['a', 'b', 'c']],
    ]) {
      freshBrowser();
      const [tab, other] = [await openTab(), await openTab()];
      await tab.collection.update('k', () => ['a', 'b']);
      tab.fire('pagehide');
      tab.collection.update('k', (old) => old.slice(0, 1));
      for (const word of meanwhile) await other.collection.update('k', add(word));
      expect(await stored('k')).toEqual(left);
    }
  });

  it('never overwrites a newer record', async () => {
    await stored('k');
    await inDyingTab((dying) => dying.put('k', ['stale']));
    await direct('put', 'records', { version: 1, stamp: Date.now() + 5000, value: ['fresh'] }, ['words', 'k']);
    expect(await stored('k')).toEqual(['fresh']);
  });
});

describe('an unreadable record', () => {
  it.each([
    ['damaged', 'nonsense'],
    ['damaged', null],
    ['damaged', { version: 1, stamp: 9e99, value: [7] }],
    ['newer', { version: 2, stamp: 5, value: { words: [] } }],
  ])('is set aside as %s, once, and outlives a write to its key: %j', async (reason, record) => {
    await stored('k');
    await direct('put', 'records', record, ['words', 'k']);
    const { collection, newlySetAside } = await openTab();
    expect(await collection.list()).toEqual([]);
    collection.put('k', ['x']);
    expect(await collection.get('k')).toEqual(['x']);
    expect(await direct('getAll', 'set-aside')).toEqual([{ collection: 'words', key: 'k', reason, record }]);
    expect(newlySetAside.value).toBe(true);
  });

  it('is set aside from the journal too', async () => {
    localStorage.setItem('tilebox:journal:words:k', '{"version":1,"sta');
    expect(await stored('k')).toBeUndefined();
    expect((await direct('getAll', 'set-aside'))[0].record).toBe('{"version":1,"sta');
  });

  it('comes back, merged, in the release that can read it', async () => {
    const next = {
      ...words,
      version: 2,
      schema: v.object({ all: words.schema }),
      migrate: (all) => ({ all }),
      merge: (a, b) => ({ all: words.merge(a.all, b.all) }),
    };
    await (await openTab(next)).collection.update('k', () => ({ all: ['new'] }));
    await (await openTab()).collection.update('k', add('old'));
    expect(await (await openTab(next)).collection.get('k')).toEqual({ all: ['new', 'old'] });
    expect(await direct('getAll', 'set-aside')).toEqual([]);
  });
});

describe('trouble with storage', () => {
  it('reopens a dropped connection', async () => {
    const { collection, storageStatus } = await openTab();
    await collection.update('k', add('a'));
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(fail('InvalidStateError'));
    expect(await collection.update('k', add('b'))).toEqual(['a', 'b']);
    expect(storageStatus.value).toBe('saved');
  });

  it.each([
    ['full', IDBObjectStore, 'put', 'QuotaExceededError'],
    ['unavailable', IDBDatabase, 'transaction', 'UnknownError'],
  ])(
    'says when it is %s, and catches up afterwards without losing either side',
    async (status, type, method, error) => {
      const { collection, storageStatus } = await openTab();
      await collection.update('k', add('a'));
      vi.spyOn(type.prototype, method).mockImplementation(fail(error));
      vi.spyOn(localStorage, 'setItem').mockImplementation(fail(error));
      expect(await collection.update('k', add('b'))).toContain('b');
      expect(storageStatus.value).toBe(status);
      vi.restoreAllMocks();
      await collection.get('other');
      expect(storageStatus.value).toBe('saved');
      expect(await stored('k')).toEqual(['a', 'b']);
    },
  );
});

describe('a page that is left', () => {
  it('gives up its transaction and starts no other, and the journal has its changes', async () => {
    const { collection, fire, storageStatus } = await openTab();
    await collection.get('k');
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...args) {
      queueMicrotask(() => fire('pagehide'));
      return put.apply(this, args);
    });
    const close = vi.spyOn(IDBDatabase.prototype, 'close');
    collection.put('k', ['under way']);
    await vi.waitFor(() => expect(close).toHaveBeenCalled());
    collection.put('later', ['after leaving']);
    expect(await direct('getAll', 'records')).toEqual([]);
    expect([await stored('k'), await stored('later')]).toEqual([['under way'], ['after leaving']]);
    expect(storageStatus.value).toBe('saved');
  });

  it('goes on when it is shown again', async () => {
    const { collection, fire } = await openTab();
    const update = collection.update('k', add('a'));
    fire('pagehide');
    await (await openTab()).collection.get('other');
    fire('pageshow');
    await update;
    expect([await collection.stored(), await stored('k'), journalled()]).toEqual([true, ['a'], []]);
  });
});

describe('a database that gives no answer', () => {
  afterEach(() => vi.useRealTimers());

  /** Lets five seconds pass while `asked` waits. */
  async function outwait(asked) {
    await vi.advanceTimersByTimeAsync(5000);
    return asked;
  }

  async function stalledTab(definition, before) {
    const tab = await openTab(definition);
    await before(tab.collection);
    const release = await holdLock();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    await outwait(tab.collection.get('any'));
    const recover = async () => {
      release();
      await vi.waitFor(() => expect(tab.storageStatus.value).toBe('saved'));
    };
    return { ...tab, recover };
  }

  it('is waited for once; then the page goes on from memory, and merges by itself later', async () => {
    await (await openTab()).collection.update('unseen', add('old'));
    const { collection, storageStatus, recover } = await stalledTab(words, async (collection) => {
      for (const key of ['seen', 'gone']) await collection.update(key, add('old'));
    });
    expect(storageStatus.value).toBe('unavailable');
    expect(await collection.update('seen', add('new'))).toEqual(['old', 'new']);
    collection.put('unseen', ['new']);
    collection.remove('gone');
    expect(await collection.stored()).toBe(false);
    await recover();
    expect(await (await openTab()).collection.list()).toEqual([
      { key: 'seen', value: ['old', 'new'] },
      { key: 'unseen', value: ['new', 'old'] },
    ]);
    expect([await collection.stored(), journalled()]).toEqual([true, []]);
  });

  it('fits a record that was made meanwhile in among those that it depends on', async () => {
    const mergeAll = (mine, theirs) => {
      for (const [key] of theirs) if (!mine.has(key)) mine.set(key, [`number ${mine.size + 1}`]);
    };
    await (await openTab()).collection.update('first', add('number 1'));
    const { collection, recover } = await stalledTab({ ...words, mergeAll, groupOf: () => '' }, () => {});
    for (const key of ['first', 'second']) await collection.update(key, () => ['number 1', 'made blind']);
    await recover();
    expect([await stored('first'), await stored('second')]).toEqual([['number 1'], ['number 2']]);
  });
});
