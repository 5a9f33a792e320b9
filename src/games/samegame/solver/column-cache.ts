import { type Bitboard, countBits, mix } from './bitboard.ts';
import { Runs, TRAITS_PER_RUN } from './runs.ts';

/** The numbers that the first layer makes of a run. */
export const CHANNELS = 12;
/** For each colour an entry holds its channels, summed over its runs, and then its number of balls. */
export const ENTRY = CHANNELS + 1;

const SLOT_BITS = 15;
const MOST_ENTRIES = 1 << 14;

/**
 * The network's first layer. Its output for a column depends only on that column and the two beside it, and the
 * positions of a search share most of those, so it is kept by their hash. A collision only blurs an estimate.
 */
export class ColumnCache {
  readonly entries: Float32Array;
  /** Where in `entries` each column of the last board is. */
  readonly places: Int32Array;
  /** Pairs of a key and a place; place 0 is no entry. */
  private readonly slots = new Int32Array(2 << SLOT_BITS);
  private readonly runs = new Runs();
  private readonly stride: number;
  private used = 1;

  constructor(
    private readonly weights: Float64Array,
    { colours, mostColumns }: Bitboard,
  ) {
    this.stride = colours * ENTRY;
    this.entries = new Float32Array(MOST_ENTRIES * this.stride);
    this.places = new Int32Array(mostColumns + 2);
  }

  clear(): void {
    this.slots.fill(0);
    this.used = 1;
  }

  /** Sets `places` for this board. */
  look(board: Bitboard, saved: number): void {
    const { slots, places } = this;
    const { columnHashes, width } = board;
    if (this.used + width > MOST_ENTRIES) this.clear();
    for (let x = 1; x <= width; x++) {
      const key = mix((columnHashes[x - 1] + columnHashes[x + 1]) | 0, Math.imul(columnHashes[x], 0x2c1b3c6d) ^ saved);
      const slot = (key >>> (32 - SLOT_BITS)) * 2;
      if (slots[slot] !== key || slots[slot + 1] === 0) {
        slots[slot] = key;
        slots[slot + 1] = this.compute(board, x, saved, this.used++ * this.stride);
      }
      places[x] = slots[slot + 1];
    }
  }

  /** Writes the entry of a column at `place`, and returns that. */
  compute(board: Bitboard, x: number, saved: number, place: number): number {
    const { entries, weights, runs } = this;
    const { traits } = runs;
    for (let colour = 0, at = place; colour < board.colours; colour++) {
      for (let channel = 0; channel < CHANNELS; channel++) entries[at++] = 0;
      entries[at++] = countBits(board.masks[x * board.colours + colour]);
    }
    const count = runs.describe(board, x, saved);
    for (let run = 0; run < count; run++) {
      const out = place + runs.colours[run] * ENTRY;
      for (let channel = 0; channel < CHANNELS; channel += 4) {
        let a = 0;
        let b = 0;
        let c = 0;
        let d = 0;
        for (let trait = run * TRAITS_PER_RUN; trait < (run + 1) * TRAITS_PER_RUN; trait++) {
          const at = traits[trait] * CHANNELS + channel;
          a += weights[at];
          b += weights[at + 1];
          c += weights[at + 2];
          d += weights[at + 3];
        }
        // Twice the positive part, without a branch that could not be predicted.
        entries[out + channel] += a + Math.abs(a);
        entries[out + channel + 1] += b + Math.abs(b);
        entries[out + channel + 2] += c + Math.abs(c);
        entries[out + channel + 3] += d + Math.abs(d);
      }
    }
    return place;
  }
}
