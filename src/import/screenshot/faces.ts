// The tiles of a grid as pictures that can be compared point by point.
import type { Size } from '../../core/grid.ts';
import { gapBetween, range } from './numbers.ts';
import { type Area, type Pixels, sampleColours } from './raster.ts';

/** So many cells over an area of a picture. */
export interface Grid extends Size {
  readonly area: Area;
}

/** A face is divided into this many blocks each way. */
export const BLOCKS = 6;

export interface Face {
  /** Block by block: the lightness of each point, then the two colours of each four points. Gaps in it are those of one point. */
  readonly values: Float32Array;
  /** The mean lightness, blueness and redness of each block. */
  readonly means: Float32Array;
  /** How much each block varies about its mean. */
  readonly variances: Float32Array;
}

/** The share of a cell that is left out on each side, where its neighbours show. */
const TRIM = 0.05;

/** The part of the picture that a cell covers. */
export function areaOfCell({ width, height, area }: Grid, at: number): Area {
  const size = { width: area.width / width, height: area.height / height };
  return { ...size, x: area.x + (at % width) * size.width, y: area.y + Math.floor(at / width) * size.height };
}

function faceOf(samples: ArrayLike<number>, side: number): Face {
  const step = side / BLOCKS;
  const values = new Float32Array(1.5 * side * side);
  const means = new Float32Array(3 * BLOCKS ** 2);
  const variances = new Float32Array(BLOCKS ** 2);
  for (let block = 0, to = 0; block < BLOCKS ** 2; block++) {
    const start = Math.floor(block / BLOCKS) * step * side + (block % BLOCKS) * step;
    for (let channel = 0; channel < 3; channel++) {
      const stride = channel ? 2 : 1;
      const count = step / stride;
      let total = 0;
      for (let point = 0; point < count * count; point++) {
        const at = 4 * (start + stride * (Math.floor(point / count) * side + (point % count))) + channel;
        const value = channel
          ? (samples[at] + samples[at + 4] + samples[at + 4 * side] + samples[at + 4 * side + 4]) / 4
          : samples[at];
        values[to++] = value / count;
        total += value / (count * count);
        variances[block] += (value * value) / (count * count);
      }
      means[3 * block + channel] = total;
      variances[block] -= total * total;
    }
  }
  return { values, means, variances };
}

/** For each face, the others in the order of a rough likeness, as far as `count`. */
export function nearestFaces(faces: readonly Face[], among: readonly number[], count: number): number[][] {
  return faces.map(({ means }, at) => {
    const gaps = among.map((other) => (other === at ? Number.MAX_VALUE : gapBetween(means, faces[other].means)));
    return range(among.length)
      .sort((a, b) => gaps[a] - gaps[b])
      .slice(0, Math.max(1, Math.min(count, among.length - 1)))
      .map((index) => among[index]);
  });
}

/** How far one picture lies from another along each axis, in samples, and how firmly that is known. */
function shiftBetween(a: ArrayLike<number>, b: ArrayLike<number>, side: number): { shift: number; weight: number }[] {
  return [4, 4 * side].map((step) => {
    let [along, slopes, rest] = [0, 1, 0];
    for (let y = 2; y < side - 2; y++) {
      for (let at = 4 * (y * side + 2); at < 4 * ((y + 1) * side - 2); at += 4) {
        const slope = (a[at + step] - a[at - step] + b[at + step] - b[at - step]) / 4;
        along += slope * (b[at] - a[at]);
        slopes += slope * slope;
        rest += (b[at] - a[at]) ** 2;
      }
    }
    return { shift: along / slopes, weight: slopes / (rest + 0.1 * slopes + 4 * side * side) };
  });
}

/** No tile is moved by more than this share of its cell. */
const FURTHEST = 0.08;

/**
 * The faces of some cells. Programs round each row and column to whole pixels, and a pitch is never exact, so the rows
 * and columns are first moved until twins lie exactly on each other.
 */
export function facesOf(
  pixels: Pixels,
  grid: Grid,
  cells: readonly number[],
  anchors: readonly number[],
  side: number,
): Face[] {
  const lineOf = (index: number, axis: number): number =>
    axis ? Math.floor(cells[index] / grid.width) : cells[index] % grid.width;
  const offsets = [new Float32Array(grid.width), new Float32Array(grid.height)];
  const sample = (count: number): Float32Array[] =>
    cells.map((at, index) => {
      const { x, y, width, height } = areaOfCell(grid, at);
      const [right, down] = offsets.map((lines, axis) => TRIM + lines[lineOf(index, axis)]);
      const area = {
        x: x + right * width,
        y: y + down * height,
        width: (1 - 2 * TRIM) * width,
        height: (1 - 2 * TRIM) * height,
      };
      return sampleColours(pixels, area, { width: count, height: count }, Math.max(1.1, (1.5 * count) / area.width))
        .data as Float32Array;
    });
  for (const count of [12, 24]) {
    const samples = sample(count);
    const twins = nearestFaces(
      samples.map((each) => faceOf(each, count)),
      anchors,
      3,
    );
    const pairs = twins.flatMap((others, a) =>
      others.map((b) => ({ a, b, shifts: shiftBetween(samples[a], samples[b], count) })),
    );
    offsets.forEach((lines, axis) => {
      const moves = new Float32Array(lines.length);
      for (let round = 0; round < 40; round++) {
        const [pulls, weights] = [new Float32Array(lines.length), new Float32Array(lines.length).fill(0.3)];
        for (const { a, b, shifts } of pairs) {
          const [from, to] = [lineOf(a, axis), lineOf(b, axis)];
          const miss = shifts[axis].shift - moves[from] + moves[to];
          // Two tiles that only look alike disagree with the rest, and count for less.
          const weight = shifts[axis].weight ** 2 / (1 + (round * miss * miss) / 2);
          pulls[from] += weight * miss;
          pulls[to] -= weight * miss;
          weights[from] += weight;
          weights[to] += weight;
        }
        for (let line = 0; line < lines.length; line++) moves[line] += (0.7 * pulls[line]) / weights[line];
      }
      for (let line = 0; line < lines.length; line++) {
        lines[line] = Math.max(-FURTHEST, Math.min(FURTHEST, lines[line] + (moves[line] * (1 - 2 * TRIM)) / count));
      }
    });
  }
  return sample(side).map((each) => faceOf(each, side));
}
