import type { Chance } from '../../../core/chance.ts';
import { opposite } from '../sides.ts';
import type { Board, Puzzle } from './puzzle.ts';

const STEPS_PER_SLICE = 20_000;
const HOT = 0.55;
const COLD = 0.13;
/** The centre's tile is counted apart from the others, this far along `surplus`. */
const CENTRE_COUNTS = 16;

/**
 * Looks for a winning arrangement from the other end: the drawing always wins, and its lines are redrawn until it is
 * made of the right tiles. Only sixteen counts have to come right, so this gets easier as boards grow.
 *
 * A puzzle's drawing is any set of joins. Netslide's is a tree that hangs from the centre, plus any spare sides.
 */
class Drawing {
  readonly tiles: Board;
  /** How many tiles are too many or too few. */
  miscount = 0;
  /** How many cells differ from `near`. */
  distance = 0;
  private readonly surplus = new Int32Array(2 * CENTRE_COUNTS);
  /** For each cell of a tree, the number of the side that leads toward the centre. */
  private readonly stem: Int8Array;
  /** The cells changed by the last step, each as `cell * 16 + sides` that were toggled. */
  private readonly changes = new Int32Array(4);
  private changeCount = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly near: Board,
  ) {
    this.tiles = near.slice();
    this.stem = new Int8Array(puzzle.area).fill(-1);
    const first = puzzle.centre < 0 ? this.joinsOf(near) : this.treeAlong(near);
    for (let cell = 0; cell < puzzle.area; cell++) this.toggle(cell, near[cell] ^ first[cell]);
  }

  private joinsOf(board: Board): Board {
    return board.map((_, cell) =>
      [0, 1, 2, 3].reduce((sides, n) => (this.puzzle.joinedTo(board, cell, n) < 0 ? sides : sides | (1 << n)), 0),
    );
  }

  /** A tree that follows the board's own joins as far as they go. */
  private treeAlong(board: Board): Board {
    const { reach, centre, area } = this.puzzle;
    const tree = new Uint8Array(area);
    const joins: number[] = [];
    const gaps: number[] = [];
    const enter = (cell: number): void => {
      for (let n = 0; n < 4; n++) (this.puzzle.joinedTo(board, cell, n) < 0 ? gaps : joins).push(cell * 4 + n);
    };
    enter(centre);
    for (let gap = 0; joins.length || gap < gaps.length; ) {
      const at = joins.pop() ?? gaps[gap++];
      const cell = reach[at];
      if (cell < 0 || cell === centre || tree[cell]) continue;
      this.stem[cell] = (at & 3) ^ 2;
      tree[cell] = 1 << this.stem[cell];
      tree[at >> 2] |= 1 << (at & 3);
      enter(cell);
    }
    return tree;
  }

  private toggle(cell: number, sides: number): void {
    const { tiles, surplus } = this;
    const base = cell === this.puzzle.centre ? CENTRE_COUNTS : 0;
    const old = tiles[cell];
    const tile = old ^ sides;
    tiles[cell] = tile;
    this.miscount += surplus[base + old]-- > 0 ? -1 : 1;
    this.miscount += surplus[base + tile]++ < 0 ? -1 : 1;
    this.distance += Number(old === this.near[cell]) - Number(tile === this.near[cell]);
  }

  private change(cell: number, sides: number): void {
    this.toggle(cell, sides);
    this.changes[this.changeCount++] = cell * 16 + sides;
  }

  private hangsFrom(cell: number, ancestor: number): boolean {
    const { reach, centre } = this.puzzle;
    let at = cell;
    while (at !== centre && at !== ancestor) at = reach[at * 4 + this.stem[at]];
    return at === ancestor;
  }

  /** Redraws at side `n` of a cell, and keeps the change if it adds no more than `allowance` to the energy. */
  step(cell: number, n: number, spareSide: boolean, pull: number, allowance: number): void {
    const { reach, centre } = this.puzzle;
    const { stem, tiles } = this;
    const other = reach[cell * 4 + n];
    const side = 1 << n;
    const limit = this.miscount + pull * this.distance + allowance;
    const rehangs = centre >= 0 && !spareSide;
    this.changeCount = 0;
    if (centre >= 0 && (stem[cell] === n || (other >= 0 && stem[other] === (n ^ 2)))) return;
    if (spareSide) this.change(cell, side);
    else if (other < 0 || cell === centre) return;
    else if (rehangs) {
      const old = 1 << stem[cell];
      this.change(cell, old | (side & ~tiles[cell]));
      this.change(reach[cell * 4 + stem[cell]], opposite(old));
      this.change(other, opposite(side) & ~tiles[other]);
    } else {
      this.change(cell, side);
      this.change(other, opposite(side));
    }
    if (this.miscount + pull * this.distance > limit || (rehangs && this.hangsFrom(other, cell))) {
      for (let at = 0; at < this.changeCount; at++) this.toggle(this.changes[at] >> 4, this.changes[at] & 15);
    } else if (rehangs) stem[cell] = n;
  }
}

/** How `anneal` searches. */
export interface Cooling {
  /** A board of the same tiles that the arrangement should resemble. */
  readonly near: Board;
  /** What a cell that differs from `near` costs, where a miscounted tile costs 1. */
  readonly pull: number;
  readonly slices: number;
}

/** Gives, after each slice, the winning arrangement closest to `near` so far. */
export function* anneal(puzzle: Puzzle, { near, pull, slices }: Cooling, chance: Chance): Generator<Board | undefined> {
  const drawing = new Drawing(puzzle, near);
  // The Metropolis rule, with its logarithms drawn once.
  const allowances = Float32Array.from({ length: 256 }, (_, n) => -Math.log((n + 0.5) / 256) * (n ? 1 : 2));
  const rounds = slices * 20;
  let best = drawing.miscount ? undefined : drawing.tiles.slice();
  let least = best ? drawing.distance : puzzle.area + 1;
  for (let round = 1; round <= rounds; round++) {
    const temperature = HOT * (COLD / HOT) ** (round / rounds);
    let bits = chance.below(2 ** 32) | 1;
    for (let step = 0; step < STEPS_PER_SLICE / 20; step++) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      const spareSide = puzzle.slack > 0 && (bits & 0x400) !== 0;
      drawing.step((bits >>> 11) % puzzle.area, bits & 3, spareSide, pull, temperature * allowances[(bits >> 2) & 255]);
      if (drawing.miscount > 0 || drawing.distance >= least) continue;
      best = drawing.tiles.slice();
      least = drawing.distance;
    }
    if (round % 20 === 0) yield best;
  }
}
