import { checkObject, checkSeed, wrongArgument } from '../../../core/arguments.ts';
import { createChance } from '../../../core/chance.ts';
import { coreError } from '../../../core/core-errors.ts';
import { writeBoard } from '../../../core/game.ts';
import type { Level } from '../../../core/level.ts';
import { type Board, isWon } from '../engine/board.ts';
import { copyPosition, type Position, setPosition } from '../engine/copy.ts';
import { loadBoard, saveBoard } from '../engine/load.ts';
import { finish, Pace, type Work } from '../engine/pace.ts';
import { addMoves, beginSwap, EXTRA_MOVES, playOn } from '../engine/play.ts';
import { match3 } from '../index.ts';
import { openBoard, refuseWon } from '../level.ts';
import { BOOSTERS } from '../moves.ts';
import { writeSwap } from '../rules.ts';
import { readSetup } from '../setup.ts';
import { Lookahead } from '../solver/lookahead.ts';
import type { Match3Booster, Match3Goal, Match3State } from '../state.ts';
import { useBooster } from './boosters.ts';
import { BOT_FORMS, type Bot, type Chooser, chooserFor, isBuiltInBot } from './bots.ts';
import type { BotName, PlaytestReport, PlaytestRun, SkillBot } from './report.ts';
import { count } from './statistics.ts';
import type { Tally } from './tally.ts';

/** How to playtest a level. */
export interface PlaytestOptions {
  /** How many games to play. By default 1,000. */
  readonly runs?: number;
  /** Who plays. By default `greedy`. */
  readonly bot?: BotName | SkillBot | Bot;
  /** The same seed gives the same report. By default `0`; the level's own seed is not used. */
  readonly seed?: string | number;
  /** A win rate, above 0 and up to 1, to recommend a move limit for. Lost runs are then played on, up to the cap. */
  readonly target?: number;
  /** The most moves of a run on a level without a move limit. By default 200. */
  readonly cap?: number;
  /** Seconds that the bot takes for a move on a level with a clock. By default 2. */
  readonly pace?: number;
  /** Whether to find out what one of each booster adds, by trying it on every lost run. */
  readonly boosters?: boolean;
  /** Whether each run also draws the colours of typed sweets afresh, as if they were `?`. */
  readonly redraw?: boolean;
}

export const DEFAULTS = { runs: 1000, bot: 'greedy', seed: 0, cap: 200, pace: 2 } as const;

/** The share of each goal that a near miss may lack. */
const NEAR = 0.1;

type Choose = () => ReturnType<Chooser>;

export const runSeed = (seed: string | number, run: number): string => `${seed}-${run}`;

function checkOptions({ runs, seed, bot, cap, pace, target }: Tester['options']): void {
  if (typeof bot !== 'function' && !isBuiltInBot(bot)) {
    throw coreError('setting.bad-choice', { found: String(bot), expected: BOT_FORMS });
  }
  for (const [name, value] of Object.entries({ runs, cap })) {
    if (!(Number.isSafeInteger(value) && value > 0)) throw wrongArgument(name, 'a whole number above 0', value);
  }
  checkSeed(seed);
  if (!(pace > 0)) throw wrongArgument('pace', 'above 0', pace);
  if (target !== undefined && !(target > 0 && target <= 1))
    throw wrongArgument('target', 'above 0 and up to 1', target);
}

const withSweetsUndrawn = (level: Level): Level => ({
  ...level,
  cells: level.cells.map((cell) => cell.replace(/^[yprbgk](?![a-z])/, '?')),
});

/** Plays the runs of one level. A run depends on its number alone, so any thread can play it, and play it again. */
export class Tester {
  readonly options: Required<Omit<PlaytestOptions, 'target'>> & Pick<PlaytestOptions, 'target'>;
  readonly level: Level;
  readonly setup: Match3State;
  /** The goals, with what each wants at the start. */
  readonly goals: readonly Match3Goal[];
  readonly bot: PlaytestReport['bot'];
  readonly moveLimit: number;
  readonly limitedBy: PlaytestReport['limitedBy'];
  /** How far a lost run is played on, to learn how many moves it would have needed. */
  readonly #horizon: number;
  readonly #board: Board;
  readonly #unopened: Position;
  readonly #choose: Chooser;
  readonly #pace = new Pace();
  #lookahead: Lookahead | undefined;

  constructor(level: Level, given: PlaytestOptions) {
    checkObject('the options', given);
    const { runs = DEFAULTS.runs, bot = DEFAULTS.bot, seed = DEFAULTS.seed, target } = given;
    const { cap = DEFAULTS.cap, pace = DEFAULTS.pace, boosters = false, redraw = false } = given;
    this.options = { runs, bot, seed, target, cap, pace, boosters, redraw };
    checkOptions(this.options);
    this.level = level;
    this.setup = readSetup(redraw ? withSweetsUndrawn(level) : level);
    const { movesLeft, timeLeft = Infinity, goals } = this.setup;
    const inTime = Math.floor(timeLeft / 1000 / pace);
    this.moveLimit = Math.min(movesLeft ?? cap, inTime);
    this.limitedBy = this.moveLimit === movesLeft ? 'moves' : this.moveLimit === inTime ? 'time' : 'cap';
    const extra = boosters && this.limitedBy === 'moves' ? EXTRA_MOVES : 0;
    this.#horizon = goals.length > 0 ? Math.max(this.moveLimit + extra, target ? cap : 0) : this.moveLimit;
    this.bot = typeof bot === 'function' ? 'custom' : bot;
    this.#board = loadBoard(this.setup);
    const unopened = saveBoard(this.#board, this.setup);
    refuseWon(unopened);
    this.goals = unopened.goals;
    this.#unopened = copyPosition(this.#board);
    this.#choose = chooserFor(bot, this.setup);
  }

  /** Draws the run's `?` cells and gives it its own refills. */
  #open(run: number): Board {
    const board = this.#board;
    setPosition(board, this.#unopened);
    board.chance = createChance(runSeed(this.options.seed, run));
    board.shuffles = 0;
    openBoard(board, this.level);
    return board;
  }

  /** Plays until the game ends or `line`, to which it adds its swaps, has `most` of them. */
  *#playOn(line: number[], most: number, choose: Choose): Work {
    const board = this.#board;
    while (line.length < most && board.swapCount > 0 && !isWon(board)) {
      const choice = choose();
      const swap = typeof choice === 'number' ? choice : yield* choice;
      line.push(swap);
      beginSwap(board, swap);
      do if (this.#pace.isDue(board)) yield;
      while (playOn(board));
    }
  }

  #botOf(run: number | string): Choose {
    const chance = createChance(`${this.options.seed} bot ${run}`);
    return () => this.#choose(this.#board, chance);
  }

  /** The boosters that win a run if they are used just before its last move, which `position` and `seed` precede. */
  *#rescuers(run: number, position: Position, seed: string): Work<Match3Booster[]> {
    const board = this.#board;
    const winners: Match3Booster[] = [];
    this.#lookahead ??= new Lookahead(this.setup);
    for (const booster of ['hammer', 'swap', 'shuffle'] as const) {
      setPosition(board, position);
      board.chance = createChance(seed);
      if (!(yield* useBooster(board, booster, this.#lookahead))) continue;
      yield* this.#playOn([], 1, this.#botOf(`${run} ${booster}`));
      if (isWon(board)) winners.push(booster);
    }
    return winners;
  }

  /** Plays a run and adds it to the tally, all at once at its end, so that one that is cut short leaves no trace. */
  *play(run: number, tally: Tally): Work {
    const board = this.#open(run);
    const choose = this.#botOf(run);
    const line: number[] = [];
    let beforeLast: [Position, string] | undefined;
    if (this.options.boosters && board.goals.length > 0 && this.moveLimit > 0) {
      yield* this.#playOn(line, this.moveLimit - 1, choose);
      beforeLast = [copyPosition(board), board.chance.seed()];
    }
    yield* this.#playOn(line, this.moveLimit, choose);
    const played = line.length;
    const won = isWon(board);
    const { score, shuffles } = board;
    const stuck = !won && played < this.moveLimit;
    const lacks = board.goals.map((goal) => Math.max(board.left[goal], 0));
    if (!won && !stuck && this.#horizon > played) {
      if (board.movesLeft === 0) addMoves(board, Infinity);
      board.movesLeft = Infinity;
      yield* this.#playOn(line, this.#horizon, choose);
    }
    const needed = isWon(board) ? line.length : Infinity;
    const rescuers = beforeLast && !won ? yield* this.#rescuers(run, ...beforeLast) : [];
    if (beforeLast && !won && needed <= played + EXTRA_MOVES) rescuers.push('extra');

    const { totals } = tally;
    totals.runs++;
    totals.movesPlayed += played;
    totals.shuffles += shuffles;
    totals.stuck += Number(stuck);
    if (!won && lacks.length > 0 && lacks.every((lack, goal) => lack <= Math.ceil(this.goals[goal].left * NEAR))) {
      totals.nearMisses++;
    }
    count(tally.scores, score);
    if (won) count(tally.winningScores, score);
    if (needed < Infinity) count(tally.movesNeeded, needed);
    lacks.forEach((lack, goal) => {
      count(tally.missedRuns, goal, Math.sign(lack));
      count(tally.missedAmount, goal, lack);
    });
    for (const booster of rescuers) count(tally.saved, BOOSTERS.indexOf(booster));
    tally.examples[Number(!won)] ??= this.#writeDown({ run, won, score }, line.slice(0, played));
  }

  #writeDown(result: Pick<PlaytestRun, 'run' | 'won' | 'score'>, line: readonly number[]): PlaytestRun {
    const board = this.#open(result.run);
    const moves = line.map((swap) => writeSwap(board, swap));
    return { ...result, board: writeBoard(match3, saveBoard(board, this.setup)), moves };
  }

  /** Plays a run by itself, and writes it down. */
  *recording(run: number): Work<PlaytestRun> {
    const board = this.#open(run);
    const line: number[] = [];
    yield* this.#playOn(line, this.moveLimit, this.#botOf(run));
    return this.#writeDown({ run, won: isWon(board), score: board.score }, line);
  }

  record(run: number): PlaytestRun {
    return finish(this.recording(run));
  }
}
