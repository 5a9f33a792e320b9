// How two tiles differ, beside how much twins differ in the same picture.
import { BLOCKS, type Face, facesOf, type Grid, nearestFaces } from './faces.ts';
import type { PictureGame } from './games.ts';
import { cheapest, least, level, mean, quantile, range } from './numbers.ts';
import type { Pixels } from './raster.ts';

const COUNT = BLOCKS ** 2;
/** How many blocks lie between each block and the face's side. */
const DEPTHS = range(COUNT).map((block) =>
  least([block % BLOCKS, Math.floor(block / BLOCKS)].flatMap((at) => [at, BLOCKS - 1 - at])),
);
/** The number of ways in which a difference is measured. The first tells most. */
const WAYS = 13;

/** The mean square of the difference in each block. */
function blockGaps(a: Float32Array, b: Float32Array, gaps: Float32Array): Float32Array {
  const length = a.length / COUNT;
  for (let block = 0, at = 0; block < COUNT; block++) {
    let total = 0;
    for (const end = at + length; at < end; at += 2) {
      const first = a[at] - b[at];
      const second = a[at + 1] - b[at + 1];
      total += first * first + second * second;
    }
    gaps[block] = total;
  }
  return gaps;
}

/** How much twins differ in each block, and how much each block says about a tile's kind. */
interface Noise {
  readonly usual: readonly number[];
  readonly weights: readonly number[];
}

function noiseOf(faces: readonly Face[], twins: readonly number[]): Noise {
  const gapsTo = (other: (at: number) => number): Float32Array[] =>
    faces.map(({ values }, at) => blockGaps(values, faces[other(at)].values, new Float32Array(COUNT)));
  const [near, far] = [gapsTo((at) => twins[at]), gapsTo((at) => (7 * at + 3) % faces.length)];
  const usual = range(COUNT).map(
    (block) =>
      3 +
      quantile(
        near.map((gaps) => gaps[block]),
        0.8,
      ),
  );
  const weights = usual.map(
    (noise, block) => ((level(mean(far.map((gaps) => gaps[block])) / noise) + 0.01) * (1 + DEPTHS[block])) / noise,
  );
  return { usual, weights: weights.map((weight) => weight / COUNT / mean(weights)) };
}

const gaps = new Float32Array(COUNT);
const squares = new Float64Array(WAYS);

function measureDifference(a: Face, b: Face, { usual, weights }: Noise, into: Float32Array, start: number): void {
  blockGaps(a.values, b.values, gaps);
  squares.fill(0);
  let [light, blue, red] = [0, 0, 0];
  for (let block = 0; block < COUNT; block++) {
    const gap = gaps[block];
    const depth = DEPTHS[block];
    const lighter = a.means[3 * block] - b.means[3 * block];
    const bluer = a.means[3 * block + 1] - b.means[3 * block + 1];
    const redder = a.means[3 * block + 2] - b.means[3 * block + 2];
    // What is left without the mean is a difference of drawing, and not of the ground or the lighting.
    const detail = Math.max(0, gap - lighter * lighter - bluer * bluer - redder * redder);
    const inner = depth > 0 ? 1 : 0;
    squares[0] += gap * weights[block];
    squares[1 + depth] += gap / (20 - 8 * depth);
    squares[4 + inner] = Math.max(squares[4 + inner], gap);
    squares[6 + inner] = Math.max(squares[6 + inner], detail);
    squares[8 + inner] = Math.max(squares[8 + inner], (900 * detail) / (a.variances[block] + b.variances[block] + 100));
    squares[10] = Math.max(squares[10], (9 * gap) / usual[block]);
    light += lighter * weights[block];
    blue += bluer * weights[block];
    red += redder * weights[block];
  }
  squares[11] = light * light;
  squares[12] = blue * blue + red * red;
  for (let way = 0; way < WAYS; way++) into[start + way] = Math.log(squares[way] + 1) / 2;
}

export interface Pairs {
  readonly faces: readonly Face[];
  /** Every tile is compared with the first so many, which is all of them unless there are very many. */
  readonly anchors: number;
  /** What is known of two tiles, of which the second is an anchor before the first. The list is reused. */
  measures(a: number, b: number): Float32Array;
}

/** Compares some cells of a grid. They should come in an order in which any first part is a fair sample. */
export function pairsOf(pixels: Pixels, grid: Grid, cells: readonly number[], game: PictureGame): Pairs {
  const anchors = Math.min(cells.length, game.mostAnchors);
  const among = range(anchors);
  const faces = facesOf(pixels, grid, cells, among, game.faceSide);
  // Where each kind has many tiles, a further twin shows better how much they vary.
  const rank = Math.ceil(anchors / game.mostKinds / 2.5);
  const noise = noiseOf(
    faces,
    nearestFaces(faces, among, rank).map((others) => others[others.length - 1]),
  );
  const differences = new Float32Array(WAYS * faces.length * anchors);
  const startOf = (a: number, b: number): number => WAYS * (Math.max(a, b) * anchors + Math.min(a, b));
  faces.forEach((face, a) => {
    for (let b = 0; b < Math.min(a, anchors); b++) measureDifference(face, faces[b], noise, differences, startOf(a, b));
  });
  const nearby = faces.map((_, a) => {
    const others = among.filter((b) => b !== a);
    const start = startOf(
      a,
      cheapest(others, (b) => differences[startOf(a, b)] + differences[startOf(a, b) + 10]) ?? a,
    );
    const sorted = Float32Array.from(others, (b) => differences[startOf(a, b)]).sort();
    const ranks = [2, 5, anchors / 12, anchors / 2].map(
      (place) => sorted[Math.min(sorted.length - 1, Math.floor(place))] ?? 0,
    );
    return [...differences.subarray(start, start + WAYS), ...ranks];
  });
  const typical = range(nearby[0].length).map((way) =>
    quantile(
      nearby.map((each) => each[way]),
      0.6,
    ),
  );
  const common = [...game.marks, level(grid.area.width / grid.width), level(anchors), ...typical];
  const list = new Float32Array(WAYS + typical.length + 2 + common.length);
  list.set(common, list.length - common.length);
  return {
    faces,
    anchors,
    measures(a, b) {
      const [start, first, second] = [startOf(a, b), nearby[a], nearby[b]];
      for (let way = 0; way < WAYS; way++) list[way] = differences[start + way];
      for (let way = 0; way < first.length; way++) list[WAYS + way] = Math.max(first[way], second[way]);
      list[WAYS + first.length] = Math.min(first[0], second[0]);
      list[WAYS + first.length + 1] = Math.min(first[WAYS], second[WAYS]);
      return list;
    },
  };
}
