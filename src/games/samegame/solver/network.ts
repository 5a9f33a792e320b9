import type { Bitboard } from './bitboard.ts';
import { CHANNELS, ColumnCache, ENTRY } from './column-cache.ts';
import { TRAIT_ROWS } from './runs.ts';

export const HIDDEN = 16;
/** The inputs of one colour, and those that all share: CHANNELS sums, then eight plain facts. */
export const INPUTS = CHANNELS + 8;

// The weights are the first layer's rows, then a head for the saved colour and one for the others, each laid out so:
export const OWN_WEIGHTS = 0;
export const SHARED_WEIGHTS = OWN_WEIGHTS + INPUTS * HIDDEN;
export const GATHER_WEIGHTS = SHARED_WEIGHTS + INPUTS * HIDDEN;
export const CLEAR_WEIGHTS = GATHER_WEIGHTS + HIDDEN;
const HEAD_SIZE = CLEAR_WEIGHTS + HIDDEN;
export const SAVED_HEAD = TRAIT_ROWS * CHANNELS;
export const OTHER_HEAD = SAVED_HEAD + HEAD_SIZE;
export const WEIGHT_COUNT = OTHER_HEAD + HEAD_SIZE;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Scales a sum over the runs of so many balls, so that a full board and an endgame give inputs of a like size. */
export const poolScale = (balls: number): number => 0.25 / Math.sqrt(balls + 1);

/**
 * Estimates what a position will yield. It looks at each colour with the same weights, apart from the commonest,
 * which good play saves up for one large group; so neither recolouring nor the number of colours matters to it.
 */
export class Network {
  /** For each colour, the share that it will score of what it would as a single group. */
  readonly gathered: Float64Array;
  /** The log-odds that the board will be cleared, or nearly. */
  clearOdds = 0;
  /** The commonest colour. */
  saved = 0;
  /** INPUTS for each colour, and then the shared ones. */
  readonly inputs: Float64Array;
  /** HIDDEN sums for each colour, and then the shared part of either head. */
  readonly hidden: Float64Array;
  readonly columns: ColumnCache;

  constructor(
    private readonly weights: Float64Array,
    shape: Bitboard,
  ) {
    this.gathered = new Float64Array(shape.colours);
    this.inputs = new Float64Array((shape.colours + 1) * INPUTS);
    this.hidden = new Float64Array((shape.colours + 3) * HIDDEN);
    this.columns = new ColumnCache(weights, shape);
  }

  /** Sets `gathered` and `clearOdds` for a board that has balls. */
  evaluate(board: Bitboard): void {
    const { weights, hidden, gathered } = this;
    const { colours, counts } = board;
    this.readInputs(board);
    const sharedSaved = colours * HIDDEN;
    const sharedOther = sharedSaved + HIDDEN;
    const zeros = sharedOther + HIDDEN;
    this.layer(SAVED_HEAD + SHARED_WEIGHTS, colours * INPUTS, zeros, sharedSaved);
    this.layer(OTHER_HEAD + SHARED_WEIGHTS, colours * INPUTS, zeros, sharedOther);
    let clearOdds = 0;
    for (let colour = 0; colour < colours; colour++) {
      gathered[colour] = 0;
      if (counts[colour] === 0) continue;
      const isSaved = colour === this.saved;
      const head = isSaved ? SAVED_HEAD : OTHER_HEAD;
      this.layer(head + OWN_WEIGHTS, colour * INPUTS, isSaved ? sharedSaved : sharedOther, colour * HIDDEN);
      let gather = 0;
      for (let unit = 0; unit < HIDDEN; unit++) {
        const sum = hidden[colour * HIDDEN + unit];
        const active = sum + Math.abs(sum);
        gather += active * weights[head + GATHER_WEIGHTS + unit];
        clearOdds += active * weights[head + CLEAR_WEIGHTS + unit];
      }
      gathered[colour] = sigmoid(gather);
    }
    this.clearOdds = clearOdds;
  }

  /** Adds weighted inputs to the hidden sums at `base`, into those at `out`. Eight sums at a time fit in registers. */
  private layer(firstWeight: number, firstInput: number, base: number, out: number): void {
    const { weights, inputs, hidden } = this;
    for (let unit = 0; unit < HIDDEN; unit += 8) {
      let a = hidden[base + unit];
      let b = hidden[base + unit + 1];
      let c = hidden[base + unit + 2];
      let d = hidden[base + unit + 3];
      let e = hidden[base + unit + 4];
      let f = hidden[base + unit + 5];
      let g = hidden[base + unit + 6];
      let h = hidden[base + unit + 7];
      for (let i = 0; i < INPUTS; i++) {
        const input = inputs[firstInput + i];
        // The mask changes nothing, but tells the compiler that the sums below cannot overflow.
        const at = (firstWeight + unit + i * HIDDEN) & 0xffff;
        a += input * weights[at];
        b += input * weights[at + 1];
        c += input * weights[at + 2];
        d += input * weights[at + 3];
        e += input * weights[at + 4];
        f += input * weights[at + 5];
        g += input * weights[at + 6];
        h += input * weights[at + 7];
      }
      hidden[out + unit] = a;
      hidden[out + unit + 1] = b;
      hidden[out + unit + 2] = c;
      hidden[out + unit + 3] = d;
      hidden[out + unit + 4] = e;
      hidden[out + unit + 5] = f;
      hidden[out + unit + 6] = g;
      hidden[out + unit + 7] = h;
    }
  }

  private readInputs(board: Bitboard): void {
    const { inputs } = this;
    const { colours, counts, balls, width } = board;
    let saved = 0;
    let runnerUp = 0;
    for (let colour = 1; colour < colours; colour++) {
      runnerUp = Math.max(runnerUp, Math.min(counts[colour], counts[saved]));
      if (counts[colour] > counts[saved]) saved = colour;
    }
    this.saved = saved;
    this.columns.look(board, saved);

    const shared = colours * INPUTS;
    for (let channel = 0; channel < CHANNELS; channel++) inputs[shared + channel] = 0;
    const othersScale = poolScale(balls - counts[saved]) / 2;
    let coloursLeft = 0;
    for (let colour = 0; colour < colours; colour++) {
      const count = counts[colour];
      if (count === 0) continue;
      coloursLeft++;
      this.poolChannels(board, colour, colour === saved ? 0 : othersScale);
      this.readSpread(board, colour);
      const facts = colour * INPUTS + CHANNELS;
      inputs[facts + 3] = Math.sqrt(count) / 4 - 1;
      inputs[facts + 4] = 2 / count;
      inputs[facts + 5] = (3 * count) / balls - 0.6;
      inputs[facts + 6] = Math.min(Math.abs(count - runnerUp) / 8, 2);
      inputs[facts + 7] = (count - counts[saved] + (colour === saved ? count - runnerUp : 0)) / counts[saved];
    }
    const facts = shared + CHANNELS;
    inputs[facts] = 1;
    inputs[facts + 1] = Math.sqrt(balls) / 5 - 2;
    inputs[facts + 2] = 3 / Math.sqrt(balls);
    inputs[facts + 3] = Math.sqrt(width) - 3;
    inputs[facts + 4] = Math.sqrt(balls / width) - 2.5;
    inputs[facts + 5] = (3 * counts[saved]) / balls - 1;
    inputs[facts + 6] = coloursLeft / 2 - 2;
    inputs[facts + 7] = inputs[saved * INPUTS + CHANNELS];
  }

  /** Sums a colour's channels over the columns, into its own inputs and, scaled, into the shared ones. */
  private poolChannels({ width, counts, colours }: Bitboard, colour: number, sharedScale: number): void {
    const { inputs } = this;
    const { entries, places } = this.columns;
    const scale = poolScale(counts[colour]);
    for (let channel = 0; channel < CHANNELS; channel += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      const offset = colour * ENTRY + channel;
      for (let x = 1; x <= width; x++) {
        const at = (places[x] + offset) & 0xffffff;
        a += entries[at];
        b += entries[at + 1];
        c += entries[at + 2];
        d += entries[at + 3];
      }
      const own = colour * INPUTS + channel;
      inputs[own] = a * scale;
      inputs[own + 1] = b * scale;
      inputs[own + 2] = c * scale;
      inputs[own + 3] = d * scale;
      const shared = colours * INPUTS + channel;
      inputs[shared] += a * sharedScale;
      inputs[shared + 1] += b * sharedScale;
      inputs[shared + 2] += c * sharedScale;
      inputs[shared + 3] += d * sharedScale;
    }
  }

  /** How well a colour hangs together, across columns in which it touches and across those that merely hold it. */
  private readSpread({ width, masks, colours, counts }: Bitboard, colour: number): void {
    const { entries, places } = this.columns;
    let touching = 0;
    let touchingSquares = 0;
    let near = 0;
    let nearSquares = 0;
    let stretches = 0;
    for (let x = 1, before = 0; x <= width; x++) {
      const own = masks[x * colours + colour];
      const count = entries[places[x] + colour * ENTRY + CHANNELS] | 0;
      // `-bits >> 31` is all ones if there are any bits, else 0.
      touching &= -(own & before) >> 31;
      near &= -before >> 31;
      stretches += (-own >>> 31) & ~(-before >> 31);
      touchingSquares += count * (2 * touching + count);
      nearSquares += count * (2 * near + count);
      touching += count;
      near += count;
      before = own;
    }
    const facts = colour * INPUTS + CHANNELS;
    const scale = 2 / (counts[colour] * counts[colour]);
    this.inputs[facts] = touchingSquares * scale - 1;
    this.inputs[facts + 1] = nearSquares * scale - 1;
    this.inputs[facts + 2] = (stretches - 1) / 2;
  }
}
