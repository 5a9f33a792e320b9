import { Bitboard } from '../../src/games/samegame/solver/bitboard.ts';
import { CHANNELS } from '../../src/games/samegame/solver/column-cache.ts';
import {
  CLEAR_WEIGHTS,
  GATHER_WEIGHTS,
  HIDDEN,
  INPUTS,
  Network,
  OTHER_HEAD,
  OWN_WEIGHTS,
  poolScale,
  SAVED_HEAD,
  SHARED_WEIGHTS,
  sigmoid,
  WEIGHT_COUNT,
} from '../../src/games/samegame/solver/network.ts';
import { Runs, TRAITS_PER_RUN } from '../../src/games/samegame/solver/runs.ts';
import { MOST_COLOURS, MOST_COLUMNS } from './boards.ts';

/** A position with what it went on to yield. */
export interface Sample {
  readonly packed: Uint8Array;
  /** The points of each colour. */
  readonly points: readonly number[];
  /** How nearly the board was cleared, from 0 to 1. */
  readonly cleared: number;
}

export const groupPoints = (size: number): number => (size > 2 ? (size - 2) ** 2 : 0);

const OPTIMISM = Number(process.env.O ?? 2);
/** Pleasant surprises weigh more, since a wide beam follows the lucky lines and drops the others. */
const hopeful = (error: number): number => (error < 0 ? error * OPTIMISM : error);

/** Fits the weights to samples by back-propagation and Adam, with cross-entropy on every output. */
export class Learner {
  private readonly board = new Bitboard(MOST_COLOURS, MOST_COLUMNS);
  private readonly network: Network;
  private readonly runs = new Runs();
  private readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly mean = new Float64Array(WEIGHT_COUNT);
  private readonly variance = new Float64Array(WEIGHT_COUNT);
  private readonly inputErrors = new Float64Array((MOST_COLOURS + 1) * INPUTS);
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
      this.backThroughHeads(sample);
      this.backThroughRuns();
    }
    const step = rate * Math.sqrt(1 - 0.999 ** ++this.steps);
    for (let i = 0; i < WEIGHT_COUNT; i++) {
      mean[i] += 0.1 * (gradient[i] - mean[i]);
      variance[i] += 0.001 * (gradient[i] ** 2 - variance[i]);
      weights[i] -= step * (mean[i] / (Math.sqrt(variance[i]) + 1e-3) + 0.003 * weights[i]);
    }
    gradient.fill(0);
  }

  private backThroughHeads({ points, cleared }: Sample): void {
    const { weights, gradient, inputErrors, network } = this;
    const { inputs, hidden } = network;
    const shared = MOST_COLOURS * INPUTS;
    const clearError = hopeful(sigmoid(network.clearOdds) - cleared);
    inputErrors.fill(0);
    for (let colour = 0; colour < MOST_COLOURS; colour++) {
      if (this.board.counts[colour] === 0) continue;
      const head = colour === network.saved ? SAVED_HEAD : OTHER_HEAD;
      const most = groupPoints(this.board.counts[colour]);
      // A colour matters by its points, as clearing does by the bonus.
      const importance = Math.min(Math.sqrt(most) / 12, 4);
      const gatherError = most && importance * hopeful(network.gathered[colour] - Math.max(points[colour] / most, 0));
      for (let unit = 0; unit < HIDDEN; unit++) {
        const sum = hidden[colour * HIDDEN + unit];
        if (sum <= 0) continue;
        const gather = head + GATHER_WEIGHTS + unit;
        const clear = head + CLEAR_WEIGHTS + unit;
        gradient[gather] += 2 * sum * gatherError;
        gradient[clear] += 2 * sum * clearError;
        const error = 2 * (gatherError * weights[gather] + clearError * weights[clear]);
        for (let i = 0; i < INPUTS; i++) {
          const ownWeight = head + OWN_WEIGHTS + i * HIDDEN + unit;
          const sharedWeight = head + SHARED_WEIGHTS + i * HIDDEN + unit;
          gradient[ownWeight] += error * inputs[colour * INPUTS + i];
          gradient[sharedWeight] += error * inputs[shared + i];
          inputErrors[colour * INPUTS + i] += error * weights[ownWeight];
          inputErrors[shared + i] += error * weights[sharedWeight];
        }
      }
    }
  }

  private backThroughRuns(): void {
    const { weights, gradient, inputErrors, board, runs } = this;
    const { saved } = this.network;
    const { traits } = runs;
    const othersScale = poolScale(board.balls - board.counts[saved]) / 2;
    for (let x = 1; x <= board.width; x++) {
      const count = runs.describe(board, x, saved);
      for (let run = 0; run < count; run++) {
        const colour = runs.colours[run];
        const ownScale = poolScale(board.counts[colour]);
        const sharedScale = colour === saved ? 0 : othersScale;
        const first = run * TRAITS_PER_RUN;
        for (let channel = 0; channel < CHANNELS; channel++) {
          let sum = 0;
          for (let i = first; i < first + TRAITS_PER_RUN; i++) sum += weights[traits[i] * CHANNELS + channel];
          if (sum <= 0) continue;
          const error =
            2 * ownScale * inputErrors[colour * INPUTS + channel] +
            2 * sharedScale * inputErrors[MOST_COLOURS * INPUTS + channel];
          for (let i = first; i < first + TRAITS_PER_RUN; i++) gradient[traits[i] * CHANNELS + channel] += error;
        }
      }
    }
  }
}
