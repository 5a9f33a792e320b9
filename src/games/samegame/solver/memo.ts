import type { Bitboard } from './bitboard.ts';
import type { Group } from './group.ts';

/** Keeps a whole number for a hash, in a table where a newer hash replaces an older. */
export class Memo {
  /** Pairs of a hash and its number. */
  private readonly pairs: Int32Array;
  private readonly shift: number;

  constructor(bits: number) {
    this.pairs = new Int32Array(2 << bits);
    this.shift = 32 - bits;
  }

  get(hash: number, otherwise: number): number {
    const at = (Math.imul(hash, 0x9e3779b1) >>> this.shift) * 2;
    return this.pairs[at] === hash ? this.pairs[at + 1] : otherwise;
  }

  set(hash: number, value: number): void {
    const at = (Math.imul(hash, 0x9e3779b1) >>> this.shift) * 2;
    this.pairs[at] = hash;
    this.pairs[at + 1] = value;
  }
}

/**
 * The hash of a move in its surroundings: its columns, the two beside them, and roughly how far the game is.
 * In the same surroundings a move changes the value of a position by about the same amount.
 */
export function settingOf({ columnHashes, balls }: Bitboard, { first, last, move }: Group, salt: number): number {
  let hash = (move & 63) + ((balls >> 5) << 6) + (salt << 14);
  for (let x = first - 1; x <= last + 1; x++)
    hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + columnHashes[x]) | 0;
  return hash;
}
