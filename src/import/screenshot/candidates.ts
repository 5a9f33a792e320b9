// The places in a picture where a board may lie, the likeliest first.
import type { Size } from '../../core/grid.ts';
import { cellsOf } from './cells.ts';
import { areaOfCell, type Grid } from './faces.ts';
import type { PictureGame } from './games.ts';
import {
  FIRST_LATTICES,
  givenLattice,
  gridOf,
  type Lattice,
  latticesOf,
  type Overview,
  overviewOf,
} from './lattices.ts';
import { chanceOf, committeeOf } from './network.ts';
import { cheapest, mean, most, quantile, range, sum } from './numbers.ts';
import type { Area, Pixels } from './raster.ts';
import { tileOdds } from './tiles.ts';
import { TILES } from './trained/tiles.ts';

/** Help for the reader. With both, the crop is taken for the board's outline. */
export interface ScreenshotOptions {
  /** The part of the picture that holds the board. */
  readonly crop?: Area;
  /** How many columns and rows the board has. */
  readonly grid?: Size;
}

export interface Candidate {
  readonly grid: Grid;
  /** The log odds that each cell is a tile. */
  readonly odds: readonly number[];
  /** How sure its tiles are on the whole, from 0 to 1. */
  readonly sureness: number;
  readonly score: number;
}

const ROUNDS = TILES.map(committeeOf);
/** The odds of a cell beyond the lattice. */
const BEYOND = -12;

function candidateOf(grid: Grid, odds: readonly number[]): Candidate {
  const chances = odds.map(chanceOf);
  const sureness = sum(chances.map((chance) => chance * chance)) / (sum(chances) + 0.1);
  const { width, height } = areaOfCell(grid, 0);
  return {
    grid,
    odds,
    sureness,
    score: sum(chances.filter((chance) => chance > 0.5)) * (width * height) ** 0.75 * sureness ** 3,
  };
}

/** The cells of a grid from a column and a row on, which may reach beyond it, and each one's place in it or −1. */
export function partOf(grid: Grid, { x, y, width, height }: Area): { grid: Grid; places: number[] } {
  const cell = areaOfCell(grid, 0);
  const area = {
    x: cell.x + x * cell.width,
    y: cell.y + y * cell.height,
    width: width * cell.width,
    height: height * cell.height,
  };
  const places = range(width * height).map((at) => {
    const [column, row] = [x + (at % width), y + Math.floor(at / width)];
    return column < 0 || row < 0 || column >= grid.width || row >= grid.height ? -1 : row * grid.width + column;
  });
  return { grid: { width, height, area }, places };
}

/** The part of a given size that holds the most tiles. Marbles lie at its bottom left, and other tiles around the middle. */
function fitted({ grid, odds }: Candidate, size: Size, game: PictureGame, { area }: Overview): Candidate {
  const starts = (side: 'width' | 'height'): number[] =>
    range(Math.abs(grid[side] - size[side]) + 9).map((at) => at - 4 + Math.min(0, grid[side] - size[side]));
  const parts = starts('width').flatMap((x) =>
    starts('height').map((y) => ({ x, y, ...partOf(grid, { ...size, x, y }) })),
  );
  const best = cheapest(parts, ({ x, y, places, grid: { area: own } }) => {
    const offCentre =
      Math.abs(2 * (own.x - area.x) + own.width - area.width) +
      Math.abs(2 * (own.y - area.y) + own.height - area.height);
    return (game.id === 'samegame' ? (y - x) / 1e3 : offCentre / 1e5) - places.filter((at) => odds[at] > 0).length;
  });
  const inside = candidateOf(
    best.grid,
    best.places.map((at) => odds[at] ?? BEYOND),
  );
  const share = inside.odds.filter((each) => each > 0).length / (odds.filter((each) => each > 0).length || 1);
  return { ...inside, score: inside.score * share ** 2 };
}

const isPlain = ({ sureness, odds }: Candidate): boolean =>
  sureness > 0.96 && odds.filter((each) => each > 0).length >= 16;

/** The likely candidates so far, the best first: each time that one looks plain, and at the end. */
export function* candidatesOf(
  pixels: Pixels,
  game: PictureGame,
  { crop, grid: size }: ScreenshotOptions,
): Generator<Candidate[]> {
  const area = crop ?? { x: 0, y: 0, width: pixels.width, height: pixels.height };
  const overview = overviewOf(pixels, area);
  const judged = (lattice: Lattice): Candidate =>
    candidateOf(gridOf(overview, lattice), tileOdds(cellsOf(overview, lattice, game.marks), ROUNDS));
  const given =
    size &&
    judged(
      givenLattice(
        overview,
        { x: 0, y: 0, width: area.width / overview.scale, height: area.height / overview.scale },
        size,
      ),
    );
  if (given && isPlain(given)) return yield [given];
  const found = given ? [given] : [];
  const likely = (): Candidate[] =>
    found.filter(({ score, sureness }) => score > 0 && sureness > 0.55).sort((a, b) => b.score - a.score);
  let hasPlain = false;
  for (const lattice of latticesOf(overview, game.slant)) {
    const whole = judged(lattice);
    const candidate = size ? fitted(whole, size, game, overview) : whole;
    found.push(candidate);
    if (isPlain(whole) && candidate.score > 0.9 * Math.max(whole.score, most(found.map(({ score }) => score)))) {
      hasPlain = true;
      yield likely();
    }
    if (hasPlain && found.length >= FIRST_LATTICES) break;
  }
  yield likely();
  if (!given || !crop) return;
  // Whoever gives both has seen a board there, so the cells are only weighed against each other.
  const shift = 1 - Math.min(quantile(given.odds, 0.1), mean(given.odds));
  yield [{ ...given, odds: given.odds.map((each) => Math.min(1, each + shift)) }];
}
