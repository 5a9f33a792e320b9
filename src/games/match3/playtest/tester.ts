import { createChance } from '../../../core/chance.ts';
import { coreError } from '../../../core/core-errors.ts';
import { writeBoard } from '../../../core/game.ts';
import type { Level } from '../../../core/level.ts';
import { type Board, isWon, loadBoard } from '../engine/board.ts';
import { copyPosition, type Position, setPosition } from '../engine/copy.ts';
import { offerSwaps, play } from '../engine/play.ts';
import { match3 } from '../index.ts';
import { freshState, openBoard, readSetup } from '../level.ts';
import { writeSwap } from '../rules.ts';
import type { Match3State } from '../state.ts';
import { BOT_NAMES, type Bot, type Chooser, chooserFor } from './bots.ts';
import type { BotName, PlaytestReport, PlaytestRun } from './report.ts';
import { count } from './statistics.ts';
import type { Tally } from './tally.ts';

/** How to playtest a level. */
export interface PlaytestOptions {
  /** How many games to play. By default 1,000. */
  readonly runs?: number;
  /** Who plays. By default `greedy`. */
  readonly bot?: BotName | Bot;
  /** The same seed gives the same report. By default `0`; the level's own seed is not used. */
  readonly seed?: string | number;
  /** A win rate, above 0 and up to 1, to recommend a move limit for. Lost runs are then played on, up to the cap. */
  readonly target?: number;
  /** The most moves of a run on a level without a move limit. By default 200. */
  readonly cap?: number;
  /** Seconds that the bot takes for a move on a level with a clock. By default 2. */
  readonly pace?: number;
}

export const DEFAULTS = { runs: 1000, bot: 'greedy', seed: 0, cap: 200, pace: 2 } as const;

/** Cells played over between two yields. */
const SLICE = { random: 40_000, greedy: 4000, search: 1, custom: 4000 };

export const runSeed = (seed: string | number, run: number): string => `${seed}-${run}`;

function checkOptions({ runs, bot, cap, pace, target }: Tester['options']): void {
  if (typeof bot !== 'function' && !BOT_NAMES.includes(bot)) {
    throw coreError('setting.bad-choice', { found: String(bot), expected: BOT_NAMES.join(', ') });
  }
  for (const [name, value] of Object.entries({ runs, cap })) {
    if (!(Number.isSafeInteger(value) && value > 0)) throw new RangeError(`${name} must be a whole number above 0.`);
  }
  if (!(pace > 0)) throw new RangeError('pace must be above 0.');
  if (target !== undefined && !(target > 0 && target <= 1)) throw new RangeError('target must be above 0 and up to 1.');
}

/** Plays the runs of one level. A run depends on its number alone, so any thread can play it, and play it again. */
export class Tester {
  readonly options: Required<Omit<PlaytestOptions, 'target'>> & Pick<PlaytestOptions, 'target'>;
  readonly setup: Match3State;
  readonly bot: PlaytestReport['bot'];
  readonly moveLimit: number;
  readonly limitedBy: PlaytestReport['limitedBy'];
  /** How far a lost run is played on, to learn how many moves it would have needed. */
  readonly horizon: number;
  readonly #level: Level;
  readonly #board: Board;
  readonly #unopened: Position;
  readonly #choose: Chooser;
  #work = 0;

  constructor(level: Level, given: PlaytestOptions) {
    const { runs = DEFAULTS.runs, bot = DEFAULTS.bot, seed = DEFAULTS.seed, target } = given;
    const { cap = DEFAULTS.cap, pace = DEFAULTS.pace } = given;
    this.options = { runs, bot, seed, target, cap, pace };
    checkOptions(this.options);
    this.setup = readSetup(level);
    const { movesLeft, timeLeft = Infinity, goals } = this.setup;
    const inTime = Math.floor(timeLeft / 1000 / pace);
    this.moveLimit = Math.min(movesLeft ?? cap, inTime);
    this.limitedBy = this.moveLimit === movesLeft ? 'moves' : this.moveLimit === inTime ? 'time' : 'cap';
    this.horizon = target && goals.length > 0 ? Math.max(this.moveLimit, cap) : this.moveLimit;
    this.bot = typeof bot === 'function' ? 'custom' : bot;
    this.#level = level;
    this.#board = loadBoard(this.setup);
    this.#unopened = copyPosition(this.#board);
    this.#choose = chooserFor(bot, this.setup);
  }

  /** Draws the run's `?` cells and gives it its own refills. */
  #open(run: number): Board {
    const board = this.#board;
    setPosition(board, this.#unopened);
    board.chance = createChance(runSeed(this.options.seed, run));
    board.shuffles = 0;
    openBoard(board, this.#level);
    return board;
  }

  /** Plays until the game ends or for `most` moves, and returns how many it played. */
  *#playOn(most: number, choose: () => number): Generator<undefined, number, void> {
    const board = this.#board;
    let played = 0;
    for (; played < most && board.swapCount > 0 && !isWon(board); played++) {
      play(board, choose());
      this.#work += board.cells.length;
      if (this.#work < SLICE[this.bot]) continue;
      this.#work = 0;
      yield;
    }
    return played;
  }

  #botOf(run: number): () => number {
    const chance = createChance(`${this.options.seed} bot ${run}`);
    return () => this.#choose(this.#board, chance);
  }

  /** Plays a run and adds it to the tally, all at once at its end, so that one that is cut short leaves no trace. */
  *play(run: number, tally: Tally): Generator<undefined, void, void> {
    const board = this.#open(run);
    const choose = this.#botOf(run);
    const played = yield* this.#playOn(this.moveLimit, choose);
    const won = isWon(board);
    const { score, shuffles } = board;
    const stuck = !won && played < this.moveLimit;
    const lacks = board.goals.map((goal) => Math.max(board.left[goal], 0));
    let needed = played;
    if (!won && !stuck && this.horizon > played) {
      if (board.movesLeft === 0) {
        board.movesLeft = Infinity;
        offerSwaps(board);
      }
      board.movesLeft = Infinity;
      needed += yield* this.#playOn(this.horizon - played, choose);
    }

    const { totals } = tally;
    totals.runs++;
    totals.movesPlayed += played;
    totals.shuffles += shuffles;
    totals.stuck += Number(stuck);
    count(tally.scores, score);
    if (won) count(tally.winningScores, score);
    if (isWon(board)) count(tally.movesNeeded, needed);
    lacks.forEach((lack, goal) => {
      count(tally.missedRuns, goal, Math.sign(lack));
      count(tally.missedAmount, goal, lack);
    });
    tally.firstRuns[Number(!won)] ??= run;
  }

  /** Plays a run again, and writes it down. */
  record(run: number): PlaytestRun {
    const board = this.#open(run);
    const start = writeBoard(match3, freshState(board, this.setup));
    const choose = this.#botOf(run);
    const moves: string[] = [];
    const noteChoice = (): number => {
      const swap = choose();
      moves.push(writeSwap(board, swap));
      return swap;
    };
    Array.from(this.#playOn(this.moveLimit, noteChoice));
    return { run, won: isWon(board), score: board.score, board: start, moves };
  }
}
