import type { Chance } from '../../src/core/chance.ts';
import { readBoard } from '../../src/core/game.ts';
import { type SameGameState, samegame } from '../../src/games/samegame/index.ts';

/** The colours of a 15×15 board, shuffled: uniform (kinds 0 and 1), 45 of each (2), or 65 and four times 40 (3). */
export function standardBalls(chance: Chance, kind: number): number[] {
  const colourOf = (i: number): number => {
    if (kind < 2) return chance.below(5);
    return kind === 2 || i < 200 ? i % 5 : 0;
  };
  return chance.shuffle(Array.from({ length: 225 }, (_, i) => colourOf(i)));
}

const stateOf = (balls: readonly number[], width: number): SameGameState =>
  readBoard(samegame, balls.map((colour, i) => (i % width === 0 ? `\n${colour}` : colour)).join(''));

export const MOST_COLOURS = 8;
export const MOST_COLUMNS = 26;

/** A board to learn from: mostly of the standard size, else of any size and number of colours. */
export function trainingBoard(chance: Chance): SameGameState {
  if (chance.fraction() < 0.75) return stateOf(standardBalls(chance, chance.below(4)), 15);
  const isLarge = chance.fraction() < 0.1;
  const width = 4 + chance.below(isLarge ? MOST_COLUMNS - 3 : 14);
  const height = 4 + chance.below(isLarge ? 22 : 11);
  const colours = chance.pick([3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 2 + chance.below(MOST_COLOURS - 1)]);
  return stateOf(
    Array.from({ length: width * height }, () => chance.below(colours)),
    width,
  );
}
