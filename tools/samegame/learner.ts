import { Bitboard, countBits } from '../../src/games/samegame/solver/bitboard.ts';
import * as layout from '../../src/games/samegame/solver/layout.ts';
import { clearScale, lateScale, Network, sigmoid } from '../../src/games/samegame/solver/network.ts';
import * as described from '../../src/games/samegame/solver/runs.ts';
import { MOST_COLOURS, MOST_COLUMNS } from './boards.ts';

const { CHANNELS, OUTPUTS, OUTPUT_WEIGHTS, LINK_BIAS, KEEP_BIAS, COUNT_BIAS, FACT_WEIGHTS, WEIGHT_COUNT } = layout;
const { OWN_LINK, OWN_KEEP, SAVED_LINK, SAVED_KEEP, CLEAR, CLEAR_LATE, biasOf } = layout;
const { COMMON_TRAITS, TRAITS_PER_RUN } = described;

/** A position with what it went on to yield. */
export interface Sample {
  readonly packed: Uint8Array;
  /** The points of each colour. */
  readonly points: readonly number[];
  /** How nearly the board was cleared, from 0 to 1. */
  readonly cleared: number;
}

export const groupPoints = (size: number): number => (size > 2 ? (size - 2) ** 2 : 0);

/** The chance of clearing is mostly small, and so are its errors; this lets it have its share of the channels. */
const CLEAR_IMPORTANCE = 3;

/** Fits the weights to samples by back-propagation and Adam, with cross-entropy on every output. */
export class Learner {
  private readonly board = new Bitboard(MOST_COLOURS, MOST_COLUMNS);
  private readonly network: Network;
  private readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly mean = new Float64Array(WEIGHT_COUNT);
  private readonly variance = new Float64Array(WEIGHT_COUNT);
  /** At `x * MOST_COLOURS + colour`: the error of the link on a column's left, and that of its keeping. */
  private readonly linkErrors = new Float64Array((MOST_COLUMNS + 2) * MOST_COLOURS);
  private readonly keepErrors = new Float64Array((MOST_COLUMNS + 2) * MOST_COLOURS);
  private readonly carried = new Float64Array(MOST_COLUMNS + 2);
  private steps = 0;

  constructor(private readonly weights: Float64Array) {
    this.network = new Network(weights, this.board);
  }

  learn(batch: readonly Sample[], rate: number): void {
    const { weights, gradient, mean, variance } = this;
    this.network.columns.clear();
    for (const sample of batch) {
      this.board.unpack(sample.packed);
      this.network.evaluate(this.board);
      this.propagate(sample);
    }
    const step = rate * Math.sqrt(1 - 0.999 ** ++this.steps);
    for (let i = 0; i < WEIGHT_COUNT; i++) {
      mean[i] += 0.1 * (gradient[i] - mean[i]);
      variance[i] += 0.001 * (gradient[i] ** 2 - variance[i]);
      weights[i] -= step * (mean[i] / (Math.sqrt(variance[i]) + 1e-3) + 0.003 * weights[i]);
    }
    gradient.fill(0);
  }

  private propagate({ points, cleared }: Sample): void {
    const { board, network, gradient } = this;
    const clearError = CLEAR_IMPORTANCE * (sigmoid(network.clearOdds) - cleared);
    network.facts.forEach((fact, i) => {
      gradient[FACT_WEIGHTS + i] += clearError * fact;
    });
    this.linkErrors.fill(0);
    this.keepErrors.fill(0);
    board.counts.forEach((count, colour) => {
      if (count > 0) gradient[COUNT_BIAS + Math.min(count, 15)] += clearError;
      if (count <= 2) return;
      const share = network.gathered[colour];
      // A colour matters by its points, as clearing does by the bonus.
      const importance = Math.min((count - 2) / 10, 5);
      const error = (share - points[colour] / groupPoints(count)) / (share * (1 - share) + 0.1);
      this.backThroughChain(colour, (importance * error) / count ** 2);
    });
    for (let x = 1; x <= board.width; x++) this.backThroughColumn(x, clearError);
  }

  private backThroughChain(colour: number, error: number): void {
    const { board, carried } = this;
    const { entries, places } = this.network.columns;
    const kept = (x: number): number => entries[places[x] + colour * 3 + 2];
    const link = (x: number): number =>
      x === 1 ? 0 : 1 / (1 + entries[places[x - 1] + colour * 3 + 1] * entries[places[x] + colour * 3]);
    carried[1] = 0;
    for (let x = 2; x <= board.width; x++) carried[x] = link(x) * (carried[x - 1] + kept(x - 1));
    for (let x = board.width, fromRight = 0; x >= 1; x--) {
      const balls = countBits(board.masks[x * MOST_COLOURS + colour]);
      const onward = kept(x) + fromRight;
      this.keepErrors[x * MOST_COLOURS + colour] =
        balls && error * 2 * (carried[x] + onward) * kept(x) * (1 - kept(x) / balls);
      this.linkErrors[x * MOST_COLOURS + colour] = error * 2 * carried[x] * onward * (1 - link(x));
      fromRight = link(x) * onward;
    }
  }

  private backThroughColumn(x: number, clearError: number): void {
    const { board, weights, gradient, linkErrors, keepErrors } = this;
    const { saved, columns } = this.network;
    const { hidden, runs } = columns;
    const here = x * MOST_COLOURS;
    for (let colour = 0; colour < MOST_COLOURS; colour++) {
      const bias = biasOf(colour === saved, countBits(board.masks[here + colour]), board.heights[x]);
      gradient[LINK_BIAS + bias] += linkErrors[here + colour] + linkErrors[here + MOST_COLOURS + colour];
      gradient[KEEP_BIAS + bias] += keepErrors[here + colour];
    }
    const clear = clearError * clearScale(board.balls);
    const clearLate = clearError * lateScale(board.balls);
    const savedKeep = keepErrors[here + saved];
    const count = columns.compute(board, x, saved, 0);
    for (let run = 0; run < count; run++) {
      const colour = runs.colours[run];
      const ownKeep = keepErrors[here + colour];
      const first = run * TRAITS_PER_RUN;
      for (let channel = 0; channel < CHANNELS; channel++) {
        const out = OUTPUT_WEIGHTS + ((colour === saved ? CHANNELS : 0) + channel) * OUTPUTS;
        let common = 0;
        for (let side = 0; side < 2; side++) {
          const active = hidden[(run * 2 + side) * CHANNELS + channel];
          if (active === 0) continue;
          const ownLink = linkErrors[here + side * MOST_COLOURS + colour];
          const savedLink = linkErrors[here + side * MOST_COLOURS + saved];
          gradient[out + OWN_LINK] += active * ownLink;
          gradient[out + OWN_KEEP] += active * ownKeep;
          gradient[out + SAVED_LINK] += active * savedLink;
          gradient[out + SAVED_KEEP] += active * savedKeep;
          gradient[out + CLEAR] += active * clear;
          gradient[out + CLEAR_LATE] += active * clearLate;
          const error =
            ownLink * weights[out + OWN_LINK] +
            ownKeep * weights[out + OWN_KEEP] +
            savedLink * weights[out + SAVED_LINK] +
            savedKeep * weights[out + SAVED_KEEP] +
            clear * weights[out + CLEAR] +
            clearLate * weights[out + CLEAR_LATE];
          gradient[runs.traits[first + COMMON_TRAITS + side * 2] * CHANNELS + channel] += error;
          gradient[runs.traits[first + COMMON_TRAITS + side * 2 + 1] * CHANNELS + channel] += error;
          common += error;
        }
        if (common === 0) continue;
        for (let i = first; i < first + COMMON_TRAITS; i++) gradient[runs.traits[i] * CHANNELS + channel] += common;
      }
    }
  }
}
