import { hashText } from '../../../core/chance.ts';
import { type Search, type SearchContext, shareOf, within } from '../../../core/search.ts';
import type { Hint, Note, Solution } from '../../../core/solver.ts';
import { CHOCOLATES, isWon } from '../engine/board.ts';
import { trialBoard, visibleState } from '../engine/copy.ts';
import { resolveSwap } from '../engine/play.ts';
import { apply, listSwaps, status, writeSwap } from '../rules.ts';
import type { Match3State } from '../state.ts';
import { beamSearch } from './beam.ts';
import { byWorth, type Candidate, Lookahead } from './lookahead.ts';

/** Each round keeps so many of the best moves, and imagines so many refills for each. */
const ROUNDS = [
  { keep: 16, samples: 6 },
  { keep: 6, samples: 14 },
  { keep: 3, samples: 28 },
];

/** What the first wave of a move does. Nothing that enters later has a part in that. */
function describe(state: Match3State, move: string): Note {
  const { events } = apply(visibleState(state), move);
  const end = events.findIndex(({ type }) => type === 'score');
  const firstWave = events.slice(0, end);
  const made = firstWave.find((event) => event.type === 'spawn')?.tile;
  if (made) return { code: `match3.hint.${made === '@' ? 'rainbow' : made.endsWith('*') ? 'bomb' : 'clearer'}` };
  return { code: `match3.hint.${firstWave.some(({ type }) => type === 'blast') ? 'blast' : 'line'}` };
}

/** Whether the swap wins in its first wave, and so whatever enters after it. */
function winsAtOnce(state: Match3State, swap: number): boolean {
  const board = trialBoard(state, true);
  resolveSwap(board, swap, 1);
  return isWon(board);
}

/** Advises a move from what the player sees. It drops the seed and the script first, and follows no earlier plan. */
export function* findHint(position: Match3State, context: SearchContext): Search<Hint> {
  const state = visibleState(position);
  if (status(state) !== 'playing') return { kind: status(state) === 'won' ? 'winning' : 'lost', moves: [] };
  const board = trialBoard(state, true);
  if (!board.refill && board.left[CHOCOLATES] === 0) {
    // No chance is left, so there is nothing to hide and the whole game can be searched.
    const goal = state.goals.length > 0 ? 'clear' : 'score';
    const { result, moves } = yield* within<Solution, Hint>(beamSearch(state, goal, shareOf(context, 0.7)));
    if (result === 'unsolvable') return { kind: 'lost', moves: [] };
    if (moves.length > 0) return { kind: result === 'solved' ? 'winning' : 'guess', moves };
  }

  const lookahead = new Lookahead(state);
  let candidates: Candidate[] = [];
  for (const swap of listSwaps(board).reverse()) {
    if (candidates.push({ swap, worth: lookahead.judge(board, swap) }) % 32 > 0) continue;
    yield;
    if (context.spent() >= 1) break;
  }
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
        worths.push(lookahead.sample(board, swap, seed + keep * 100 + sample));
        yield;
        if (context.spent() >= 1) return advise(candidates.sort(byWorth)[0].swap);
      }
      candidates = candidates.map(({ swap, worth }, i) => ({ swap, worth: worth + worths[i] }));
    }
  }
  return advise(candidates.sort(byWorth)[0].swap);
}
