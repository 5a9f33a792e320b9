import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Recorded } from '../../../../attempt/record.ts';
import { notebookId } from '../../../../games/pentomino/notebook/identity.ts';
import { Patterns } from '../../../../games/pentomino/pattern.ts';
import type { PentominoState, Placement } from '../../../../games/pentomino/state.ts';
import { bareBoardOf, latestBoard } from './bare-board.ts';
import { type Entry, giveSerials, isKept, numbersOf } from './entry.ts';
import { solutions } from './store.ts';
import { type Change, undoChanges } from './undoing.ts';

/** An entry with what follows from its key and from the other entries. */
export interface Listed extends Entry {
  readonly pattern: string;
  /** Its numbers on paper, the lowest first. */
  readonly numbers: readonly string[];
  /** The earlier entry of which it is a mirror image. */
  readonly original?: Listed;
}

export interface Contents {
  /** The oldest first, without the deleted. */
  readonly kept: readonly Listed[];
  readonly deleted: readonly Listed[];
  readonly byPattern: ReadonlyMap<string, Listed>;
  readonly distinct: number;
}

export type { Recorded };

/** More changes at once than this are fetched as a whole notebook. */
const MOST_FETCHED_SINGLY = 16;

/** A stored notebook, as seen from one board: solutions come and go in that board's own cells. */
export class Book {
  readonly id: string;
  readonly patterns: Patterns;
  /** `undefined` until it has been read. */
  readonly contents: ReadonlySignal<Contents | undefined>;
  readonly #prefix: string;
  readonly #entries = signal<ReadonlyMap<string, Entry> | undefined>(undefined);
  readonly #families = new Map<string, string>();

  constructor(readonly board: PentominoState) {
    this.id = notebookId(board);
    this.patterns = new Patterns(board);
    this.#prefix = `${this.id} `;
    this.contents = computed(() => this.#entries.value && this.#list(this.#entries.value));
  }

  /** Reads the notebook and follows its changes, in any tab, until the returned function is called. */
  follow(): () => void {
    const changed = new Set<string>();
    const fetchChanged = async (): Promise<void> => {
      const keys = [...changed];
      changed.clear();
      if (keys.length > MOST_FETCHED_SINGLY || !this.#entries.peek()) return void this.load();
      const fetched = await Promise.all(keys.map((key) => solutions.get(key)));
      const entries = new Map(this.#entries.peek());
      for (const [at, entry] of fetched.entries()) {
        if (entry) entries.set(keys[at], entry);
        else entries.delete(keys[at]);
      }
      this.#entries.value = entries;
    };
    const stopWatching = solutions.watch((key) => {
      if (key.startsWith(this.#prefix) && changed.size === 0) queueMicrotask(fetchChanged);
      if (key.startsWith(this.#prefix)) changed.add(key);
    });
    // A tab that the browser froze has missed what the others said.
    const onShown = (): void => void (document.hidden || this.load());
    document.addEventListener('visibilitychange', onShown);
    this.load();
    return () => {
      stopWatching();
      document.removeEventListener('visibilitychange', onShown);
    };
  }

  async load(): Promise<Contents> {
    const entries = new Map((await solutions.list(this.#prefix)).map(({ key, value }) => [key, value]));
    if (giveSerials(entries)) await this.edit(() => {});
    else this.#entries.value = entries;
    return this.contents.peek() as Contents;
  }

  keyOf(pattern: string): string {
    return this.#prefix + pattern;
  }

  /** Records a solution by a change to its entry. It is safe from a closing page as soon as this returns its promise. */
  async record(
    solution: readonly Placement[],
    change: (old: Entry | undefined, now: number) => Entry,
  ): Promise<Recorded> {
    const [pattern, now] = [this.patterns.write(solution), this.now()];
    let before: Entry | undefined;
    await solutions.update(this.keyOf(pattern), (old) => {
      before = old;
      return change(old, now);
    });
    await this.load();
    return this.verdict(pattern, before);
  }

  /** Changes any of the entries in one step: all of them or none. */
  async edit<Result>(work: (records: Map<string, Entry>) => Result): Promise<Result> {
    const [result, entries] = await solutions.transact(this.#prefix, (records) => {
      const answer = work(records);
      giveSerials(records);
      return [answer, new Map(records)] as const;
    });
    this.#entries.value = entries;
    return result;
  }

  /** Takes changes back, and gives those that would redo them. */
  undo(changes: readonly Change[]): Promise<Change[]> {
    const now = Date.now();
    return this.edit((records) => undoChanges(records, changes, now));
  }

  change({ pattern, numbers: _, original: __, ...entry }: Listed, change: (entry: Entry) => Entry): Promise<unknown> {
    return solutions.update(this.keyOf(pattern), (old) => change(old ?? entry));
  }

  /** The full board that a pattern stands for. A stored key may come from any backup, so strange letters are left out. */
  stateOf(pattern: string): PentominoState {
    const letters = new Set(this.board.pieces.map(({ letter }) => letter));
    return { ...this.board, placed: this.patterns.read(pattern).filter(({ letter }) => letters.has(letter)) };
  }

  /** After every entry so far, even if the device's clock was put back, as the order says which image came first. */
  now(): number {
    let now = Date.now();
    for (const { found } of this.#entries.peek()?.values() ?? []) now = Math.max(now, found + 1);
    return now;
  }

  /** How a solution that has just been recorded stands to the others, given what its entry was before. */
  verdict(pattern: string, before: Entry | undefined): Recorded {
    const entry = this.contents.peek()?.byPattern.get(pattern);
    // One that an import left among the deleted is no new one either.
    return { pattern, kind: isKept(before) || !entry ? 'repeat' : entry.original ? 'mirror' : 'new' };
  }

  #list(entries: ReadonlyMap<string, Entry>): Contents {
    const all = [...entries]
      .map(([key, entry]) => ({ ...entry, pattern: key.slice(this.#prefix.length), numbers: numbersOf(entry) }))
      .sort((a, b) => a.found - b.found);
    const firsts = new Map<string, Listed>();
    const byPattern = new Map<string, Listed>();
    for (const entry of all.filter(isKept)) {
      const family = this.#families.get(entry.pattern) ?? this.patterns.family(entry.pattern);
      this.#families.set(entry.pattern, family);
      const original = firsts.get(family);
      if (!original) firsts.set(family, entry);
      byPattern.set(entry.pattern, original ? { ...entry, original } : entry);
    }
    const deleted = all.filter((entry) => !isKept(entry));
    return { kept: [...byPattern.values()], deleted, byPattern, distinct: firsts.size };
  }
}

let latest: Book | undefined;

/** The notebook of a position. The last one is kept, so that the next game or page on its board has it at once. */
export function bookOf(state: PentominoState): Book {
  const board = bareBoardOf(state);
  if (latest?.board !== board) latest = new Book(board);
  return latest;
}

export function latestBook(): Book | undefined {
  const board = latestBoard();
  return board && bookOf(board);
}
