import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import * as v from 'valibot';
import { vi } from 'vitest';

class MemoryStorage {
  items = new Map();
  get length() {
    return this.items.size;
  }
  key = (i) => [...this.items.keys()][i] ?? null;
  getItem = (name) => this.items.get(name) ?? null;
  setItem = (name, text) => void this.items.set(name, text);
  removeItem = (name) => void this.items.delete(name);
}

/** Gives the test an empty IndexedDB and localStorage. */
export function freshBrowser() {
  vi.restoreAllMocks();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', new MemoryStorage());
}

/** Sets of words, merged by union. */
export const words = {
  name: 'words',
  version: 1,
  schema: v.array(v.string()),
  merge: (mine, theirs) => [...new Set([...mine, ...theirs])].sort(),
};

/** Loads the storage modules anew, as another tab would. */
export async function openTab(definition = words) {
  vi.resetModules();
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const { defineCollection } = await import('../collection.ts');
  const fire = (type) => page.dispatchEvent(new Event(type));
  return { collection: defineCollection(definition), fire, ...(await import('../status.ts')) };
}

/** Runs `act` in a tab that closes before IndexedDB hears of it. */
export async function inDyingTab(act, definition = words) {
  const { collection } = await openTab(definition);
  const working = indexedDB;
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval'] });
  vi.stubGlobal('indexedDB', { open: () => new IDBOpenDBRequest() });
  act(collection);
  await new Promise(setImmediate);
  vi.useRealTimers();
  vi.stubGlobal('indexedDB', working);
}

/** Holds the write lock, as a suspended page does in WebKit, until the returned function is called. */
export async function holdLock() {
  const store = (await openDB('tilebox')).transaction(['records', 'set-aside'], 'readwrite').objectStore('records');
  let isHeld = true;
  (async () => {
    while (isHeld) await store.count();
  })();
  return () => {
    isHeld = false;
  };
}

/** Calls a method of idb on the database directly. */
export async function direct(method, ...args) {
  const database = await openDB('tilebox');
  const result = await database[method](...args);
  database.close();
  return result;
}

export const journalled = () => [...localStorage.items.keys()].filter((name) => /journal|forecast/.test(name));

/** A computer with storage of its own. `use` makes it the one that the test is at, and loads the app's modules anew. */
export function computer() {
  const own = { indexedDB: new IDBFactory(), localStorage: new MemoryStorage() };
  return {
    use() {
      for (const [name, value] of Object.entries(own)) vi.stubGlobal(name, value);
      vi.resetModules();
    },
  };
}

/** A handle on a file in memory. */
export function fileWith(text = '') {
  const file = {
    text,
    writes: 0,
    getFile: async () => new File([file.text], 'backup.json', { lastModified: file.writes }),
    async createWritable() {
      let written = '';
      return {
        async write(part) {
          written += part;
        },
        close: async () => Object.assign(file, { text: written, writes: file.writes + 1 }),
        abort: async () => {},
      };
    },
  };
  return file;
}
