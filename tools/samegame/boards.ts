import type { Chance } from '../../src/core/chance.ts';
import { TOP } from '../../src/games/samegame/solver/bitboard.ts';

/** The colours of a 15×15 board, shuffled: uniform (kinds 0 and 1), 45 of each (2), or 65 and four times 40 (3). */
export function standardBalls(chance: Chance, kind: number): number[] {
  const colourOf = (i: number): number => {
    if (kind < 2) return chance.below(5);
    return kind === 2 || i < 200 ? i % 5 : 0;
  };
  return chance.shuffle(Array.from({ length: 225 }, (_, i) => colourOf(i)));
}

const packed = (balls: readonly number[], height: number): Uint8Array =>
  Uint8Array.from(balls, (colour, i) => colour + (i % height === height - 1 ? TOP : 0));

export const MOST_COLOURS = 8;
export const MOST_COLUMNS = 26;

/** A packed board to learn from: mostly of the standard size, else of any size and number of colours. */
export function trainingBoard(chance: Chance): Uint8Array {
  if (chance.fraction() < 0.6) return packed(standardBalls(chance, chance.below(4)), 15);
  const isLarge = chance.fraction() < 0.1;
  const width = 4 + chance.below(isLarge ? MOST_COLUMNS - 3 : 14);
  const height = 4 + chance.below(isLarge ? 22 : 11);
  const colours = chance.pick([3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 2 + chance.below(MOST_COLOURS - 1)]);
  return packed(
    Array.from({ length: width * height }, () => chance.below(colours)),
    height,
  );
}
