// The grids that a picture may hold. A lattice has a pitch and a place, but does not yet know where the board ends.
import type { Size } from '../../core/grid.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Grid } from './faces.ts';
import { blend, dot, least, mean, most, range, runningSums, valueAt } from './numbers.ts';
import { type Cut, cutAlong } from './phase.ts';
import { type Axis, type Echoes, echoesOf, Strips, sharpestPitch } from './pitches.ts';
import { type Area, colourGap, edgesOf, type Pixels, type Raster, resample, sampleColours } from './raster.ts';

/** A picture at the size at which grids are looked for. */
export interface Overview {
  readonly colours: Raster;
  readonly edges: Raster;
  /** The part of the picture that it shows, and the picture's pixels to one of its own. */
  readonly area: Area;
  readonly scale: number;
}

/** So many cells over an area of the overview. */
export interface Lattice extends Size {
  readonly area: Area;
  /** A first guess at whether each cell is a tile, from 0 to 1. */
  readonly guesses: readonly number[];
  /** Measures of how well the lattice fits the picture. */
  readonly fit: readonly number[];
}

const OVERVIEW_POINTS = 750_000;

export function overviewOf(pixels: Pixels, area: Area): Overview {
  const scale = Math.max(1, Math.sqrt((area.width * area.height) / OVERVIEW_POINTS));
  const size = {
    width: Math.max(1, Math.floor(area.width / scale)),
    height: Math.max(1, Math.floor(area.height / scale)),
  };
  const shown = { ...area, width: size.width * scale, height: size.height * scale };
  const colours = sampleColours(pixels, shown, size, 0.8);
  return { colours, edges: edgesOf(colours), area: shown, scale };
}

/** Where a lattice lies in the picture itself. */
export function gridOf({ area: shown, scale }: Overview, { width, height, area }: Lattice): Grid {
  const [x, y] = [shown.x + area.x * scale, shown.y + area.y * scale];
  return { width, height, area: { x, y, width: area.width * scale, height: area.height * scale } };
}

type Pair<Value> = readonly [Value, Value];

/** Cells of a pitch from the overview's top left, and how firmly the edges in each keep in step with the others'. */
interface Rhythm extends Size {
  readonly pitch: Pair<number>;
  readonly weights: readonly number[];
  readonly strength: number;
}

const AXES = [0, 1] as const;
const BINS = 12;

/** The mean of each cell and the eight around it. */
function smoothed({ width, height }: Size, values: readonly number[]): number[] {
  const across = values.map(
    (value, at) => value + (at % width ? values[at - 1] : 0) + ((at + 1) % width ? values[at + 1] : 0),
  );
  return across.map(
    (value, at) =>
      (value + (at >= width ? across[at - width] : 0) + (at < width * (height - 1) ? across[at + width] : 0)) / 9,
  );
}

/** How much each cell differs from its neighbours, up to 1. A patterned ground repeats exactly, and a board does not. */
function varieties({ width, height, data }: Raster, size: Size, [across, down]: Pair<number>): number[] {
  const point = (x: number, y: number): number =>
    4 * (Math.min(height - 1, Math.round(y)) * width + Math.min(width - 1, Math.round(x)));
  return range(size.width * size.height).map((at) => {
    let total = 0;
    for (let step = 0; step < 13; step++) {
      const x = ((at % size.width) + step / 13) * across;
      const y = (Math.floor(at / size.width) + ((step * 5) % 13) / 13) * down;
      total += Math.min(colourGap(data, point(x, y), data, point(x + across, y)), 80);
      total += Math.min(colourGap(data, point(x, y), data, point(x, y + down)), 80);
    }
    return Math.min(1, total / 26 / 20);
  });
}

function rhythmOf(colours: Raster, strips: Pair<Strips>, pitch: Pair<number>): Rhythm {
  const counts = AXES.map((axis) => Math.max(1, Math.round(strips[axis].length / pitch[axis])));
  const size = { width: counts[0], height: counts[1] };
  const cells = range(size.width * size.height);
  const profiles = AXES.map((axis) => {
    const found: number[][] = [];
    for (let line = 0; line < counts[1 - axis]; line++) {
      const sums = runningSums(
        strips[axis].profile(line * pitch[1 - axis], (line + 1) * pitch[1 - axis], pitch[axis] / 2),
      );
      const step = pitch[axis] / BINS;
      for (let cell = 0; cell < counts[axis]; cell++) {
        const bins: number[] = [];
        for (let bin = cell * BINS; bin < (cell + 1) * BINS; bin++)
          bins.push((valueAt(sums, (bin + 1) * step) - valueAt(sums, bin * step)) / step);
        found[axis ? cell * size.width + line : line * size.width + cell] = bins;
      }
    }
    return found;
  });
  const variety = smoothed(size, varieties(colours, size, pitch));
  const agreements = AXES.map((axis) =>
    smoothed(
      size,
      cells.map((at) =>
        dot(profiles[axis][at], profiles[axis][at + (axis ? size.width : 1)] ?? profiles[axis][at].map(() => 0)),
      ),
    ),
  );
  const both = ([x, y]: number[][], at: number): number =>
    Math.sqrt(Math.max(0, x[at]) * Math.max(0, y[at])) * variety[at];
  const first = cells.map((at) => both(agreements, at));
  const matches = profiles.map((each) => {
    const usual = blend(each, first);
    const length = Math.sqrt(dot(usual, usual)) || 1;
    return each.map((bins) => dot(bins, usual) / length);
  });
  const nearby = matches.map((each) => smoothed(size, each));
  const weights = cells.map((at) => (both(matches, at) + 2 * both(nearby, at)) / 3);
  const energy = mean(cells.map((at) => both(nearby, at) ** 2));
  return { ...size, pitch, weights, strength: Math.sqrt(energy) };
}

function refinedPitch(strips: Strips, { pitch, weights, width, height }: Rhythm, axis: Axis): number {
  const [count, lines] = axis ? [height, width] : [width, height];
  const top = most(weights);
  const total = new Float32Array(strips.length);
  for (let line = 0; line < lines; line++) {
    const along = range(count).map((cell) =>
      Math.max(0, weights[axis ? cell * width + line : line * width + cell] - top / 5),
    );
    if (most(along) <= 0) continue;
    const profile = strips.profile(line * pitch[1 - axis], (line + 1) * pitch[1 - axis], pitch[axis] / 4);
    along.push(0);
    for (let at = 0; at < total.length; at++) total[at] += profile[at] * valueAt(along, at / pitch[axis] - 0.5);
  }
  return sharpestPitch(total, pitch[axis]);
}

/** Cells around those that keep in step, among which the board's end is looked for. */
const MARGIN = 4;
const PHASE_SAMPLES = 16;

/** The cells along an axis that hold every weight over a share of the greatest, and a margin. */
function spanOf({ weights, width, height }: Rhythm, axis: Axis, share: number, margin: number): Pair<number> {
  const floor = most(weights) * share;
  const held = weights.flatMap((weight, at) => (weight < floor ? [] : axis ? Math.floor(at / width) : at % width));
  const from = Math.max(0, least(held) - margin);
  return [from, Math.min(axis ? height : width, most(held) + 1 + margin, from + LIMITS.side + 3 * MARGIN)];
}

function cutsOf({ colours }: Overview, rhythm: Rhythm): Cut[] {
  const { pitch, weights } = rhythm;
  const top = most(weights) || 1;
  const [[left, right], [upper, lower]] = AXES.map((axis) => spanOf(rhythm, axis, 0.4, 1));
  const size = { width: right - left, height: lower - upper };
  const area = {
    x: left * pitch[0],
    y: upper * pitch[1],
    width: size.width * pitch[0],
    height: size.height * pitch[1],
  };
  const samples = resample(
    colours,
    area,
    { width: size.width * PHASE_SAMPLES, height: size.height * PHASE_SAMPLES },
    0.7,
  );
  const inner = range(size.width * size.height).map((at) =>
    Math.max(0, weights[(upper + Math.floor(at / size.width)) * rhythm.width + left + (at % size.width)] / top - 0.25),
  );
  return AXES.map((axis) => cutAlong(axis, samples, size, inner));
}

/** The lattice that starts so many pitches from the overview's side, and has so many cells, along each axis. */
function latticeOf(
  rhythm: Rhythm,
  [[x, width], [y, height]]: readonly Pair<number>[],
  fit: readonly number[],
): Lattice {
  const { pitch, weights } = rhythm;
  const top = most(weights) || 1;
  const lines = range(rhythm.height).map((line) => [
    ...weights.slice(line * rhythm.width, (line + 1) * rhythm.width),
    0,
  ]);
  const guesses = range(width * height).map((at) => {
    const row = y + Math.floor(at / width);
    const inRow = (line: number): number =>
      valueAt(lines[Math.max(0, Math.min(rhythm.height - 1, line))], x + (at % width));
    return Math.min(
      1,
      (1.4 * valueAt([inRow(Math.floor(row)), inRow(Math.floor(row) + 1)], row - Math.floor(row))) / top,
    );
  });
  return {
    width,
    height,
    area: { x: x * pitch[0], y: y * pitch[1], width: width * pitch[0], height: height * pitch[1] },
    guesses,
    fit,
  };
}

function foundLattice(overview: Overview, rhythm: Rhythm, trusts: readonly number[], cuts: readonly Cut[]): Lattice {
  const spans = AXES.map((axis): Pair<number> => {
    const [from, to] = spanOf(rhythm, axis, 0.3, MARGIN);
    const { phase } = cuts[axis];
    // A cell may be cut short by the picture's side, but not by much.
    const first = Math.max(from - 1, Math.ceil(-phase - 0.3));
    const end = Math.min(
      to,
      Math.floor(overview.colours[axis ? 'height' : 'width'] / rhythm.pitch[axis] - phase + 0.3),
    );
    return [first + phase, Math.max(1, end - first)];
  });
  return latticeOf(rhythm, spans, [...trusts, ...cuts.map(({ depth }) => depth)]);
}

/** The lattice of a board whose place in the overview and whose size are known. */
export function givenLattice({ colours, edges }: Overview, area: Area, { width, height }: Size): Lattice {
  const pitch = [area.width / width, area.height / height] as const;
  const rhythm = rhythmOf(colours, [new Strips(edges, 0), new Strips(edges, 1)], pitch);
  return latticeOf(
    rhythm,
    [
      [area.x / pitch[0], width],
      [area.y / pitch[1], height],
    ],
    [1, 1, 1, 0.8, 0.8],
  );
}

const MOST_PAIRS = 20;
/** So many of the likeliest pitches are tried before any second guess, and so many in all. */
export const FIRST_LATTICES = 6;
const MOST_LATTICES = 10;
const SAME_PITCH = 0.002;
const isClose = (a: number, b: number, share = 0.025): boolean => Math.abs(a / b - 1) < share;

const isAmong = (pitches: readonly Pair<number>[], pitch: Pair<number>, share?: number): boolean =>
  pitches.some((known) => AXES.every((axis) => isClose(known[axis], pitch[axis], share)));

interface Proposal {
  readonly pitch: Pair<number>;
  /** Those of the zone that proposed it. */
  readonly echoes: Pair<Echoes>;
}

interface Prospect extends Pick<Proposal, 'echoes'> {
  readonly rhythm: Rhythm;
  readonly trusts: readonly number[];
  readonly promise: number;
}

function proposalsOf(echoes: Pair<Echoes>, weight: number, slant: number): (Proposal & { score: number })[] {
  const [across, down] = echoes.map((each) => each.pitches(4));
  const pairs = across.flatMap((x) =>
    down.map((y) => ({
      pitch: [x.pitch, y.pitch] as const,
      score: Math.sqrt(x.score * y.score) * (isClose(x.pitch, y.pitch) ? 2 : 1),
    })),
  );
  // Most cells are square, so a pitch that shows along one axis is worth trying along both.
  const squares = [...across, ...down].map(({ pitch, score }) => ({
    pitch: [pitch, pitch] as const,
    score: score / 3,
  }));
  return [...pairs, ...squares]
    .filter(({ pitch: [x, y] }) => Math.max(x / y, y / x) < slant)
    .map(({ pitch, score }) => ({ pitch, score: score * weight, echoes }));
}

/** The lattices that may be the board's, the likeliest first. `slant` is the most that a cell's sides differ by. */
export function* latticesOf(overview: Overview, slant: number): Generator<Lattice> {
  const { colours, edges } = overview;
  const strips = [new Strips(edges, 0), new Strips(edges, 1)] as const;
  const [across, down] = AXES.map((axis) => echoesOf(strips[axis], axis));
  const fits = ([x, y]: Pair<number>): boolean => colours.width > 1.5 * x && colours.height > 1.5 * y;
  const proposals: Proposal[] = [];
  const all = across.flatMap((echoes, zone) => proposalsOf([echoes, down[zone]], zone ? 4 : 1, slant));
  for (const proposal of all.sort((a, b) => b.score - a.score)) {
    const [x, y] = proposal.pitch;
    const isKnown = proposals.some(({ pitch }) => isClose(x, pitch[0]) && isClose(y, pitch[1]));
    if (!isKnown && fits(proposal.pitch) && proposals.length < MOST_PAIRS) proposals.push(proposal);
  }
  const weighed = ({ pitch, echoes }: Proposal): Prospect => {
    const rhythm = rhythmOf(colours, strips, pitch);
    const trusts = AXES.map((axis) => echoes[axis].trust(pitch[axis]));
    const promise = rhythm.strength * Math.sqrt(trusts[0] * trusts[1]) * (isClose(...pitch) ? 1.2 : 1);
    return { rhythm, echoes, trusts, promise };
  };
  const ranked = proposals
    .map(weighed)
    .filter(({ promise }) => promise > 0.02)
    .sort((a, b) => b.promise - a.promise);
  const tried: Pair<number>[] = [];
  const shifted: Lattice[] = [];
  function* latticesAt(prospects: readonly Prospect[]): Generator<Lattice> {
    for (const { rhythm, trusts, promise } of prospects) {
      const pitch = [refinedPitch(strips[0], rhythm, 0), refinedPitch(strips[1], rhythm, 1)] as const;
      if (isAmong(tried, pitch, SAME_PITCH)) continue;
      tried.push(pitch);
      const refined = rhythmOf(colours, strips, pitch);
      if (refined.strength === 0) continue;
      const [cuts, fit] = [cutsOf(overview, refined), [Math.min(1, promise / ranked[0].promise), ...trusts]];
      yield foundLattice(overview, refined, fit, cuts);
      if (tried.length > 3 || cuts.every(({ phase, calmest }) => Math.cos(2 * Math.PI * (phase - calmest)) > 0.7))
        continue;
      const others = cuts.map((cut) => ({ ...cut, phase: cut.calmest }));
      shifted.push(foundLattice(overview, refined, fit, others));
    }
  }
  yield* latticesAt(ranked.slice(0, FIRST_LATTICES));
  yield* shifted;
  for (const { rhythm, echoes } of ranked.slice(0, 3)) {
    // One axis may have been misled, or both by the two sides of a tile.
    const [x, y] = rhythm.pitch;
    const pitches: Pair<number>[] = [
      [x, x],
      [y, y],
      [2 * x, 2 * y],
    ];
    for (const pitch of pitches.filter(fits)) {
      if (!isAmong(tried, pitch)) yield* latticesAt([weighed({ pitch, echoes })]);
    }
  }
  yield* latticesAt(ranked.slice(FIRST_LATTICES, MOST_LATTICES));
}
