// Fits a small network to labelled examples, by Adam on the log loss.
import { createChance } from '../../src/core/chance.ts';
import { chanceOf, type StoredNetwork, WEIGHT_UNIT } from '../../src/import/screenshot/network.ts';
import { mean, range } from '../../src/import/screenshot/numbers.ts';

export interface Example {
  readonly inputs: Float32Array;
  readonly isYes: boolean;
}

const BATCH = 64;
const RATE = 0.004;
const DECAY = 0.03;
/** Blurs each input by this share of its spread, so that no fine distinction of the drawn scenes is relied on. */
const BLUR = 0.12;

export function fit(examples: Example[], hidden: readonly number[], steps: number, seed: number): StoredNetwork {
  const chance = createChance(`fit ${seed}`);
  const sizes = [examples[0].inputs.length, ...hidden, 1];
  const sample = range(5000).map(() => chance.pick(examples).inputs);
  const middles = range(sizes[0]).map((at) => mean(sample.map((inputs) => inputs[at])));
  const spreads = middles.map(
    (middle, at) => Math.sqrt(mean(sample.map((inputs) => (inputs[at] - middle) ** 2))) + 0.03,
  );
  const starts = sizes.map((_, layer) =>
    sizes.slice(1, layer + 1).reduce((total, size, at) => total + size * (sizes[at] + 1), 0),
  );
  const last = sizes.length - 1;
  const weights = Float32Array.from({ length: starts[last] }, () => (chance.fraction() - 0.5) * 0.35);
  const [slopes, speeds, powers] = range(3).map(() => new Float32Array(weights.length));
  const [values, blames] = range(2).map(() => sizes.map((size) => new Float32Array(size)));
  const blurs = Float32Array.from({ length: 9973 + sizes[0] }, () => (chance.fraction() - 0.5) * Math.sqrt(12) * BLUR);

  function learn({ inputs, isYes }: Example): void {
    const blur = chance.below(9973);
    for (let at = 0; at < inputs.length; at++)
      values[0][at] = (inputs[at] - middles[at]) / spreads[at] + blurs[blur + at];
    for (let layer = 1, at = 0; layer <= last; layer++) {
      const from = values[layer - 1];
      for (let unit = 0; unit < sizes[layer]; unit++) {
        let total = weights[at++];
        for (let input = 0; input < from.length; input++) total += weights[at++] * from[input];
        values[layer][unit] = layer < last ? Math.max(0, total) : total;
      }
    }
    blames[last][0] = chanceOf(values[last][0]) - Number(isYes);
    if (Math.abs(blames[last][0]) < 1e-3) return;
    for (let layer = last; layer > 0; layer--) {
      const from = values[layer - 1];
      const earlier = blames[layer - 1].fill(0);
      for (let unit = 0; unit < sizes[layer]; unit++) {
        if (layer < last && values[layer][unit] === 0) continue;
        const blame = blames[layer][unit];
        const at = starts[layer - 1] + unit * (from.length + 1) + 1;
        slopes[at - 1] += blame;
        for (let input = 0; input < from.length; input++) slopes[at + input] += blame * from[input];
        if (layer > 1) for (let input = 0; input < from.length; input++) earlier[input] += blame * weights[at + input];
      }
    }
  }

  for (let step = 1; step <= steps; step++) {
    for (let count = 0; count < BATCH; count++) learn(examples[chance.below(examples.length)]);
    const rate = RATE * Math.min(step / 200, 1 - step / steps);
    for (let at = 0; at < weights.length; at++) {
      speeds[at] = 0.9 * speeds[at] + 0.1 * slopes[at];
      powers[at] = 0.995 * powers[at] + 0.005 * slopes[at] * slopes[at];
      weights[at] -= rate * (speeds[at] / Math.sqrt(powers[at] + 1e-6) + DECAY * weights[at]);
    }
    slopes.fill(0);
  }

  // The scaling of the inputs goes into the first layer.
  for (let at = 0; at < starts[1]; at += sizes[0] + 1) {
    for (let input = 0; input < sizes[0]; input++) {
      weights[at + 1 + input] = Math.round(weights[at + 1 + input] / spreads[input] / WEIGHT_UNIT) * WEIGHT_UNIT;
      weights[at] -= weights[at + 1 + input] * middles[input];
    }
  }
  return { sizes, weights: Array.from(weights, (weight) => Math.round(weight / WEIGHT_UNIT)).join(' ') };
}
