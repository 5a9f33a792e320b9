/** The tallest column that a bitboard holds. */
export const MOST_ROWS = 30;
/** Marks the last ball of a column in a packed position, which is one byte a ball, column by column from the floor. */
export const TOP = 16;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
}

/** The balls that a move takes: `rows` has them for each column from `first` to `last`. */
export interface Removal {
  readonly colour: number;
  readonly size: number;
  readonly first: number;
  readonly last: number;
  readonly rows: Int32Array;
}

/**
 * A position as one word for each column and colour, bit 0 on the floor. Columns count from 1, and an empty column
 * stands on either side, so that no loop tests for the edge.
 */
export class Bitboard {
  /** The four arrays below, in one piece for copying. */
  readonly words: Int32Array;
  /** The balls of `colour` in column `x` are at `x * colours + colour`. */
  readonly masks: Int32Array;
  readonly heights: Int32Array;
  readonly columnHashes: Int32Array;
  /** Balls of each colour. */
  readonly counts: Int32Array;
  width = 0;
  balls = 0;

  constructor(
    readonly colours: number,
    readonly mostColumns: number,
  ) {
    const columns = mostColumns + 2;
    this.words = new Int32Array(columns * (colours + 2) + colours);
    this.heights = this.words.subarray(0, columns);
    this.columnHashes = this.words.subarray(columns, 2 * columns);
    this.counts = this.words.subarray(2 * columns, 2 * columns + colours);
    this.masks = this.words.subarray(2 * columns + colours);
  }

  /** Becomes the position whose `words` were copied to `start`. */
  load(store: Int32Array, start: number, balls: number): void {
    this.words.set(store.subarray(start, start + this.words.length));
    this.balls = balls;
    this.width = this.heights.indexOf(0, 1) - 1;
  }

  unpack(packed: Uint8Array): void {
    const { masks, heights, counts, colours } = this;
    this.words.fill(0);
    let x = 1;
    let y = 0;
    for (let at = 0; at < packed.length; at++) {
      const colour = packed[at] & (TOP - 1);
      masks[x * colours + colour] |= 1 << y++;
      counts[colour]++;
      if (packed[at] < TOP) continue;
      heights[x] = y;
      this.rehash(x++);
      y = 0;
    }
    this.width = x - 1;
    this.balls = packed.length;
  }

  pack(): Uint8Array {
    const packed = new Uint8Array(this.balls);
    const { masks, heights, colours } = this;
    for (let x = 1, floor = 0; x <= this.width; floor += heights[x++]) {
      for (let colour = 0; colour < colours; colour++) {
        for (let bits = masks[x * colours + colour]; bits !== 0; bits &= bits - 1) {
          packed[floor + lowestBit(bits)] = colour;
        }
      }
      packed[floor + heights[x] - 1] |= TOP;
    }
    return packed;
  }

  hash(): number {
    const { columnHashes, width } = this;
    let hash = 0;
    for (let x = 1; x <= width; x++) hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + columnHashes[x]) | 0;
    return hash;
  }

  hasGroup(): boolean {
    const { masks, colours } = this;
    for (let at = colours; at < (this.width + 1) * colours; at++) {
      if ((masks[at] & ((masks[at] >> 1) | masks[at + colours])) !== 0) return true;
    }
    return false;
  }

  /** Becomes what is left of `parent` when the group is played. */
  play(parent: Bitboard, group: Removal): void {
    const { masks, heights, counts, colours } = this;
    const { first, last, rows } = group;
    this.words.set(parent.words);
    counts[group.colour] -= group.size;
    this.balls = parent.balls - group.size;
    this.width = parent.width;
    for (let x = last; x >= first; x--) {
      // Each unbroken run of the group goes at once, the highest first.
      for (let gone = rows[x]; gone !== 0; ) {
        const above = 32 - Math.clz32(gone);
        const length = Math.clz32(~(gone << (32 - above)));
        const below = (1 << (above - length)) - 1;
        for (let at = x * colours, end = at + colours; at < end; at++) {
          masks[at] = (masks[at] & below) | ((masks[at] >> length) & ~below);
        }
        gone &= below;
        heights[x] -= length;
      }
      if (heights[x] > 0) this.rehash(x);
      else this.close(x);
    }
  }

  private close(empty: number): void {
    const { masks, heights, columnHashes, colours, width } = this;
    for (let at = empty * colours; at < (width + 1) * colours; at++) masks[at] = masks[at + colours];
    for (let x = empty; x <= width; x++) {
      heights[x] = heights[x + 1];
      columnHashes[x] = columnHashes[x + 1];
    }
    this.width--;
  }

  private rehash(x: number): void {
    const { masks, colours } = this;
    let hash = 0x6a09e667;
    for (let at = x * colours, end = at + colours; at < end; at++) hash = mix(hash, masks[at]);
    this.columnHashes[x] = hash;
  }
}
