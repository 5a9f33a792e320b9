import { type Bitboard, countBits, mix } from './bitboard.ts';
import * as layout from './layout.ts';
import * as described from './runs.ts';

// Copied, as the compiler folds a module's own constants into hot loops, and imported ones not.
const { CHANNELS, OUTPUTS, OUTPUT_WEIGHTS, LINK_BIAS, KEEP_BIAS, biasOf } = layout;
const { COMMON_TRAITS, TRAITS_PER_RUN, Runs } = described;

const SLOT_BITS = 16;
const MOST_ENTRIES = 1 << 15;

/**
 * The local part of the network. What it says of a column depends only on that column and the two beside it, and the
 * positions of a search share most of those, so it is kept by their hash. A collision only blurs an estimate.
 *
 * An entry holds three numbers for each colour: the odds against a link to the left, those to the right, and the
 * balls expected to go together. The two terms for clearing follow.
 */
export class ColumnCache {
  readonly entries: Float32Array;
  /** Where in `entries` each column of the last board is. */
  readonly places: Int32Array;
  readonly runs = new Runs();
  /** For each run of the last computed column, its CHANNELS facing left and those facing right. */
  readonly hidden = new Float64Array(64 * CHANNELS);
  /** Pairs of a key and a place; place 0 is no entry. */
  private readonly slots = new Int32Array(2 << SLOT_BITS);
  private readonly sums: Float64Array;
  private readonly stride: number;
  private used = 1;

  constructor(
    private readonly weights: Float64Array,
    { colours, mostColumns }: Bitboard,
  ) {
    this.stride = colours * 3 + 2;
    this.entries = new Float32Array(MOST_ENTRIES * this.stride);
    this.sums = new Float64Array(this.stride);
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
      const sides = (Math.imul(columnHashes[x - 1], 0x2c1b3c6d) + Math.imul(columnHashes[x + 1], 0x297a2d39)) | 0;
      const key = mix((sides + saved) | 0, columnHashes[x]);
      const slot = (key >>> (32 - SLOT_BITS)) * 2;
      if (slots[slot] !== key || slots[slot + 1] === 0) {
        slots[slot] = key;
        slots[slot + 1] = this.used++ * this.stride;
        this.compute(board, x, saved, slots[slot + 1]);
      }
      places[x] = slots[slot + 1];
    }
  }

  /** Writes the entry of a column at `place`, and returns its number of runs. */
  compute(board: Bitboard, x: number, saved: number, place: number): number {
    const { entries, weights, sums } = this;
    const { colours, masks } = board;
    for (let i = 0; i < sums.length; i++) sums[i] = 0;
    const count = this.runs.describe(board, x, saved);
    for (let run = 0; run < count; run++) {
      this.activate(run);
      this.readOut(run, saved);
    }
    for (let colour = 0; colour < colours; colour++) {
      const balls = countBits(masks[x * colours + colour]);
      const bias = biasOf(colour === saved, balls, board.heights[x]);
      const at = colour * 3;
      entries[place + at] = Math.exp(-sums[at] - weights[LINK_BIAS + bias]);
      entries[place + at + 1] = Math.exp(-sums[at + 1] - weights[LINK_BIAS + bias]);
      entries[place + at + 2] = balls && balls / (1 + Math.exp(-sums[at + 2] - weights[KEEP_BIAS + bias]));
    }
    entries[place + colours * 3] = sums[colours * 3];
    entries[place + colours * 3 + 1] = sums[colours * 3 + 1];
    return count;
  }

  /** Sums a run's rows of weights into `hidden`, four channels at a time so that they stay in registers. */
  private activate(run: number): void {
    const { weights, hidden } = this;
    const { traits } = this.runs;
    const first = run * TRAITS_PER_RUN;
    for (let channel = 0; channel < CHANNELS; channel += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let trait = first; trait < first + COMMON_TRAITS; trait++) {
        const at = (traits[trait] & 0xffff) * CHANNELS + channel;
        a += weights[at];
        b += weights[at + 1];
        c += weights[at + 2];
        d += weights[at + 3];
      }
      for (let side = 0; side < 2; side++) {
        const match = traits[first + COMMON_TRAITS + side * 2] * CHANNELS + channel;
        const reach = traits[first + COMMON_TRAITS + side * 2 + 1] * CHANNELS + channel;
        const out = (run * 2 + side) * CHANNELS + channel;
        hidden[out] = positive(a + weights[match] + weights[reach]);
        hidden[out + 1] = positive(b + weights[match + 1] + weights[reach + 1]);
        hidden[out + 2] = positive(c + weights[match + 2] + weights[reach + 2]);
        hidden[out + 3] = positive(d + weights[match + 3] + weights[reach + 3]);
      }
    }
  }

  /** Adds what a run says to `sums`. The order of its weights is that of the outputs in layout.ts. */
  private readOut(run: number, saved: number): void {
    const { weights, hidden, sums } = this;
    const colour = this.runs.colours[run];
    let ownLeft = 0;
    let ownRight = 0;
    let ownKeep = 0;
    let savedLeft = 0;
    let savedRight = 0;
    let savedKeep = 0;
    let clear = 0;
    let clearLate = 0;
    for (let channel = 0; channel < CHANNELS; channel++) {
      const left = hidden[run * 2 * CHANNELS + channel];
      const right = hidden[(run * 2 + 1) * CHANNELS + channel];
      const both = left + right;
      const at = OUTPUT_WEIGHTS + ((colour === saved ? CHANNELS : 0) + channel) * OUTPUTS;
      ownLeft += left * weights[at];
      ownRight += right * weights[at];
      ownKeep += both * weights[at + 1];
      savedLeft += left * weights[at + 2];
      savedRight += right * weights[at + 2];
      savedKeep += both * weights[at + 3];
      clear += both * weights[at + 4];
      clearLate += both * weights[at + 5];
    }
    sums[colour * 3] += ownLeft;
    sums[colour * 3 + 1] += ownRight;
    sums[colour * 3 + 2] += ownKeep;
    sums[saved * 3] += savedLeft;
    sums[saved * 3 + 1] += savedRight;
    sums[saved * 3 + 2] += savedKeep;
    sums[sums.length - 2] += clear;
    sums[sums.length - 1] += clearLate;
  }
}

/** The positive part, without a branch that could not be predicted. */
const positive = (sum: number): number => (sum + Math.abs(sum)) * 0.5;
