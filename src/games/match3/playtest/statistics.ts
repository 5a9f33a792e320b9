import type { Spread } from './report.ts';

/** How often each value came. Its size follows the range of the values, not the number of runs. */
export type Counts = Record<number, number>;

export function count(counts: Counts, value: number, times = 1): void {
  counts[value] = (counts[value] ?? 0) + times;
}

const Z_95 = 1.959963984540054;
const MOST_BARS = 12;

/** The 95% Wilson score interval for `wins` out of `runs`. */
export function wilsonInterval(wins: number, runs: number): [number, number] {
  if (runs === 0) return [0, 1];
  const middle = wins + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((wins * (runs - wins)) / runs + Z_95 ** 2 / 4);
  const scale = runs + Z_95 ** 2;
  return [wins === 0 ? 0 : (middle - reach) / scale, wins === runs ? 1 : (middle + reach) / scale];
}

/** The narrowest round width with which the bars cover a range. */
function barWidth(min: number, max: number): number {
  for (let power = 1; ; power *= 10) {
    const fits = (width: number): boolean => Math.floor(max / width) - Math.floor(min / width) < MOST_BARS;
    const width = [power, 2 * power, 5 * power].find(fits);
    if (width) return width;
  }
}

export function spreadOf(counts: Counts): Spread | null {
  const values = Object.keys(counts).map(Number);
  if (values.length === 0) return null;
  values.sort((a, b) => a - b);
  const [min, max] = [values[0], values[values.length - 1]];
  const total = values.reduce((sum, value) => sum + counts[value], 0);
  const quantile = (tenths: number): number => {
    let seen = 0;
    const reaches = (value: number): boolean => {
      seen += counts[value];
      return seen * 10 >= tenths * total;
    };
    return values.find(reaches) ?? max;
  };
  const width = barWidth(min, max);
  const firstBar = Math.floor(min / width);
  const histogram = Array.from({ length: Math.floor(max / width) - firstBar + 1 }, (_, bar) => ({
    from: (firstBar + bar) * width,
    to: (firstBar + bar + 1) * width - 1,
    runs: 0,
  }));
  for (const value of values) histogram[Math.floor(value / width) - firstBar].runs += counts[value];
  const mean = values.reduce((sum, value) => sum + value * counts[value], 0) / total;
  return { min, p10: quantile(1), median: quantile(5), p90: quantile(9), max, mean, histogram };
}
