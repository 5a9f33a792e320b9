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

/**
 * A position as one word for each column and colour, bit 0 on the floor. Columns count from 1, and an empty column
 * stands on either side, so that no loop tests for the edge.
 */
export class Bitboard {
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
    this.masks = new Int32Array((mostColumns + 2) * colours);
    this.heights = new Int32Array(mostColumns + 2);
    this.columnHashes = new Int32Array(mostColumns + 2);
    this.counts = new Int32Array(colours);
  }

  unpack(packed: Uint8Array, start = 0, balls = packed.length): void {
    const { masks, heights, counts, colours } = this;
    masks.fill(0);
    counts.fill(0);
    let x = 1;
    let y = 0;
    for (let at = start; at < start + balls; at++) {
      const colour = packed[at] & (TOP - 1);
      masks[x * colours + colour] |= 1 << y++;
      counts[colour]++;
      if (packed[at] < TOP) continue;
      heights[x] = y;
      this.rehash(x++);
      y = 0;
    }
    heights[x] = this.columnHashes[x] = 0;
    this.width = x - 1;
    this.balls = balls;
  }

  pack(packed: Uint8Array, start = 0): void {
    const { masks, heights, colours } = this;
    for (let x = 1, floor = start; x <= this.width; floor += heights[x++]) {
      for (let colour = 0; colour < colours; colour++) {
        for (let bits = masks[x * colours + colour]; bits !== 0; bits &= bits - 1) {
          packed[floor + lowestBit(bits)] = colour;
        }
      }
      packed[floor + heights[x] - 1] |= TOP;
    }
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
  play(parent: Bitboard, group: Group): void {
    const { masks, heights, columnHashes, counts, colours } = this;
    const { first, last, rows } = group;
    masks.set(parent.masks);
    for (let colour = 0; colour < colours; colour++) counts[colour] = parent.counts[colour];
    counts[group.colour] -= group.size;
    this.balls = parent.balls - group.size;
    let to = 1;
    for (let x = 1; x <= parent.width + 1; x++) {
      let height = parent.heights[x];
      if (to !== x) for (let i = 0; i < colours; i++) masks[to * colours + i] = masks[x * colours + i];
      if (x < first || x > last) columnHashes[to] = parent.columnHashes[x];
      else {
        // Each unbroken run of the group goes at once, the highest first.
        for (let gone = rows[x]; gone !== 0; ) {
          const above = 32 - Math.clz32(gone);
          const length = Math.clz32(~(gone << (32 - above)));
          const below = (1 << (above - length)) - 1;
          for (let at = to * colours, end = at + colours; at < end; at++) {
            masks[at] = (masks[at] & below) | ((masks[at] >> length) & ~below);
          }
          gone &= below;
          height -= length;
        }
        if (height === 0) continue;
        this.rehash(to);
      }
      heights[to++] = height;
    }
    this.width = to - 2;
  }

  private rehash(x: number): void {
    const { masks, colours } = this;
    let hash = 1;
    for (let at = x * colours, end = at + colours; at < end; at++) hash = mix(hash, masks[at]);
    this.columnHashes[x] = hash;
  }
}

/** A cursor over the groups of a bitboard. It describes one group at a time, and allocates nothing. */
export class Group {
  colour = 0;
  size = 0;
  /** One of its balls, as `column * 64 + row`, both counted from 0 at the bottom left. */
  move = 0;
  /** Its leftmost and rightmost column. */
  first = 0;
  last = 0;
  /** Its balls in each of those columns. */
  readonly rows: Int32Array;
  /** Laid out like `Bitboard.masks`: the balls with a neighbour of their colour that are in no group seen so far. */
  private readonly unseen: Int32Array;
  private cursor = 0;

  constructor({ colours, mostColumns }: Bitboard) {
    this.rows = new Int32Array(mostColumns + 2);
    this.unseen = new Int32Array((mostColumns + 2) * colours);
  }

  /** Goes to before the first group. */
  rewind({ masks, colours, width }: Bitboard): void {
    for (let at = colours; at < (width + 1) * colours; at++) {
      const own = masks[at];
      this.unseen[at] = own & ((own << 1) | (own >> 1) | masks[at - colours] | masks[at + colours]);
    }
    this.cursor = colours;
  }

  /** Goes to the next group, if there is one. */
  next(board: Bitboard): boolean {
    const { unseen, rows } = this;
    const { colours } = board;
    const end = (board.width + 1) * colours;
    let at = this.cursor;
    while (at < end && unseen[at] === 0) at++;
    this.cursor = at;
    if (at === end) return false;
    const column = (at / colours) | 0;
    this.flood(board, at - column * colours, column, lowestBit(unseen[at]));
    for (let x = this.first; x <= this.last; x++) unseen[x * colours + this.colour] &= ~rows[x];
    return true;
  }

  /** Goes to the group of a move. */
  select(board: Bitboard, move: number): void {
    const column = (move >> 6) + 1;
    let colour = 0;
    while (((board.masks[column * board.colours + colour] >> (move & 63)) & 1) === 0) colour++;
    this.flood(board, colour, column, move & 63);
  }

  private flood({ masks, colours }: Bitboard, colour: number, column: number, row: number): void {
    const { rows } = this;
    let first = column;
    let last = column;
    rows[column] = 1 << row;
    // Sweeps to the right, and steps back whenever a column has new balls for the one before it.
    for (let x = column; x <= last; ) {
      const at = x * colours + colour;
      const own = masks[at];
      let reached = rows[x];
      for (let before = 0; before !== reached; reached |= own & ((reached << 1) | (reached >> 1))) before = reached;
      rows[x] = reached;
      const right = reached & masks[at + colours];
      if (right !== 0 && x === last) rows[++last] = right;
      else if (right !== 0) rows[x + 1] |= right;
      const left = reached & masks[at - colours] & (x === first ? -1 : ~rows[x - 1]);
      if (left === 0) x++;
      else if (x-- === first) rows[--first] = left;
      else rows[x] |= left;
    }
    let size = 0;
    for (let x = first; x <= last; x++) size += countBits(rows[x]);
    this.colour = colour;
    this.size = size;
    this.move = (column - 1) * 64 + row;
    this.first = first;
    this.last = last;
  }
}
