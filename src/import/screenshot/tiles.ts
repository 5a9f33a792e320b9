// Which cells of a lattice are tiles. Each round judges every cell in the light of what the last made of the others.
import { type Cells, CORE, RIM, twinship } from './cells.ts';
import { chanceOf, type Network } from './network.ts';
import { blend, dot, least, level, mean, most, range, sum } from './numbers.ts';

/** How strongly each cell shows the pattern that the tiles share, and how little else. */
function likenesses(samples: readonly Float32Array[], channels: number, weights: readonly number[]): number[][] {
  const centred = samples.map((cell) => {
    const points = cell.length / 4;
    const values = new Float32Array(channels * points);
    for (let channel = 0; channel < channels; channel++) {
      let middle = 0;
      for (let at = 0; at < points; at++) middle += cell[4 * at + channel] / points;
      for (let at = 0; at < points; at++) values[channel * points + at] = cell[4 * at + channel] - middle;
    }
    return values;
  });
  const usual = blend(centred, weights);
  const power = dot(usual, usual) + 100;
  return centred.map((values) => {
    const shared = dot(values, usual);
    return [Math.max(-1, Math.min(2, shared / power)), shared / Math.sqrt(power * (dot(values, values) + 100))];
  });
}

const binOf = (samples: Float32Array, at: number): number =>
  (samples[at] >> 4) * 256 + (((samples[at + 1] + 168) / 16) & 15) * 16 + (((samples[at + 2] + 168) / 16) & 15);

/** How much more the colours at some points of each cell are those of the other tiles than those of the ground. */
function colourOdds({ colours }: Cells, chances: readonly number[], points: readonly number[]): number[] {
  const [tiles, ground, own] = range(3).map(() => new Float32Array(17 * 256));
  const bins = colours.map((samples) => points.map((point) => binOf(samples, point)));
  bins.forEach((cell, at) => {
    for (const bin of cell) {
      tiles[bin] += chances[at];
      ground[bin] += 1 - chances[at];
    }
  });
  return bins.map((cell, at) => {
    for (const bin of cell) own[bin]++;
    let total = 0;
    for (const bin of cell) {
      total += Math.log((tiles[bin] - own[bin] * chances[at] + 4) / (ground[bin] - own[bin] * (1 - chances[at]) + 4));
    }
    for (const bin of cell) own[bin] = 0;
    return total / points.length / 3;
  });
}

/** What a cell's twins are taken for, and how near it is to a tile and to the ground. */
function twinVotes({ anchors, gaps: all }: Cells, chances: readonly number[], at: number): number[] {
  const gaps = all[at];
  const nearest = least(gaps);
  let [tiles, others, tileGap, groundGap] = [0, 0, 99, 99];
  for (let index = 0; index < anchors.length; index++) {
    const chance = chances[anchors[index]];
    const weight = twinship(gaps[index], nearest);
    tiles += weight * chance;
    others += weight * (1 - chance);
    if (chance > 0.6) tileGap = Math.min(tileGap, gaps[index]);
    else if (chance < 0.2) groundGap = Math.min(groundGap, gaps[index]);
  }
  return [tiles / (tiles + others + 0.01), ...[tiles, others, tileGap, groundGap].map(level)];
}

/** What the cells around each one, and its row and column, are taken for. */
function placeVotes({ width, height }: Cells, chances: readonly number[]): number[][] {
  const chanceAt = (x: number, y: number): number =>
    x < 0 || x >= width || y < 0 || y >= height ? 0 : chances[y * width + x];
  const [columns, rows] = [
    range(width).map((x) => sum(range(height).map((y) => chanceAt(x, y)))),
    range(height).map((y) => sum(range(width).map((x) => chanceAt(x, y)))),
  ].map((totals) => totals.map((total) => total / (most(totals) + 0.5)));
  const within = (lines: number[]): number[] =>
    lines.map((_, at) => Math.min(most(lines.slice(0, at + 1)), most(lines.slice(at))));
  const [inColumns, inRows] = [within(columns), within(rows)];
  const below = rows.map((_, y) => Math.max(0, ...rows.slice(y + 1)));
  return chances.map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    let near = 0;
    for (let step = 0; step < 25; step++) near += chanceAt(x - 2 + (step % 5), y - 2 + Math.floor(step / 5)) / 25;
    const corners = chanceAt(x - 1, y - 1) + chanceAt(x + 1, y - 1) + chanceAt(x - 1, y + 1) + chanceAt(x + 1, y + 1);
    const sides = [chanceAt(x - 1, y), chanceAt(x + 1, y), chanceAt(x, y - 1), chanceAt(x, y + 1)];
    return [...sides, corners / 4, near, columns[x], rows[y], inColumns[x], inRows[y], below[y]];
  });
}

/** What a round knows of each cell, given the chance that the last gave each of being a tile. */
export function tileMeasures(cells: Cells, chances: readonly number[]): number[][] {
  const weights = chances.map((chance) => chance * chance + 1e-6);
  const usual = Array.from(blend(cells.measures, weights));
  const looks = [likenesses(cells.colours, 3, weights), likenesses(cells.edges, 2, weights)];
  const odds = [CORE, RIM].map((points) => colourOdds(cells, chances, points));
  const places = placeVotes(cells, chances);
  const whole = [
    ...cells.common,
    ...usual,
    ...looks.map((each) => blend(each, weights)[1]),
    level(sum(chances)),
    sum(weights) / (sum(chances) + 0.01),
    mean(chances),
  ];
  return chances.map((chance, at) =>
    whole.concat(
      cells.measures[at],
      chance,
      looks[0][at],
      looks[1][at],
      odds[0][at],
      odds[1][at],
      twinVotes(cells, chances, at),
      places[at],
    ),
  );
}

/** What the first round starts from. */
export const firstChances = ({ measures }: Cells): number[] => measures.map(([guess]) => guess);

/** The log odds that each cell is exactly one tile of the board. On a wrong lattice, all are low. */
export function tileOdds(cells: Cells, rounds: readonly Network[]): number[] {
  let chances = firstChances(cells);
  let odds: number[] = [];
  for (const judge of rounds) {
    odds = tileMeasures(cells, chances).map(judge);
    chances = odds.map(chanceOf);
    if (sum(chances) < 0.5) break;
  }
  return odds;
}
