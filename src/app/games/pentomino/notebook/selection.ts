import { plainLabel } from '../../../../games/pentomino/notebook/heading.ts';
import { labelOrder } from '../../../../games/pentomino/notebook/label.ts';
import type { Query } from '../../../router/route.ts';
import type { Book, Contents, Listed } from './book.ts';
import { noteOf } from './notes.ts';
import { hasNumber } from './numbers.ts';
import { nameOf } from './verdict.tsx';

export const KINDS = ['all', 'distinct', 'mirrors', 'unaided', 'hinted', 'noted', 'duplicates', 'deleted'] as const;
export const ORDERS = ['number', 'newest', 'oldest', 'left-over', 'alike'] as const;

/** Which entries the gallery shows, and in which order. */
export interface Selection {
  readonly kind: (typeof KINDS)[number];
  readonly order: (typeof ORDERS)[number];
  /** Pieces that must be left over. */
  readonly leftOver: readonly string[];
  /** A number, or words of a note. */
  readonly search: string;
}

const KEEPS: Record<Selection['kind'], (entry: Listed) => boolean> = {
  all: () => true,
  distinct: ({ original }) => !original,
  mirrors: ({ original }) => original !== undefined,
  unaided: ({ source }) => source !== 'hint',
  hinted: ({ source }) => source === 'hint',
  noted: (entry) => noteOf(entry) !== '',
  duplicates: ({ numbers }) => numbers.length > 1,
  deleted: () => true,
};

/** The letters of the pieces that a solution does not use. */
export function leftOverIn(book: Book, pattern: string): string[] {
  const letters = book.board.pieces.map(({ letter }) => letter);
  // A pattern spells out names of one letter, which is quicker to go by.
  const used = letters.every(({ length }) => length === 1)
    ? [...pattern.split('|')[0]]
    : book.patterns.read(pattern).map(({ letter }) => letter);
  return letters.filter((letter) => !used.includes(letter));
}

function sortedBy(entries: readonly Listed[], keyOf: (entry: Listed) => string | number): Listed[] {
  const keyed = entries.map((entry) => ({ entry, key: keyOf(entry) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ entry }) => entry);
}

/** Solutions with a number on paper in its order, and then the discoveries in theirs. */
export const byNumber = (entries: readonly Listed[]): Listed[] =>
  sortedBy(entries, ({ numbers: [number], serial = '' }) =>
    number === undefined ? `2${labelOrder(serial)}` : `1${labelOrder(number)}`,
  );

/** `37` finds any such number, `No. 37` the one on paper, and `Discovery 37` that discovery. Notes are searched for any words. */
function mentions(entry: Listed, words: string): boolean {
  const { numbers, serial, formerNumbers } = entry;
  const number = plainLabel(words);
  const others = number === words ? [...formerNumbers, serial ?? ''] : [];
  const isNamed = nameOf({ numbers: [], serial }).toLowerCase() === words;
  return hasNumber([...numbers, ...others], number) || isNamed || noteOf(entry).toLowerCase().includes(words);
}

/** The selection and the page that an address holds, so that Back and a reload return to them. */
export function readView(query: URLSearchParams): Selection & { page: number } {
  return {
    kind: KINDS.find((kind) => kind === query.get('show')) ?? 'all',
    order: ORDERS.find((order) => order === query.get('sort')) ?? 'number',
    leftOver: query.get('left')?.split(' ') ?? [],
    search: query.get('find') ?? '',
    page: Math.max(0, Number.parseInt(query.get('page') ?? '', 10) - 1 || 0),
  };
}

export const writeView = ({ kind, order, leftOver, search, page }: ReturnType<typeof readView>): Query => ({
  show: kind === 'all' ? undefined : kind,
  sort: order === 'number' ? undefined : order,
  left: leftOver.join(' ') || undefined,
  find: search || undefined,
  page: page > 0 ? String(page + 1) : undefined,
});

export function select(book: Book, contents: Contents, { kind, order, leftOver, search }: Selection): Listed[] {
  const words = search.trim().toLowerCase();
  const chosen = (kind === 'deleted' ? contents.deleted : contents.kept).filter(
    (entry) =>
      KEEPS[kind](entry) &&
      leftOver.every((letter) => leftOverIn(book, entry.pattern).includes(letter)) &&
      (!words || mentions(entry, words)),
  );
  const keys: Record<Selection['order'], (entry: Listed) => string | number> = {
    number: () => 0,
    newest: ({ found }) => -found,
    oldest: ({ found }) => found,
    'left-over': ({ pattern }) => leftOverIn(book, pattern).join(''),
    // Patterns that start alike share their first pieces, and an image follows its original.
    alike: ({ pattern, original }) => (original ? `${original.pattern} ` : pattern),
  };
  return sortedBy(byNumber(chosen), keys[order]);
}
