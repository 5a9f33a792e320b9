// A small neural network that weighs some measures into the log odds of a yes. `tools/screenshot/train.ts` trains it.

/** Each weight is stored as a whole number of these. */
export const WEIGHT_UNIT = 1 / 256;

export interface StoredNetwork {
  /** The number of inputs, and of the units in each layer. */
  readonly sizes: readonly number[];
  /** For each unit in turn, its bias and then its weights. */
  readonly weights: string;
}

/** Gives the log odds for a list of measures. */
export type Network = (inputs: ArrayLike<number>) => number;

export function networkOf({ sizes, weights: text }: StoredNetwork): Network {
  const weights = Float32Array.from(text.split(' '), (word) => Number(word) * WEIGHT_UNIT);
  const layers = sizes.map((size) => new Float32Array(size));
  const last = layers.length - 1;
  return (inputs) => {
    layers[0].set(inputs);
    for (let layer = 1, at = 0; layer <= last; layer++) {
      const from = layers[layer - 1];
      const to = layers[layer];
      for (let unit = 0; unit < to.length; unit++) {
        let total = weights[at++];
        for (let input = 0; input < from.length; input++) total += weights[at++] * from[input];
        to[unit] = total < 0 && layer < last ? 0 : total;
      }
    }
    return layers[last][0];
  };
}

/** The mean of networks that learnt from different scenes. It is less sure than any one of them where they disagree. */
export function committeeOf(members: readonly StoredNetwork[]): Network {
  const networks = members.map(networkOf);
  return (inputs) => networks.reduce((total, judge) => total + judge(inputs), 0) / networks.length;
}

export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));
