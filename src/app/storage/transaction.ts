import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Trouble } from './status.ts';

// WebKit neither commits nor aborts the transaction of a page that it suspends (its bug 315804), and every later one,
// in any tab, queues behind it. So a page that is left gives up its own, and none is waited for without a limit.

/** Keyed by `[collection, key]`. */
export const RECORDS = 'records';
/** Keyed by `[collection, key, fingerprint]`, so a record is set aside once however often it is met. */
export const SET_ASIDE = 'set-aside';

/** In place of a collection in `RECORDS`, it holds what is true of this database alone, and so is in no backup. */
export const NOTES = ':notes';

export type Mode = 'readonly' | 'readwrite';
export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;
type Work = (transaction: Transaction) => Promise<void>;

/** Waits are counted in ticks, so that time in which this page was itself frozen or busy does not count. */
const TICK_MS = 500;
const TICKS_TO_BEGIN = 10;
/** Once it has begun, one step of a transaction may be large. */
const TICKS_A_STEP = 60;

const NO_ANSWER: Trouble = { error: 'no answer' };
const PAGE_LEFT: Trouble = { error: 'page left' };

let connection: Promise<IDBPDatabase> | undefined;
/** The way to end each attempt that is under way. */
const underWay = new Set<() => void>();
/** While the page is left: what resolves on its return. */
let absence: Promise<void> | undefined;
let endAbsence: (() => void) | undefined;
/** While the database gives no answer: what resolves when it does again. */
let stall: Promise<void> | undefined;

function connect(): Promise<IDBPDatabase> {
  // No version is asked for, so a database that a later release has extended still opens.
  connection ??= openDB('tilebox', undefined, {
    upgrade(database) {
      database.createObjectStore(RECORDS);
      database.createObjectStore(SET_ASIDE);
    },
    blocking: disconnect,
  });
  return connection;
}

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

function comeBack(): void {
  endAbsence?.();
  absence = undefined;
}

globalThis.addEventListener?.('pagehide', () => {
  absence ??= new Promise((resolve) => {
    endAbsence = resolve;
  });
  for (const leave of underWay) leave();
  disconnect();
});
globalThis.addEventListener?.('pageshow', comeBack);
globalThis.addEventListener?.('visibilitychange', () => document.hidden || comeBack());

/** Gives false if it is too late, as the transaction is being committed or has ended. */
function abort(transaction: Transaction | undefined): boolean {
  try {
    transaction?.abort();
    return true;
  } catch {
    return false;
  }
}

function attempt(mode: Mode, work: Work, ticks: number): Promise<Trouble | undefined> {
  return new Promise((resolve) => {
    let transaction: Transaction | undefined;
    let ticksLeft = ticks;
    const end = (trouble?: Trouble): void => {
      if (trouble) abort(transaction);
      clearInterval(timer);
      underWay.delete(leave);
      resolve(trouble);
    };
    const leave = (): unknown => abort(transaction) && end(PAGE_LEFT);
    const timer = setInterval(() => --ticksLeft > 0 || end(NO_ANSWER), TICK_MS);
    const noteProgress = (): void => {
      ticksLeft = TICKS_A_STEP;
    };
    async function run(): Promise<void> {
      const database = await connect();
      if (!underWay.has(leave)) return;
      transaction = database.transaction([RECORDS, SET_ASIDE], mode) as Transaction;
      transaction.addEventListener('success', noteProgress, true);
      // The count is answered as soon as the transaction has its turn.
      await Promise.all([transaction.done, transaction.objectStore(RECORDS).count(0), work(transaction)]);
    }
    underWay.add(leave);
    run().then(
      () => end(),
      (error) => end({ error: transaction?.error ?? error }),
    );
  });
}

async function whileShown(mode: Mode, work: Work, ticks = TICKS_TO_BEGIN): Promise<Trouble | undefined> {
  for (;;) {
    while (absence) await absence;
    const trouble = await attempt(mode, work, ticks);
    if (trouble !== PAGE_LEFT) return trouble;
  }
}

async function waitForAnswer(): Promise<void> {
  while ((await whileShown('readwrite', async () => {}, TICKS_A_STEP)) === NO_ANSWER) disconnect();
  stall = undefined;
}

/** If the database has stopped answering, what resolves when it answers again. Until then transactions fail at once. */
export const endOfStall = (): Promise<void> | undefined => stall;

/**
 * Runs `work` in one transaction, all or nothing, and resolves to what went wrong, if anything.
 * Safari drops connections in the background, so after a failure it reopens and runs `work` once more.
 */
export async function inTransaction(mode: Mode, work: Work): Promise<Trouble | undefined> {
  if (stall) return NO_ANSWER;
  let trouble = await whileShown(mode, work);
  if (trouble && trouble !== NO_ANSWER && (trouble.error as Error | undefined)?.name !== 'QuotaExceededError') {
    disconnect();
    trouble = await whileShown(mode, work);
  }
  if (trouble === NO_ANSWER) stall ??= waitForAnswer();
  return trouble;
}
