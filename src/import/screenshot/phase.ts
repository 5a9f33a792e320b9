// Where one cell ends and the next begins. Within a cell the colours vary together, from tile to tile, and across the
// line between two cells they do not. That holds with or without a gap or a drawn line.
import type { Size } from '../../core/grid.ts';
import { dot, most, range, sum } from './numbers.ts';
import type { Axis } from './pitches.ts';
import type { Raster } from './raster.ts';

export interface Cut {
  /** Where the line lies, as a share of the pitch. */
  readonly phase: number;
  /** Near 1 if nothing varies together across it. */
  readonly depth: number;
  /** A second guess at the phase: half a pitch from where the cells differ most. */
  readonly calmest: number;
}

const LIMIT = 40;
const MOST_CELLS = 100;

/** Finds the line along one axis, in samples that cover so many cells, each with a weight. */
export function cutAlong(axis: Axis, samples: Raster, size: Size, weights: readonly number[]): Cut {
  const side = samples.width / size.width;
  const reach = side / 2;
  const [along, across] = axis ? [4 * samples.width, 4] : [4, 4 * samples.width];
  const shareOf = (at: number): number => Math.min(weights[at], weights[at + (axis ? size.width : 1)]) ** 2 + 1e-6;
  const cells = range(weights.length)
    .filter((at) => weights[at] > 0 && (axis ? at < weights.length - size.width : (at + 1) % size.width > 0))
    .sort((a, b) => shareOf(b) - shareOf(a))
    .slice(0, MOST_CELLS);
  const starts = cells.map((at) => 4 * side * (Math.floor(at / size.width) * samples.width + (at % size.width)));
  const shares = cells.map(shareOf);
  const total = sum(shares) || 1;
  const [crossing, varying, seams] = range(3).map(() => new Float64Array(side));
  for (let line = 0; line < side; line++) {
    const middles: number[] = [];
    // Each place along the line, as its colour in every cell, less the mean.
    const places = range(side + reach).map((place) => {
      const values = new Float32Array(3 * cells.length);
      for (let channel = 0; channel < 3; channel++) {
        const offset = line * across + place * along + channel;
        const found = starts.map((start) => samples.data[start + offset]);
        const middle = dot(found, shares) / total;
        middles.push(middle);
        if (place > 0 && place <= side) seams[place % side] += Math.abs(middle - middles[middles.length - 4]);
        // The few cells that reach past the board's end must not outweigh the rest.
        const limited = found.map((value) => Math.max(-LIMIT, Math.min(LIMIT, value - middle)));
        const usual = dot(limited, shares) / total;
        for (let cell = 0; cell < cells.length; cell++)
          values[3 * cell + channel] = (limited[cell] - usual) * Math.sqrt(shares[cell]);
      }
      return values;
    });
    for (let from = 0; from < side; from++) {
      varying[from] += dot(places[from], places[from]);
      for (let to = from + 1; to <= from + reach; to++) {
        const [a, b] = [places[from], places[to]];
        let together = 0;
        for (let at = 0; at < a.length; at++) together += a[at] * b[at];
        for (let cut = from + 1; cut <= to; cut++) crossing[cut % side] += Math.abs(together);
      }
    }
  }
  const [low, high] = [Math.min(...crossing), most(crossing)];
  // A gap between tiles gives a run of equally good lines, of which the middle is taken, or those at an edge that all
  // cells have. That keeps a small numeral in a corner with its own tile.
  const pulls = Array.from(
    crossing,
    (value, cut) => Math.max(0, low + 0.45 * (high - low) - value) * (0.1 + seams[cut] / (most(seams) + 1)),
  );
  const calmest = (middleOf(Array.from(varying)) + 0.5 + 0.5 / side) % 1;
  return { phase: middleOf(pulls), depth: high > 0 ? 1 - low / high : 0, calmest };
}

/** The centre of weights that lie evenly around a circle, as a share of a turn. */
function middleOf(weights: readonly number[]): number {
  const [x, y] = [Math.cos, Math.sin].map((part) =>
    sum(weights.map((weight, at) => weight * part((2 * Math.PI * at) / weights.length))),
  );
  return (Math.atan2(y, x) / (2 * Math.PI) + 1) % 1;
}
