import type { Chance } from '../../core/chance.ts';
import { type Board, MOST_KINDS, type WordPair } from './state.ts';

/** The kinds of two tiles that match. */
export type KindPair = readonly [number, number];

/** Which kinds go together. A kind matches itself; but a word matches each word that some pair puts with it. */
export interface Matching {
  matches(a: number, b: number): boolean;
  /** A kind that stands for all those that a chain of matches leads to. An empty cell or a stone stays as it is. */
  familyOf(kind: number): number;
  /** 1 or -1, in a family whose every match joins one of each; otherwise 0. */
  sideOf(kind: number): number;
}

const BY_KIND: Matching = { matches: (a, b) => a === b, familyOf: (kind) => kind, sideOf: () => 0 };

function matchWords(words: readonly WordPair[]): Matching {
  const texts = ['', ...words.flat()];
  // Tiles with equal texts cannot be told apart, so the first kind with a text stands for them all.
  const first = texts.map((text) => texts.indexOf(text));
  const partners = texts.map(() => new Set<number>());
  for (let kind = 1; kind < texts.length; kind++) partners[first[kind]].add(first[kind % 2 ? kind + 1 : kind - 1]);
  const families = texts.map(() => 0);
  const sides = texts.map(() => 0);
  for (const root of first.slice(1)) {
    if (families[root]) continue;
    const members = [root];
    let hasSides = true;
    [families[root], sides[root]] = [root, 1];
    for (const member of members) {
      for (const partner of partners[member]) {
        if (!families[partner]) {
          [families[partner], sides[partner]] = [root, -sides[member]];
          members.push(partner);
        }
        hasSides &&= sides[partner] !== sides[member];
      }
    }
    if (!hasSides) for (const member of members) sides[member] = 0;
  }
  return {
    matches: (a, b) => partners[first[a]]?.has(first[b]) ?? false,
    familyOf: (kind) => families[first[kind]] ?? kind,
    sideOf: (kind) => sides[first[kind]],
  };
}

const matchings = new WeakMap<readonly WordPair[], Matching>();

export function matchingOf({ words }: Pick<Board, 'words'>): Matching {
  if (!words) return BY_KIND;
  const matching = matchings.get(words) ?? matchWords(words);
  matchings.set(words, matching);
  return matching;
}

/** The kinds of a board's pair of words, by its index. */
export const kindsOfPair = (index: number): KindPair => [2 * index + 1, 2 * index + 2];

/** The text of a kind, on a board of words. */
export const wordOf = ({ words }: Pick<Board, 'words'>, kind: number): string | undefined =>
  words?.[(kind - 1) >> 1]?.[(kind - 1) & 1];

/** The rows of a board of words, with each cell's text, or `null` where it holds no word. */
export function labelsOf(board: Board): (string | null)[][] {
  const labels = board.cells.map((kind) => wordOf(board, kind) ?? null);
  return Array.from({ length: board.height }, (_, y) => labels.slice(y * board.width, (y + 1) * board.width));
}

/** One of these cells whose tile counting alone shows to be left over, if there is one. No move changes whether there is. */
export function unpairedCell(board: Board, tiles: readonly number[]): number | undefined {
  const { familyOf, sideOf } = matchingOf(board);
  const surplus = new Int16Array(MOST_KINDS + 1);
  for (const index of tiles) {
    const kind = board.cells[index];
    if (sideOf(kind) === 0) surplus[familyOf(kind)] ^= 1;
    else surplus[familyOf(kind)] += sideOf(kind);
  }
  const family = surplus.findIndex((count) => count !== 0);
  if (family < 0) return undefined;
  return tiles.findLast((index) => {
    const kind = board.cells[index];
    return familyOf(kind) === family && sideOf(kind) * surplus[family] >= 0;
  });
}

/** How often a tile may take another's partner before `pairUp` gives up. Real lists need a handful. */
const MOST_EXCHANGES = 5000;

/** Puts all the tiles of a board in matching pairs, if it finds a way. */
export function pairUp(board: Board, chance: Chance): KindPair[] | undefined {
  const { matches } = matchingOf(board);
  const single = board.cells.filter((kind) => kind > 0).sort((a, b) => b - a);
  const pairs: KindPair[] = [];
  let exchanges = 0;
  for (let kind = single.pop(); kind !== undefined; kind = single.pop()) {
    const fits = matches.bind(null, kind);
    const free = single.findLastIndex(fits);
    if (free >= 0) {
      pairs.push([kind, single.splice(free, 1)[0]]);
      continue;
    }
    // Its partners are all taken by words that have others too, so one of those looks again.
    const taken = pairs.flat().flatMap((other, place) => (fits(other) ? place : []));
    if (taken.length === 0 || ++exchanges > MOST_EXCHANGES) return undefined;
    const place = chance.pick(taken);
    const pair = pairs[place >> 1];
    single.splice(chance.below(single.length + 1), 0, pair[1 - (place & 1)]);
    pairs[place >> 1] = [kind, pair[place & 1]];
  }
  return pairs;
}
