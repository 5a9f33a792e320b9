// What can be measured of each cell of a lattice before it is known which cells are tiles.
import type { Size } from '../../core/grid.ts';
import type { Lattice, Overview } from './lattices.ts';
import { gapBetween, least, level, mean, most, range } from './numbers.ts';
import { cutInto, resample } from './raster.ts';

/** Samples along a cell's side. */
export const SIDE = 10;
/** Bounds the work on a fine lattice over a large picture. */
const MOST_COMPARISONS = 450_000;

export interface Cells extends Size {
  /** The samples of each cell, four numbers a point. */
  readonly colours: readonly Float32Array[];
  readonly edges: readonly Float32Array[];
  /** The cells that every cell is compared with: all of them, unless there are very many. */
  readonly anchors: readonly number[];
  /** How much each cell differs from each anchor, with 255 for itself. */
  readonly gaps: readonly Uint8Array[];
  readonly measures: readonly number[][];
  /** Measures of the whole lattice. */
  readonly common: readonly number[];
}

/** The places in a cell's samples of the points that meet a test. */
export const pointsWhere = (test: (x: number, y: number) => boolean): number[] =>
  range(SIDE * SIDE).flatMap((at) => (test(at % SIDE, Math.floor(at / SIDE)) ? 4 * at : []));

const depthOf = (x: number, y: number): number => Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
export const CORE = pointsWhere((x, y) => depthOf(x, y) > 2);
export const RIM = pointsWhere((x, y) => depthOf(x, y) < 2);
const INNER = pointsWhere((x, y) => depthOf(x, y) > 0);
const SQUARES = pointsWhere((x, y) => depthOf(x, y) > 0 && x % 2 === 1 && y % 2 === 1);
const SIDES = [
  pointsWhere((x, y) => x < 2 && y > 1 && y < SIDE - 2),
  pointsWhere((x, y) => x > SIDE - 3 && y > 1 && y < SIDE - 2),
  pointsWhere((x, y) => y < 2 && x > 1 && x < SIDE - 2),
  pointsWhere((x, y) => y > SIDE - 3 && x > 1 && x < SIDE - 2),
];

export function meanAt(samples: Float32Array, points: readonly number[], channel: number): number {
  let total = 0;
  for (const point of points) total += samples[point + channel];
  return total / points.length;
}

const colourAt = (samples: Float32Array, points: readonly number[]): number[] =>
  [0, 1, 2].map((channel) => meanAt(samples, points, channel));

function spreadAt(samples: Float32Array, points: readonly number[]): number {
  let total = 0;
  for (let channel = 0; channel < 3; channel++) {
    const middle = meanAt(samples, points, channel);
    for (const point of points) total += (samples[point + channel] - middle) ** 2;
  }
  return Math.sqrt(total / points.length);
}

/** A cell without its rim, with the colour coarser than the lightness, scaled so that gaps are those of one point. */
function outlineOf(samples: Float32Array): Float32Array {
  const outline = new Float32Array(INNER.length + 2 * SQUARES.length);
  let to = 0;
  for (const at of INNER) outline[to++] = samples[at] / 8;
  for (const point of SQUARES) {
    for (let at = point + 1; at < point + 3; at++) {
      outline[to++] = (samples[at] + samples[at + 4] + samples[at + 4 * SIDE] + samples[at + 4 * SIDE + 4]) / 16;
    }
  }
  return outline;
}

function ownMeasures(colours: Float32Array, edges: Float32Array): number[] {
  const core = colourAt(colours, CORE);
  const inner = [0, 1].map((axis) => meanAt(edges, INNER, axis));
  const sides = SIDES.map((points, side) => meanAt(edges, points, side >> 1));
  const around = SIDES.map((points) => gapBetween(core, colourAt(colours, points)));
  return [
    ...[spreadAt(colours, CORE), spreadAt(colours, INNER), least(inner), most(inner), least(sides), most(sides)],
    ...[Math.min(sides[0] + sides[1], sides[2] + sides[3]), least(around), most(around), Math.hypot(core[1], core[2])],
  ].map(level);
}

/** Near 1 for a gap like that to a cell's nearest twin, and near 0 for a much larger one. */
export const twinship = (gap: number, nearest: number): number => {
  const ratio = (gap * gap) / ((5 + 1.3 * nearest) * (5 + 1.3 * nearest));
  return 1 / (1 + ratio * ratio * ratio);
};

/** How a cell's twins lie. Those of a tile are scattered; those of a frame or a ground lie in a line or all around. */
function twinMeasures(
  cells: Pick<Cells, 'width' | 'height' | 'anchors' | 'gaps'>,
  outlines: Float32Array[],
  at: number,
): number[] {
  const { width, height, anchors } = cells;
  const gaps = cells.gaps[at];
  const sorted = gaps.slice().sort();
  const [x, y] = [at % width, Math.floor(at / width)];
  let [count, inLine, outermost, apart, apartGap] = [0.01, 0, 0, at, 255];
  for (let index = 0; index < anchors.length; index++) {
    const weight = twinship(gaps[index], sorted[0]);
    const column = anchors[index] % width;
    const row = (anchors[index] - column) / width;
    count += weight;
    if (column === x || row === y) inLine += weight;
    else if (gaps[index] < apartGap) [apart, apartGap] = [anchors[index], gaps[index]];
    if (column === 0 || row === 0 || column === width - 1 || row === height - 1) outermost += weight;
  }
  const gap = (a: number, b: number): number[] =>
    outlines[a] && outlines[b] ? [gapBetween(outlines[a], outlines[b])] : [];
  const steps = [
    [-1, 1],
    [-width, width],
  ];
  const beside = steps.map((pair) => pair.flatMap((step) => gap(at, at + step)));
  // Where a cell is only a part of a tile, or of a pattern, its twin has the same neighbours.
  const following = steps.map((pair) => Math.min(99, ...pair.flatMap((step) => gap(at + step, apart + step))));
  const ranks = [0, 2, 8].map((rank) => sorted[Math.min(rank, sorted.length - 1)]);
  return [
    ...[...ranks, apartGap, ...beside.map(mean), Math.min(99, ...beside.flat()), ...following, count].map(level),
    mean(beside.flat().map((each) => twinship(each, sorted[0]))),
    ...[inLine, outermost].map((part) => part / count),
    count / anchors.length,
  ];
}

/** Samples and measures every cell. `common` is what else is known of the whole. */
export function cellsOf(overview: Overview, lattice: Lattice, common: readonly number[]): Cells {
  const { width, height, area, guesses, fit } = lattice;
  const [colours, edges] = [overview.colours, overview.edges].map((raster) =>
    cutInto(resample(raster, area, { width: width * SIDE, height: height * SIDE }, 0.8), lattice),
  );
  const outlines = colours.map(outlineOf);
  const anchors = range(outlines.length)
    .sort((a, b) => guesses[b] - guesses[a])
    .slice(0, MOST_COMPARISONS / outlines.length);
  const gaps = outlines.map(() => new Uint8Array(anchors.length).fill(255));
  const ranks = new Map(anchors.map((at, rank) => [at, rank]));
  outlines.forEach((outline, at) => {
    const rank = ranks.get(at);
    for (let other = 0; other < (rank ?? anchors.length); other++) {
      gaps[at][other] = Math.min(254, gapBetween(outline, outlines[anchors[other]]) + 0.5);
      if (rank !== undefined) gaps[anchors[other]][rank] = gaps[at][other];
    }
  });
  const [across, down] = [area.width / width, area.height / height];
  const measures = outlines.map((_, at) => {
    const [x, y] = [area.x / across + (at % width), area.y / down + Math.floor(at / width)];
    const cutOff = Math.max(0, -x, -y, x + 1 - overview.colours.width / across, y + 1 - overview.colours.height / down);
    return [
      guesses[at],
      ...ownMeasures(colours[at], edges[at]),
      ...twinMeasures({ width, height, anchors, gaps }, outlines, at),
      cutOff,
    ];
  });
  const shape = [level(across), Math.min(0.3, Math.abs(Math.log(across / down)))];
  return { width, height, colours, edges, anchors, gaps, measures, common: [...common, ...fit, ...shape] };
}
