import type { Chance } from '../../../core/chance.ts';
import type { Board } from '../engine/board.ts';
import { visibleState } from '../engine/copy.ts';
import { freshState } from '../level.ts';
import { listSwaps, readSwap, writeSwap } from '../rules.ts';
import { byWorth, Lookahead } from '../solver/lookahead.ts';
import type { Match3State } from '../state.ts';
import type { BotName } from './report.ts';

/** What a bot is shown on its turn. */
export interface BotTurn {
  /** The position, without scripted refills and with a seed that is not the game's: moves can be tried on it. */
  readonly state: Match3State;
  /** The moves to choose from; never empty. */
  readonly legalMoves: readonly string[];
  /** The bot's own chance, which keeps its runs repeatable. */
  readonly chance: Chance;
}

/** A bot of your own: it returns a legal move. */
export type Bot = (turn: BotTurn) => string;

/** Chooses one of the board's listed swaps. */
export type Chooser = (board: Board, chance: Chance) => number;

export const BOT_NAMES: readonly BotName[] = ['random', 'greedy', 'search'];

const SEARCH_CANDIDATES = 6;
const SEARCH_SAMPLES = 3;

export function chooserFor(bot: BotName | Bot, setup: Match3State): Chooser {
  if (bot === 'random') return (board, chance) => board.swaps[chance.below(board.swapCount)];
  if (typeof bot === 'function') {
    return (board, chance) => {
      const state = visibleState(freshState(board, setup), String(chance.below(2 ** 32)));
      const legalMoves = listSwaps(board).map((swap) => writeSwap(board, swap));
      return readSwap(board, String(bot({ state, legalMoves, chance })));
    };
  }
  const lookahead = new Lookahead(setup);
  if (bot === 'greedy') return (board) => lookahead.rank(board)[0].swap;
  return (board, chance) => {
    const candidates = lookahead.rank(board).slice(0, SEARCH_CANDIDATES);
    for (let sample = 0; sample < SEARCH_SAMPLES; sample++) {
      const seed = chance.below(2 ** 32);
      for (const candidate of candidates) candidate.worth += lookahead.sample(board, candidate.swap, seed);
    }
    return candidates.sort(byWorth)[0].swap;
  };
}
