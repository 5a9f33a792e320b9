// The distances at which the edges of a picture repeat, along one axis.
import { most, range, runningSums, valueAt } from './numbers.ts';
import type { Raster } from './raster.ts';

/** 0 for x and 1 for y. */
export type Axis = 0 | 1;

/** The edges across an axis, summed over any strip that runs along it. */
export class Strips {
  readonly length: number;
  readonly breadth: number;
  /** Each line holds the sum of all the picture's lines before it. */
  readonly #sums: Float32Array;

  constructor({ width, height, data }: Raster, axis: Axis) {
    const [length, breadth, along, across] = axis ? [height, width, 4 * width, 4] : [width, height, 4, 4 * width];
    const sums = new Float32Array(length * (breadth + 1));
    for (let line = 0, to = 0; line < breadth; line++) {
      for (let at = 0; at < length; at++, to++) sums[to + length] = sums[to] + data[line * across + at * along + axis];
    }
    this.length = length;
    this.breadth = breadth;
    this.#sums = sums;
  }

  /** The mean edge at each place along a strip, less the mean of those within `reach` of it. */
  profile(from: number, to: number, reach: number): Float32Array {
    const { length } = this;
    const [first, last] = [from, to].map((line) => Math.min(this.breadth, Math.round(line)) * length);
    const profile = new Float32Array(length);
    for (let at = 0; at < length; at++) profile[at] = (this.#sums[last + at] - this.#sums[first + at]) / (to - from);
    const sums = runningSums(profile);
    const side = Math.round(reach);
    for (let at = 0; at < length; at++) {
      const start = Math.max(0, at - side);
      const end = Math.min(length, at + side + 1);
      profile[at] -= (sums[end] - sums[start]) / (end - start);
    }
    return profile;
  }
}

const SMALLEST_PITCH = 8;
const STRIP = 12;
/** How many multiples of a pitch are looked at. */
const REPEATS = 4;

/** The picture is divided into this many zones each way, so that a small board is not drowned by what is around it. */
const ZONES = 4;

function addEchoes(echoes: Float64Array, profile: Float32Array, from: number, to: number): void {
  for (let at = from; at < to; at++) {
    const value = profile[at];
    // Only the true edges are followed, which saves most of the work.
    if (value < 3) continue;
    const lags = Math.min(echoes.length, profile.length - at);
    for (let lag = 0; lag < lags; lag++) echoes[lag] += value * profile[at + lag];
  }
}

/** The echoes of the whole picture, and then of each zone, row by row. */
export function echoesOf(strips: Strips, axis: Axis): Echoes[] {
  const { length, breadth } = strips;
  const zones = range(ZONES ** 2).map(() => new Float64Array(Math.min(length, 700)));
  const border = (zone: number): number => Math.floor((zone * length) / ZONES);
  for (let from = 0; from < breadth; from += STRIP) {
    const profile = strips.profile(from, from + STRIP, 24);
    const line = Math.floor((from * ZONES) / breadth);
    for (let zone = 0; zone < ZONES; zone++) {
      addEchoes(zones[axis ? zone * ZONES + line : line * ZONES + zone], profile, border(zone), border(zone + 1));
    }
  }
  const whole = zones.reduce((total, zone) => total.map((value, lag) => value + zone[lag]));
  return [whole, ...zones].map((echoes) => new Echoes(echoes));
}

export interface Pitch {
  readonly pitch: number;
  readonly score: number;
}

/** How strongly the edges along an axis repeat at each distance. */
export class Echoes {
  readonly #echoes: Float64Array;
  readonly #sums: Float64Array;

  constructor(echoes: Float64Array) {
    this.#echoes = echoes;
    this.#sums = runningSums(echoes);
  }

  /** How far the echoes at the multiples of a pitch, moved by a part of it, stand above those around them. */
  #comb(pitch: number, part = 0): number {
    let total = 0;
    for (let repeat = 1; repeat <= REPEATS && (repeat + 0.5) * pitch < this.#echoes.length; repeat++) {
      const from = (repeat - 0.5) * pitch + 0.5;
      const around = (valueAt(this.#sums, from + pitch) - valueAt(this.#sums, from)) / pitch;
      total += valueAt(this.#echoes, (repeat + part) * pitch) - around;
    }
    return total;
  }

  /** Near 1 for a pitch of its own, and near 0 for a multiple of a smaller one. */
  purity(pitch: number): number {
    const either = (part: number): number => (this.#comb(pitch, part) + this.#comb(pitch, -part)) / 2;
    const between = Math.max(0, either(1 / 2), either(1 / 3), Math.min(either(1 / 5), either(2 / 5)));
    return Math.max(0, 1 - between / Math.max(this.#comb(pitch), 1e-6));
  }

  /** From 0 to 1: less for a multiple of the true pitch, and for a part of it such as the step of a tile's pips. */
  trust(pitch: number): number {
    const own = (tried: number): number => Math.min(1, 2.5 * this.purity(tried));
    const wholes = [2, 3, 4].map((count) => count * pitch).filter((whole) => this.#comb(whole) > this.#comb(pitch));
    return (0.1 + 0.9 * own(pitch)) * (1 - 0.7 * Math.max(0, ...wholes.map(own)));
  }

  /** The likeliest pitches, the best first. */
  pitches(count: number): Pitch[] {
    const tried: number[] = [];
    for (let pitch = SMALLEST_PITCH; pitch < this.#echoes.length / 2.6; pitch += 0.1 + pitch / 500) tried.push(pitch);
    const combs = tried.map((pitch) => this.#comb(pitch));
    const isPeak = (index: number): boolean => combs[index] >= most(combs.slice(Math.max(0, index - 6), index + 7));
    return range(tried.length)
      .filter((index) => combs[index] > Math.max(0, combs[index - 1]) && isPeak(index))
      .map((index) => ({ pitch: tried[index], score: combs[index] * this.trust(tried[index]) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, count);
  }
}

/** The pitch, near a rough one, at which a profile's edges fall most sharply on each other. */
export function sharpestPitch(profile: Float32Array, rough: number): number {
  const bins = Math.ceil(rough * 2);
  const folded = new Float32Array(bins + 1);
  const sharpness = (pitch: number): number => {
    folded.fill(0);
    for (let bin = 0; bin < bins; bin++) {
      for (let place = (bin * pitch) / bins; place < profile.length - 1; place += pitch) {
        folded[bin] += valueAt(profile, place);
      }
    }
    return folded.reduce((total, value) => total + value * value, 0);
  };
  let best = rough;
  const coarse = (0.7 * rough) / profile.length;
  for (const [step, steps] of [
    [coarse, Math.ceil((0.15 + 0.025 * rough) / coarse)],
    [coarse / 6, 5],
  ]) {
    const tried = range(2 * steps + 1).map((index) => best + (index - steps) * step);
    const scores = tried.map(sharpness);
    best = tried[scores.indexOf(most(scores))];
  }
  return best;
}
