import type { Candidate } from './candidates.ts';
import type { Grid } from './faces.ts';
import type { Kind, Likeness } from './likeness.ts';
import { cheapest, gapBetween, most, sum } from './numbers.ts';

/** Log odds nearer to even than these are a doubt. */
const SURE_TILE = 2;
const SURE_KIND = 2.5;

/** The kinds of a board while the rules correct them. Whatever is changed against the look of it becomes a doubt. */
export class Draft {
  readonly grid: Grid;
  /** The log odds that each cell is a tile. */
  readonly odds: readonly number[];
  readonly likeness: Likeness;
  kinds: Kind[];
  /** Cells that hold something which is no tile of any kind. */
  readonly strangers: number[] = [];
  readonly doubts = new Set<number>();

  constructor({ grid, odds }: Candidate, likeness: Likeness) {
    this.grid = grid;
    this.odds = odds;
    this.likeness = likeness;
    this.kinds = likeness.kinds();
  }

  get count(): number {
    return sum(this.kinds.map((kind) => kind.length));
  }

  doubt(cells: Iterable<number>): void {
    for (const at of cells) this.doubts.add(at);
  }

  /** Keeps only the cells that meet a test as tiles. */
  keep(isTile: (at: number) => boolean): void {
    this.kinds = this.kinds.map((kind) => kind.filter(isTile)).filter((kind) => kind.length > 0);
  }

  /** How unlike two kinds are. Where neither is at all like the other, their colours decide. */
  gap(a: Kind, b: Kind): number {
    return gapBetween(this.likeness.lookOf(a), this.likeness.lookOf(b)) / 100 - this.likeness.between(a, b);
  }

  nearest(kind: Kind, among: readonly Kind[]): Kind {
    return cheapest(among, (other) => this.gap(kind, other));
  }

  /** Makes a kind part of another, and gives the two together. */
  merge(kind: Kind, into: Kind): Kind {
    const both = [...into, ...kind];
    this.kinds = [...this.kinds.filter((each) => each !== kind && each !== into), both];
    this.doubt(kind.length < into.length ? kind : both);
    return both;
  }

  /** Doubts each cell that might as well be a tile as not, or be of another kind. */
  doubtCloseCalls(): void {
    const tiles = new Set([...this.kinds.flat(), ...this.strangers]);
    this.odds.forEach((odds, at) => {
      if ((tiles.has(at) ? odds : -odds) < SURE_TILE) this.doubts.add(at);
    });
    for (const kind of this.kinds) {
      for (const at of kind) {
        const rival = most(
          this.kinds.map((other) => (other === kind ? -SURE_KIND : this.likeness.between([at], other))),
        );
        if (rival > -SURE_KIND || this.likeness.between([at], kind) < SURE_KIND) this.doubts.add(at);
      }
    }
  }
}
