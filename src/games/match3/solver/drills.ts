import type { Chance } from '../../../core/chance.ts';
import { advance, readBoard } from '../../../core/game.ts';
import type { Drills } from '../../../core/judge.ts';
import { match3 } from '../index.ts';
import type { Match3State } from '../state.ts';

/** The goal is what the best of so many random games collects. */
const GAMES = 30;
const ENDLESS_GOAL = 999;

function collectedAtRandom(start: Match3State, chance: Chance): number {
  let state = start;
  while (match3.status(state) === 'playing') state = advance(match3, state, chance.pick(match3.legalMoves(state)));
  return ENDLESS_GOAL - state.goals[0].left;
}

/** Boards without new sweets, so that all can be foreseen, on which the swap that collects the most falls short. */
export const drills: Drills<Match3State> = {
  deal(level, chance) {
    const side = level % 3 === 1 ? 5 : 6;
    const rules = { size: `${side}x${side}`, colours: 4, refill: 'none', moves: 2 + Math.floor((level - 1) / 4) };
    const seed = chance.seed();
    const toCollect = (colour: string, count: number): Match3State => {
      const settings = { ...rules, goal: `collect ${colour} ${count}` };
      return readBoard(match3, match3.deal({ preset: 'endless', settings, seed }).board);
    };
    const { cells } = toCollect('r', ENDLESS_GOAL);
    const countOf = (colour: string): number => cells.filter((cell) => cell === colour).length;
    const [colour] = [...new Set(cells)].sort((a, b) => countOf(b) - countOf(a));
    const start = toCollect(colour, ENDLESS_GOAL);
    return toCollect(colour, Math.max(1, ...Array.from({ length: GAMES }, () => collectedAtRandom(start, chance))));
  },
  appeal: (state, move) => -advance(match3, state, move).goals[0].left,
};
