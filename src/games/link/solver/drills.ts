import type { Chance } from '../../../core/chance.ts';
import { advance } from '../../../core/game.ts';
import { indexOf, readPair, type Size } from '../../../core/grid.ts';
import type { Drills } from '../../../core/judge.ts';
import { link } from '../index.ts';
import { isShuffle } from '../rules.ts';
import { FACES, type LinkState } from '../state.ts';

const SIZES = ['4x3', '4x3', '4x4', '4x4', '5x4', '5x4', '6x4', '6x5', '6x5', '6x6'];

/** Random cells with two kinds crosswise in a square, where they hold each other until a third tile comes for one. */
function crossedCells({ width, height }: Size, chance: Chance): string[] {
  const [first, second, ...others] = chance.shuffle(Array.from({ length: FACES }, (_, face) => String(face + 1)));
  const corner = chance.below(height - 1) * width + chance.below(width - 1);
  const square = new Map([0, 1, width, width + 1].map((step, place) => [corner + step, place % 3 ? second : first]));
  const rest = Array.from({ length: width * height - 6 }, (_, tile) => others[tile >> 2]);
  const bag = chance.shuffle([first, first, ...rest]);
  return Array.from({ length: width * height }, (_, at) => square.get(at) ?? bag.pop() ?? '.');
}

/** A position after every pair that is the last of its kind, which is always safe and so no test. */
function withoutLastPairs(state: LinkState): LinkState {
  const isLast = (move: string): boolean => {
    const kind = state.cells[indexOf(state, readPair(state, move)[0])];
    return state.cells.filter((cell) => cell === kind).length === 2;
  };
  const move = link.legalMoves(state).find((each) => !isShuffle(each) && isLast(each));
  return move ? withoutLastPairs({ ...advance(link, state, move), score: 0 }) : state;
}

/** Small boards with four tiles of a kind, on which the nearest pair buries others. */
export const drills: Drills<LinkState> = {
  deal(level, chance) {
    const [width, height] = SIZES[level - 1].split('x').map(Number);
    const size = { width, height };
    return withoutLastPairs(link.start({ ...size, cells: crossedCells(size, chance), settings: [] }));
  },
  appeal(state, move) {
    const [a, b] = readPair(state, move);
    return -Math.abs(a.x - b.x) - Math.abs(a.y - b.y);
  },
};
