// Groups the tiles that look alike.
import { createChance } from '../../core/chance.ts';
import { BLOCKS, type Face, type Grid } from './faces.ts';
import type { PictureGame } from './games.ts';
import { committeeOf } from './network.ts';
import { blend, cheapest, range } from './numbers.ts';
import { pairsOf } from './pairs.ts';
import type { Pixels } from './raster.ts';
import { PAIRS } from './trained/pairs.ts';

const judge = committeeOf(PAIRS[0]);
/** No one pair may outvote the rest. */
const SUREST = 9;

/** Cells of a grid that are taken for one kind. */
export type Kind = readonly number[];

/** Lightness, blueness and redness. */
export type Colour = readonly number[];

/** Which of some cells are of one kind. */
export class Likeness {
  readonly #cells: readonly number[];
  readonly #ranks: ReadonlyMap<number, number>;
  readonly #faces: readonly Face[];
  /** For each cell in turn, its log odds with each anchor before it. */
  readonly #odds: readonly Float32Array[];
  readonly #anchors: number;

  constructor(pixels: Pixels, grid: Grid, cells: readonly number[], game: PictureGame) {
    this.#cells = createChance('anchors').shuffle([...cells]);
    this.#ranks = new Map(this.#cells.map((at, rank) => [at, rank]));
    const { faces, anchors, measures } = pairsOf(pixels, grid, this.#cells, game);
    this.#faces = faces;
    this.#anchors = anchors;
    this.#odds = faces.map((_, a) =>
      new Float32Array(Math.min(a, anchors)).map((_, b) => Math.max(-SUREST, Math.min(SUREST, judge(measures(a, b))))),
    );
  }

  #rankOf(at: number): number {
    return this.#ranks.get(at) ?? 0;
  }

  /** The mean log odds that a cell of one list is of the kind of a cell of the other. */
  between(first: Kind, second: Kind): number {
    let [total, count] = [0, 0];
    const others = second.map((at) => this.#rankOf(at));
    for (const at of first) {
      const a = this.#rankOf(at);
      for (const b of others) {
        if (a === b || Math.min(a, b) >= this.#anchors) continue;
        total += this.#odds[Math.max(a, b)][Math.min(a, b)];
        count++;
      }
    }
    return count > 0 ? total / count : -SUREST;
  }

  /** The mean colours of each block of a kind's faces. */
  lookOf(kind: Kind): Float32Array {
    return blend(
      kind.map((at) => this.#faces[this.#rankOf(at)].means),
      kind.map(() => 1),
    );
  }

  /** The mean colour at the middle of a kind's faces. */
  colourOf(kind: Kind): Colour {
    const look = this.lookOf(kind);
    const blocks = range(BLOCKS ** 2).map((block) => look.subarray(3 * block, 3 * block + 3));
    const nearness = (at: number): number => Math.max(0, 2 - Math.abs(at - (BLOCKS - 1) / 2));
    return [
      ...blend(
        blocks,
        blocks.map((_, block) => nearness(block % BLOCKS) * nearness(Math.floor(block / BLOCKS))),
      ),
    ];
  }

  /** Joins the likeliest two groups for as long as they are more likely one kind than two. */
  kinds(): Kind[] {
    const groups = range(this.#anchors).map((rank) => [this.#cells[rank]]);
    const table = groups.map((_, a) => this.#odds[a].slice());
    const alive = range(groups.length);
    for (;;) {
      let [best, from, into] = [0, 0, 0];
      for (const a of alive) {
        for (let at = 0; alive[at] < a; at++)
          if (table[a][alive[at]] > best) [best, from, into] = [table[a][alive[at]], a, alive[at]];
      }
      if (best === 0) break;
      alive.splice(alive.indexOf(from), 1);
      const share = groups[from].length / (groups[from].length + groups[into].length);
      for (const other of alive.filter((each) => each !== into)) {
        const [row, column] = [table[Math.max(into, other)], Math.min(into, other)];
        row[column] += share * (table[Math.max(from, other)][Math.min(from, other)] - row[column]);
      }
      groups[into].push(...groups[from]);
    }
    const seeds = alive.map((rank) => groups[rank]);
    const kinds = seeds.map((seed) => [...seed]);
    for (const at of this.#cells.slice(this.#anchors)) {
      const seed = cheapest(seeds, (each) => -this.between([at], each));
      if (this.between([at], seed) > 0) kinds[seeds.indexOf(seed)].push(at);
      else kinds.push([at]);
    }
    return kinds;
  }
}
