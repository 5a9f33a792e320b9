// The rules as evidence: marbles rest on each other, kinds come in pairs, and sweets stand in no line.
import { neighbours, type Size } from '../../core/grid.ts';
import type { Candidate } from './candidates.ts';
import type { Draft } from './draft.ts';
import type { PictureGame } from './games.ts';
import type { Kind } from './likeness.ts';
import { cheapest, least, most, quantile, range } from './numbers.ts';

export interface Rules {
  /** The cells that may be tiles. */
  tiles(candidate: Candidate): number[];
  /** Corrects a draft, and says whether it is a board of the game at all. */
  correct(draft: Draft): boolean;
}

const cellsOver = (odds: readonly number[], floor: number): number[] =>
  range(odds.length).filter((at) => odds[at] > floor);

/** The cells that look empty, although they lie within the smallest rectangle that holds the tiles. */
function gapsOf({ grid: { width }, odds }: Pick<Candidate, 'grid' | 'odds'>): {
  gaps: number[];
  left: number;
  right: number;
} {
  const tiles = cellsOver(odds, 0);
  const [left, right] = [least, most].map((end) => end(tiles.map((at) => at % width)));
  const [top, bottom] = [tiles[0], tiles[tiles.length - 1]].map((at) => Math.floor(at / width));
  const isWithin = (at: number): boolean =>
    at % width >= left && at % width <= right && at >= top * width && at < (bottom + 1) * width;
  return { gaps: range(odds.length).filter((at) => odds[at] <= 0 && isWithin(at)), left, right };
}

/** The likeliest heap: unbroken columns that stand side by side on one floor. */
function heapOf({ grid: { width, height }, odds }: Candidate): number[] {
  let best = { worth: 0, cells: [] as number[] };
  for (let floor = 0; floor < height; floor++) {
    let run = { worth: 0, cells: [] as number[] };
    for (let x = 0; x < width; x++) {
      const column = range(floor + 1).map((up) => (floor - up) * width + x);
      let total = 0;
      const worths = column.map((at) => (total += Math.max(-6, Math.min(6, odds[at]))));
      const worth = most(worths);
      const cells = column.slice(0, worths.indexOf(worth) + 1);
      run = run.worth > 0 ? { worth: run.worth + worth, cells: [...run.cells, ...cells] } : { worth, cells };
      if (run.worth > best.worth) best = run;
    }
  }
  return best.cells;
}

const bySize = (kinds: readonly Kind[]): Kind[] => [...kinds].sort((a, b) => b.length - a.length);

/** Merges every kind but the `count` largest into the nearest of those. False if that would be much of the board. */
function keepLargest(draft: Draft, count: number): boolean {
  const rest = bySize(draft.kinds).slice(count);
  if (rest.flat().length > 0.3 * draft.count) return false;
  for (const kind of rest)
    draft.merge(kind, draft.nearest(kind, bySize(draft.kinds.filter((each) => !rest.includes(each)))));
  return true;
}

/** A kind with far fewer tiles than the others may be a special, or a tile that is lit up. */
const isRare = (draft: Draft, kind: Kind): boolean => kind.length < most(draft.kinds.map(({ length }) => length)) / 5;

const samegame: Rules = {
  tiles: heapOf,
  correct(draft) {
    // Marbles that lie outside the heap mean that this is another game.
    if (draft.count < 0.8 * cellsOver(draft.odds, 0).length) return false;
    const common = draft.kinds.filter(
      (kind) => !isRare(draft, kind) || (kind.length > 1 && draft.count < 40) || kind.length > 2,
    );
    const rare = draft.kinds.filter((kind) => !common.includes(kind));
    for (const kind of rare) {
      const nearest = draft.nearest(
        kind,
        draft.kinds.filter((each) => each.length > kind.length),
      );
      if (draft.likeness.between(kind, nearest) > -5 && draft.kinds.includes(kind)) draft.merge(kind, nearest);
    }
    draft.doubt(draft.kinds.filter((kind) => isRare(draft, kind)).flat());
    return draft.kinds.length > 1 && draft.kinds.length < 0.6 * draft.count && keepLargest(draft, 10);
  },
};

/** Merges some kinds two by two, the most alike first, and gives the results. */
function pairUp(draft: Draft, kinds: readonly Kind[]): Kind[] {
  const pairs = kinds.flatMap((a, at) => kinds.slice(0, at).map((b) => ({ a, b, gap: draft.gap(a, b) })));
  return pairs
    .sort((first, second) => first.gap - second.gap)
    .flatMap(({ a, b }) => (draft.kinds.includes(a) && draft.kinds.includes(b) ? [draft.merge(a, b)] : []));
}

const isOdd = (kind: Kind): boolean => kind.length % 2 === 1;
/** Log odds that the rule of pairs may overturn. */
const OVERTURNED = 4;
/** On a tile of fewer pixels across, compression can wipe out a numeral. */
const LEGIBLE_SIDE = 26;

/** No move can have taken a tile that has others on all four sides. */
const isShutIn = ({ grid, odds }: Pick<Candidate, 'grid' | 'odds'>, at: number): boolean =>
  odds[at] <= 0 && neighbours(grid, at).filter((next) => odds[next] > 0).length === 4;

const usualSizeOf = ({ kinds }: Draft): number =>
  quantile(
    kinds.map(({ length }) => length),
    0.5,
  );

const link: Rules = {
  tiles(candidate) {
    const { gaps } = gapsOf(candidate);
    const mayBeBlank = gaps.some((at) => isShutIn(candidate, at));
    // Some of the ground around the board shows what a cell that is really empty looks like.
    const around = range(candidate.odds.length).filter((at) => candidate.odds[at] <= 0 && !gaps.includes(at));
    const ground = around.filter((_, place) => place % Math.ceil(around.length / 16) === 0);
    return [...new Set([...cellsOver(candidate.odds, -OVERTURNED), ...(mayBeBlank ? [...gaps, ...ground] : [])])];
  },
  correct(draft) {
    const { odds } = draft;
    const tiles = new Set(cellsOver(odds, 0));
    for (const kind of draft.kinds) {
      // A blank tile looks like an empty cell, but there are as many as of another kind, where none can have been taken.
      if (kind.length === usualSizeOf(draft) && kind.some((at) => isShutIn(draft, at)))
        for (const at of kind) tiles.add(at);
      const weakest = cheapest(kind, (at) => Math.abs(odds[at]));
      const isOverturned =
        isOdd(kind.filter((at) => tiles.has(at))) && Math.abs(odds[weakest]) < (odds[weakest] > 0 ? 2 : OVERTURNED);
      if (isOverturned && !tiles.delete(weakest)) tiles.add(weakest);
    }
    draft.keep((at) => tiles.has(at));
    const singles = draft.kinds.filter((kind) => kind.length === 1).flat();
    if (draft.kinds.length < 2 || singles.length > 0.4 * draft.count || draft.kinds.filter(isOdd).length > 40)
      return false;
    const usualSize = usualSizeOf(draft);
    // A large kind may be several that differ in a mark too small to see.
    const isSmall = draft.grid.area.width / draft.grid.width < LEGIBLE_SIDE;
    draft.doubt(draft.kinds.filter(({ length }) => length > 4 && (isSmall || length >= 2 * usualSize)).flat());
    const merged = pairUp(draft, draft.kinds.filter(isOdd));
    // Mahjong's flowers and seasons each look different, and match in fours.
    if (usualSize === 4 && singles.length >= 4)
      pairUp(
        draft,
        merged.filter((kind) => kind.length === 2),
      );
    for (const kind of draft.kinds.filter(isOdd)) {
      const stone = cheapest(kind, (at) => odds[at] + draft.likeness.between([at], kind));
      draft.keep((at) => at !== stone);
      draft.strangers.push(stone);
      draft.doubt(kind);
    }
    return keepLargest(draft, 99);
  },
};

/** Every three cells of one kind that stand in a line. */
export function linesOf({ width }: Size, kinds: readonly Kind[]): number[][] {
  return kinds.flatMap((kind) => {
    const cells = new Set(kind);
    const lines = kind.flatMap((at) =>
      (at % width < width - 2 ? [1, width] : [width]).map((step) => [at, at + step, at + 2 * step]),
    );
    return lines.filter((line) => line.every((at) => cells.has(at)));
  });
}

/** What looks like holes, unless they are alike on the left and the right, as those of a level nearly always are. */
function oddHoles(candidate: Candidate): number[] {
  const { gaps, left, right } = gapsOf(candidate);
  const mirrored = (at: number): number => at + left + right - 2 * (at % candidate.grid.width);
  return gaps.every((at) => gaps.includes(mirrored(at))) ? [] : gaps;
}

const match3: Rules = {
  tiles: (candidate) => [...cellsOver(candidate.odds, 0), ...oddHoles(candidate)],
  correct(draft) {
    // Holes are drawn in runs. Cells that are strewn about as sweets are, and in no line, are sweets that are hard to see.
    const isStrewn = (kind: Kind): boolean =>
      kind.length > usualSizeOf(draft) / 2 && linesOf(draft.grid, [kind]).length === 0;
    const strewn = new Set(draft.kinds.filter(isStrewn).flat());
    draft.keep((at) => draft.odds[at] > 0 || strewn.has(at));
    const common = draft.kinds.filter((kind) => !isRare(draft, kind) || kind.length > 2).length;
    if (common < 3 || draft.count < 12 || !keepLargest(draft, Math.min(common, 7))) return false;
    draft.doubt(
      bySize(draft.kinds)
        .filter((kind, rank) => rank > 5 || isRare(draft, kind))
        .flat(),
    );
    const lines = linesOf(draft.grid, draft.kinds);
    for (const line of lines) {
      const kind = draft.kinds.find((each) => line.every((at) => each.includes(at)));
      draft.doubt(line);
      if (!kind) continue;
      const weakest = cheapest(line, (at) => draft.likeness.between([at], kind));
      draft.keep((at) => at !== weakest);
      draft.strangers.push(weakest);
    }
    return lines.length < draft.count / 4;
  },
};

export const RULES: Readonly<Record<PictureGame['id'], Rules>> = { samegame, link, match3 };

/** The game whose rules some kinds suit best, as they were seen. */
export function likeliestGame({ grid, kinds, count }: Draft): PictureGame['id'] {
  const common = kinds.filter((kind) => kind.length > 2 || count < 20);
  const isInPairs = kinds.filter(isOdd).length <= kinds.length / 4;
  if (kinds.length > 10 && common.flat().length / (common.length || 1) < 12) return 'link';
  if (isInPairs && kinds.length > count / 5) return 'link';
  return kinds.length > 2 && count >= 25 && linesOf(grid, kinds).length < count / 60 ? 'match3' : 'samegame';
}
