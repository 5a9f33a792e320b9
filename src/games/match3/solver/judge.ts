import { readPair } from '../../../core/grid.ts';
import type { Judge } from '../../../core/judge.ts';
import { nameCells, type Reason } from '../../../core/reason.ts';
import type { Hint } from '../../../core/solver.ts';
import { COLOUR_LETTERS } from '../engine/pieces.ts';
import type { Match3State } from '../state.ts';
import { parseTile } from '../tile.ts';
import { estimate } from './estimate.ts';
import { hasChance, reason, whatItSurelyDoes } from './sure.ts';

/** Without new sweets, a goal may want more of a colour than there is. */
function tooFew(state: Match3State): Reason | undefined {
  const tiles = state.cells.map((cell) => parseTile(cell, state.rules));
  for (const { target: colour, left: wanted } of state.rules.refill ? [] : state.goals) {
    const own = tiles.flatMap((tile, index) => (tile.kind === 'sweet' && tile.colour === colour ? index : []));
    if (COLOUR_LETTERS.some((letter) => letter === colour) && own.length < wanted) {
      return reason('match3.too-few', nameCells(state, own), { colour, wanted, count: own.length });
    }
  }
  return undefined;
}

/** The cells within one step of a swap. */
function cellsAround(state: Match3State, move: string): string[] {
  const pair = readPair(state, move);
  const isNear = (index: number): boolean =>
    state.cells[index] !== '_' &&
    pair.some(
      ({ x, y }) => Math.abs(x - (index % state.width)) < 2 && Math.abs(y - Math.floor(index / state.width)) < 2,
    );
  return nameCells(state, [...state.cells.keys()].filter(isNear));
}

export const judge: Judge<Match3State> = {
  measure: (_state, goal) => (goal === 'clear' ? 'chance' : 'points'),
  hasChance,
  estimate,
  *whyLost(state) {
    yield;
    return tooFew(state);
  },
  whyCostly: ({ state, grade }) => whatItSurelyDoes(state, grade.best),
  *explain(state, hint): Generator<undefined, Hint, void> {
    yield;
    return { ...hint, reason: whatItSurelyDoes(state, hint.moves[0]), look: cellsAround(state, hint.moves[0]) };
  },
};
