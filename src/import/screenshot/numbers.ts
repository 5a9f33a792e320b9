export const range = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, index) => index);

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

export const mean = (values: ArrayLike<number>): number => sum(values) / (values.length || 1);

export function most(values: ArrayLike<number>): number {
  let found = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < values.length; at++) found = Math.max(found, values[at]);
  return found;
}

export function least(values: ArrayLike<number>): number {
  let found = Number.POSITIVE_INFINITY;
  for (let at = 0; at < values.length; at++) found = Math.min(found, values[at]);
  return found;
}

/** The value that a share of the others do not exceed. */
export const quantile = (values: ArrayLike<number>, share: number): number =>
  Float32Array.from(values).sort()[Math.floor(share * (values.length - 1))] ?? 0;

/** The item with the least cost. */
export function cheapest<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  const costs = items.map(cost);
  return items[costs.indexOf(least(costs))];
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

/** The mean of some vectors, each with a weight. */
export function blend(vectors: readonly ArrayLike<number>[], weights: ArrayLike<number>): Float32Array {
  const blended = new Float32Array(vectors[0].length);
  const total = sum(weights) || 1;
  vectors.forEach((vector, index) => {
    const share = weights[index] / total;
    if (share > 1e-5) for (let at = 0; at < blended.length; at++) blended[at] += share * vector[at];
  });
  return blended;
}

/** The value between two entries of a list. */
export function valueAt(values: ArrayLike<number>, place: number): number {
  const at = Math.max(0, Math.min(values.length - 2, Math.floor(place)));
  return values[at] + Math.max(0, Math.min(1, place - at)) * (values[at + 1] - values[at]);
}

export function runningSums(values: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let at = 0; at < values.length; at++) sums[at + 1] = sums[at] + values[at];
  return sums;
}

/** The straight distance between two vectors. */
export function gapBetween(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] - b[at]) * (a[at] - b[at]);
  return Math.sqrt(total);
}

/** A size on a scale on which ratios count. */
export const level = (size: number): number => Math.log(size + 1);
