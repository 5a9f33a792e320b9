import { hashText } from '../../../core/chance.ts';
import { winningTail } from '../../../core/hint.ts';
import { type Search, type SearchContext, shareOf, within } from '../../../core/search.ts';
import type { Hint, HintOptions, Note, Solution } from '../../../core/solver.ts';
import { isWon } from '../engine/board.ts';
import { trialBoard, visibleState } from '../engine/copy.ts';
import { whileBudget } from '../engine/pace.ts';
import { beginSwap } from '../engine/play.ts';
import { findSwaps } from '../engine/swaps.ts';
import { match3 } from '../index.ts';
import { boosterOf } from '../moves.ts';
import { status, writeSwap } from '../rules.ts';
import type { Match3State } from '../state.ts';
import { beamSearch } from './beam.ts';
import { byWorth, type Candidate, Lookahead } from './lookahead.ts';
import { hasChance, whatItSurelyDoes } from './sure.ts';

/** Each round keeps so many of the best moves, and imagines so many refills for each. */
const ROUNDS = [
  { keep: 16, samples: 6 },
  { keep: 6, samples: 14 },
  { keep: 3, samples: 28 },
];

/** The kind of thing that a move does. */
function describe(state: Match3State, move: string): Note {
  const { params } = whatItSurelyDoes(state, move);
  const kind = params.made ?? (params.fired || params.first ? 'blast' : 'line');
  return { code: `match3.hint.${kind}` };
}

/** Whether the swap wins in its first wave, and so whatever enters after it. */
function winsAtOnce(state: Match3State, swap: number): boolean {
  const board = trialBoard(state, true);
  beginSwap(board, swap);
  return isWon(board);
}

/**
 * Advises a move from what the player sees: it drops the seed and the script first. It follows the line that was dealt
 * with the board only where nothing is left to chance, since that line was found by knowing the refills.
 */
export function* findHint(position: Match3State, { dealt, goal }: HintOptions, context: SearchContext): Search<Hint> {
  const isSure = !hasChance(position);
  const tail = goal === 'score' || !isSure ? undefined : winningTail(match3, position, dealt);
  if (tail && !tail.some(boosterOf)) return { kind: 'winning', moves: tail };
  const state = visibleState(position);
  if (status(state) !== 'playing') return { kind: status(state) === 'won' ? 'winning' : 'lost', moves: [] };
  const board = trialBoard(state, true);
  if (isSure) {
    // No chance is left, so there is nothing to hide and the whole game can be searched.
    const aim = state.goals.length > 0 ? 'clear' : 'score';
    const { result, moves } = yield* within<Solution, Hint>(beamSearch(state, aim, shareOf(context, 0.7)));
    if (result === 'unsolvable') return { kind: 'lost', moves: [] };
    if (moves.length > 0) return { kind: result === 'solved' ? 'winning' : 'guess', moves };
  }

  const lookahead = new Lookahead(state);
  let candidates: Candidate[] = [];
  findSwaps(board);
  yield* whileBudget(lookahead.weigh(board, candidates), context);
  const advise = (swap: number, kind: Hint['kind'] = 'guess'): Hint => {
    const move = writeSwap(board, swap);
    return { kind, moves: [move], note: describe(state, move) };
  };
  const sure = candidates.sort(byWorth).find(({ swap }, rank) => rank < ROUNDS[0].keep && winsAtOnce(state, swap));
  if (sure) return advise(sure.swap, 'winning');

  const seed = hashText(state.cells.join(' '));
  // On the last move there is no next one to prepare.
  for (const { keep, samples } of state.movesLeft === 1 ? [] : ROUNDS) {
    candidates = candidates.sort(byWorth).slice(0, keep);
    for (let sample = 0; sample < samples && context.spent() < 1; sample++) {
      const worths: number[] = [];
      for (const { swap } of candidates) {
        const worth = yield* whileBudget(lookahead.sample(board, swap, seed + keep * 100 + sample), context);
        if (worth === undefined) return advise(candidates.sort(byWorth)[0].swap);
        worths.push(worth);
      }
      candidates = candidates.map(({ swap, worth }, i) => ({ swap, worth: worth + worths[i] }));
    }
  }
  return advise(candidates.sort(byWorth)[0].swap);
}
