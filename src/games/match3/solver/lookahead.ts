import { createChance } from '../../../core/chance.ts';
import { type Board, isWon } from '../engine/board.ts';
import { setPosition, trialBoard } from '../engine/copy.ts';
import { play, resolveSwap } from '../engine/play.ts';
import type { Match3State } from '../state.ts';
import { evaluate, WIN_WORTH } from './evaluate.ts';

/** A swap and what it seems to be worth. */
export interface Candidate {
  readonly swap: number;
  worth: number;
}

/** A win one move later counts for this much, beside `WIN_WORTH` for one now: likely, but it costs a move. */
const NEXT_WIN_WORTH = 40;

export const byWorth = (a: Candidate, b: Candidate): number => b.worth - a.worth;

/** Judges moves without knowing the refills to come. It copies only what is visible from the boards it is given. */
export class Lookahead {
  readonly #blind: Board;
  readonly #imagined: Board;

  constructor(state: Match3State) {
    this.#blind = trialBoard(state, true);
    this.#imagined = trialBoard(state, false);
  }

  /** The worth of a swap by the sweets that are on the board now. */
  judge(board: Board, swap: number): number {
    setPosition(this.#blind, board);
    resolveSwap(this.#blind, swap);
    return evaluate(this.#blind);
  }

  /** The board's listed swaps, best first. Of equal ones the lowest comes first, as it stirs more sweets. */
  rank(board: Board): Candidate[] {
    const candidates: Candidate[] = [];
    for (let i = board.swapCount - 1; i >= 0; i--) {
      candidates.push({ swap: board.swaps[i], worth: this.judge(board, board.swaps[i]) });
    }
    return candidates.sort(byWorth);
  }

  /** The worth of a swap and the best one after it, with refills imagined from `seed`. Rivals share a seed. */
  sample(board: Board, swap: number, seed: number): number {
    const imagined = this.#imagined;
    setPosition(imagined, board);
    // Advice does not depend on the move limit, so one long run tells how every shorter limit would have gone.
    imagined.movesLeft = Infinity;
    imagined.chance = createChance(seed);
    play(imagined, swap);
    if (isWon(imagined)) return WIN_WORTH;
    const now = evaluate(imagined);
    let best = imagined.swapCount > 0 ? -Infinity : now - NEXT_WIN_WORTH;
    for (let i = 0; i < imagined.swapCount; i++) best = Math.max(best, this.judge(imagined, imagined.swaps[i]));
    return best === WIN_WORTH ? Math.max(now, 0) + NEXT_WIN_WORTH : best;
  }
}
