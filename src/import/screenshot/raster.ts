// Pictures as arrays of numbers, and their scaling.
import type { Size } from '../../core/grid.ts';

/** A picture as red, green, blue and alpha bytes, row by row: the `ImageData` of a canvas is one. */
export interface Pixels extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A rectangle of a picture, in pixels from its top left. */
export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

/** Four numbers a point, row by row. What they mean is up to its maker. */
export interface Raster extends Size {
  readonly data: Float32Array | Pixels['data'];
}

interface Taps {
  readonly first: number;
  readonly weights: Float32Array;
}

/** For each of `count` samples along a span, the source points that it averages. Past the ends, the last one repeats. */
function tapsAlong(start: number, length: number, count: number, limit: number, softness: number): Taps[] {
  const step = length / count;
  const reach = Math.max(1, step * softness);
  const within = (at: number): number => Math.max(0, Math.min(limit - 1, at));
  return Array.from({ length: count }, (_, index) => {
    const middle = start + (index + 0.5) * step - 0.5;
    const [from, to] = [Math.floor(middle - reach) + 1, Math.ceil(middle + reach) - 1];
    const first = within(from);
    const weights = new Float32Array(within(to) - first + 1);
    let total = 0;
    for (let at = from; at <= to; at++) total += reach - Math.abs(at - middle);
    for (let at = from; at <= to; at++) weights[within(at) - first] += (reach - Math.abs(at - middle)) / total;
    return { first, weights };
  });
}

/** An area of a raster at another size. A sample averages all that lies within `softness` samples of it. */
export function resample(source: Raster, area: Area, { width, height }: Size, softness = 1): Raster {
  const columns = tapsAlong(area.x, area.width, width, source.width, softness);
  const rows = tapsAlong(area.y, area.height, height, source.height, softness);
  const left = columns[0].first;
  const line = new Float32Array(4 * (columns[width - 1].first + columns[width - 1].weights.length - left));
  const data = new Float32Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    line.fill(0);
    const { first, weights } = rows[y];
    for (let tap = 0; tap < weights.length; tap++) {
      addScaled(line, source.data, 4 * ((first + tap) * source.width + left), weights[tap]);
    }
    squeezeLine(line, columns, data, 4 * y * width);
  }
  return { width, height, data };
}

function addScaled(line: Float32Array, from: Raster['data'], start: number, weight: number): void {
  for (let at = 0; at < line.length; at += 4) {
    line[at] += weight * from[start + at];
    line[at + 1] += weight * from[start + at + 1];
    line[at + 2] += weight * from[start + at + 2];
    line[at + 3] += weight * from[start + at + 3];
  }
}

function squeezeLine(line: Float32Array, columns: readonly Taps[], data: Float32Array, start: number): void {
  const left = columns[0].first;
  for (let x = 0, to = start; x < columns.length; x++, to += 4) {
    const { first, weights } = columns[x];
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let tap = 0, at = 4 * (first - left); tap < weights.length; tap++, at += 4) {
      const weight = weights[tap];
      a += weight * line[at];
      b += weight * line[at + 1];
      c += weight * line[at + 2];
      d += weight * line[at + 3];
    }
    data[to] = a;
    data[to + 1] = b;
    data[to + 2] = c;
    data[to + 3] = d;
  }
}

/** An area of a picture at another size, as lightness, blueness and redness. What is transparent lies on white. */
export function sampleColours(pixels: Pixels, area: Area, size: Size, softness?: number): Raster {
  const raster = resample(pixels, area, size, softness);
  const { data } = raster;
  for (let at = 0; at < data.length; at += 4) {
    const opacity = data[at + 3] / 255;
    const light = 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
    data[at + 1] = 0.6 * (data[at + 2] - light) * opacity;
    data[at + 2] = 0.7 * (data[at] - light) * opacity;
    data[at] = 255 - (255 - light) * opacity;
  }
  return raster;
}

/** How far apart two colours are, each given by an array and its place there. */
export function colourGap(a: ArrayLike<number>, i: number, b: ArrayLike<number>, j: number): number {
  const light = a[i] - b[j];
  const blue = a[i + 1] - b[j + 1];
  const red = a[i + 2] - b[j + 2];
  return Math.sqrt(light * light + blue * blue + red * red);
}

/** An edge stronger than this says no more. */
const STRONG_EDGE = 100;

/** How much the colour changes at each point: along x in the first number, and along y in the second. */
export function edgesOf({ width, height, data: colours }: Raster): Raster {
  const data = new Float32Array(colours.length);
  for (let y = 0, at = 0; y < height; y++) {
    const [up, down] = [y > 0 ? -4 * width : 0, y < height - 1 ? 4 * width : 0];
    for (let x = 0; x < width; x++, at += 4) {
      const along = colourGap(colours, x > 0 ? at - 4 : at, colours, x < width - 1 ? at + 4 : at);
      data[at] = Math.min(along, STRONG_EDGE);
      data[at + 1] = Math.min(colourGap(colours, at + up, colours, at + down), STRONG_EDGE);
    }
  }
  return { width, height, data };
}

/** The points of each cell of a raster that is divided evenly, row by row. */
export function cutInto({ width, height, data }: Raster, cells: Size): Float32Array[] {
  const [across, down] = [width / cells.width, height / cells.height];
  return Array.from({ length: cells.width * cells.height }, (_, at) => {
    const points = new Float32Array(4 * across * down);
    const start = Math.floor(at / cells.width) * down * width + (at % cells.width) * across;
    for (let y = 0; y < down; y++)
      points.set(data.subarray(4 * (start + y * width), 4 * (start + y * width + across)), 4 * y * across);
    return points;
  });
}
