import { type Bitboard, countBits, lowestBit, type Removal } from './bitboard.ts';

/** A cursor over the groups of a bitboard. It describes one group at a time, and allocates nothing. */
export class Group implements Removal {
  colour = 0;
  size = 0;
  /** One of its balls, as `column * 64 + row`, both counted from 0 at the bottom left. */
  move = 0;
  first = 0;
  last = 0;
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
