import { createChance, hashText } from '../../../core/chance.ts';
import { isClockMove } from '../../../core/clock.ts';
import { freeMove, type Grade } from '../../../core/judge.ts';
import type { Goal } from '../../../core/solver.ts';
import { type Board, isWon } from '../engine/board.ts';
import { setPosition, trialBoard } from '../engine/copy.ts';
import { Pace, type Work } from '../engine/pace.ts';
import { beginSwap, playOn } from '../engine/play.ts';
import { findSwaps } from '../engine/swaps.ts';
import { boosterOf } from '../moves.ts';
import { readSwap, writeSwap } from '../rules.ts';
import type { Match3State } from '../state.ts';
import { WIN_WORTH } from './evaluate.ts';
import { byWorth, type Candidate, Lookahead } from './lookahead.ts';
import { whatItSurelyDoes } from './sure.ts';

/** The work of a full estimate, in cells looked over. It is counted, not timed, so that a grade is repeatable. */
const FULL_WORK = 9_000_000;
/** The part of that which picks the rival to the move played. The rest compares the two on fresh refills. */
const PICKING_SHARE = 0.4;
const [FEWEST_SAMPLES, MOST_SAMPLES] = [4, 500];
/** How many moves are tried as rivals, and how many near the end, where games are short. */
const [RIVALS, LATE_RIVALS] = [6, 24];
/** How long a player is taken to need for a move, against a clock. */
const MS_A_MOVE = 2500;
/** A game for points is followed for this many moves. */
const POINTS_HORIZON = 3;
/** A difference within this many standard errors is no cost, and one beyond the second may be a mistake. */
const [NOISE, SURE] = [1.5, 2.5];
/** A mistake costs at least this much chance, or this part of the points. */
const [CHANCE_SLIP, POINTS_SLIP] = [0.08, 0.25];

/** Plays a move on imagined refills, and the rest of the game as the greedy bot would. */
class Trials {
  /** The work done so far. */
  work = 0;
  readonly root: Board;
  readonly lookahead: Lookahead;
  readonly #board: Board;
  readonly #pace = new Pace();

  constructor(
    state: Match3State,
    readonly moves: number,
    readonly isForWin: boolean,
  ) {
    this.root = trialBoard(state, true);
    this.#board = trialBoard(state, false);
    this.lookahead = new Lookahead(state);
  }

  /** The points gained, or 1 for a win. A win close to the limit counts in part, which takes noise out of long games. */
  *play(first: number, seed: number): Work<number> {
    const board = this.#board;
    const blur = this.isForWin ? (this.moves - 1) / 8 : 0;
    setPosition(board, this.root);
    board.movesLeft = Infinity;
    board.chance = createChance(seed);
    for (let made = 1, swap = first; ; made++) {
      beginSwap(board, swap);
      do if (this.#pace.isDue(board)) yield;
      while (playOn(board));
      this.work += (board.swapCount + 8) * board.cells.length;
      const isOver = isWon(board) || board.swapCount === 0 || made >= this.moves + blur;
      if (isOver && !this.isForWin) return board.score - this.root.score;
      if (isOver)
        return Number(isWon(board)) * Math.min(1, Math.max(0, 0.5 + (this.moves + 0.5 - made) / (2 * blur + 1)));
      swap = (yield* this.lookahead.best(board)).swap;
    }
  }
}

/** Halves the field until one move is left. Rivals meet the same refills. */
function* pickRival(trials: Trials, field: readonly Candidate[], effort: number, seed: number): Work<number> {
  // The order so far decides only between moves that do equally well.
  let rivals = field.map(({ swap }, rank) => ({ swap, worth: -rank * 1e-6 }));
  const rounds = Math.ceil(Math.log2(rivals.length));
  for (let round = 1, sample = 0; rivals.length > 1; round++) {
    const share = (effort * PICKING_SHARE * round) / rounds;
    do {
      for (const rival of rivals) rival.worth += yield* trials.play(rival.swap, seed + sample);
    } while (++sample < MOST_SAMPLES * share && trials.work < FULL_WORK * share);
    rivals = rivals.sort(byWorth).slice(0, Math.ceil(rivals.length / 2));
  }
  return rivals[0].swap;
}

/** What a move cost, in the chance of winning or in points, judged only by what the player could see. */
export function* estimate(state: Match3State, move: string, goal: Goal, effort: number): Work<Grade> {
  const isForWin = goal === 'clear';
  const inTime = Math.ceil((state.timeLeft ?? Infinity) / MS_A_MOVE);
  const moves = Math.min(state.movesLeft ?? Infinity, inTime, isForWin ? Infinity : POINTS_HORIZON);
  // Without a limit, the win comes sooner or later.
  if (isClockMove(move) || boosterOf(move) || moves === Infinity) return freeMove(move, false);
  const trials = new Trials(state, moves, isForWin);
  const { root, lookahead } = trials;
  const played = readSwap(root, move);
  if (findSwaps(root) === 1) return freeMove(move);
  const own = lookahead.judge(root, played);
  if (isForWin && own === WIN_WORTH && whatItSurelyDoes(state, move).code === 'match3.wins') return freeMove(move);

  const seed = hashText(state.cells.join(' '));
  const field = (yield* lookahead.weigh(root)).sort(byWorth).slice(0, moves <= 2 ? LATE_RIVALS : RIVALS);
  const rival = yield* pickRival(trials, field, effort, seed);
  const best = writeSwap(root, rival);
  if (rival === played) return freeMove(move, false);
  let [count, total, sum, squares] = [0, 0, 0, 0];
  while (count < FEWEST_SAMPLES || (count < MOST_SAMPLES * effort && trials.work < FULL_WORK * effort)) {
    count++;
    const worth = yield* trials.play(rival, seed - count);
    const lead = worth - (yield* trials.play(played, seed - count));
    [total, sum, squares] = [total + worth, sum + lead, squares + lead * lead];
    if (squares === 0 && count >= MOST_SAMPLES / 8) break;
  }
  const mean = sum / count;
  const error = Math.sqrt(Math.max(0, squares / count - mean * mean) / (count - 1));
  const cost = isForWin ? Math.round(mean * 100) / 100 : Math.round(mean);
  if (cost <= 0 || mean <= NOISE * error) return freeMove(move, false);
  const mistake = mean > SURE * error && cost >= (isForWin ? CHANCE_SLIP : (POINTS_SLIP * total) / count);
  return { move, cost, exact: false, best, mistake, ...(mistake && { reason: whatItSurelyDoes(state, best) }) };
}
