import { isClockMove } from './clock.ts';
import { advance, writeBoard } from './game.ts';
import type { CommonState } from './level.ts';
import type { Positions } from './played.ts';
import { tryReplay } from './replay.ts';
import { type SearchContext, shareOf, silently } from './search.ts';
import type { Solver } from './solver.ts';

type Work<Result = void> = Generator<undefined, Result, void>;

/** What a line is worth: 1 for a `win`, its final score in `points`, or in `moves` minus the length of the whole game. */
export type Worth = 'win' | 'points' | 'moves';

/** A line that follows the played game as far as position `from`, and then goes on with `moves`. */
interface Branch {
  readonly from: number;
  readonly moves: readonly string[];
}

/**
 * For each position of a played game, bounds on the worth of its best line. The lower bound is a line that was checked
 * through the rules, and the upper one a proof; no line is -Infinity. Neighbours share what is found: a line serves every position before its
 * own, and often those after it, and a proof holds for every later one. A reviving move is a barrier to both.
 */
export class Prospects<State extends CommonState> {
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** How often each position has been searched. */
  readonly searches: Uint16Array;
  readonly #branches: (Branch | undefined)[] = [];
  readonly #solver: Solver<State>;

  constructor(
    solver: Solver<State>,
    readonly positions: Positions<State>,
    readonly worth: Worth,
  ) {
    this.#solver = solver;
    const length = positions.turns.length + 1;
    this.low = new Float64Array(length).fill(-Infinity);
    this.high = new Float64Array(length).fill(worth === 'win' ? 1 : Infinity);
    this.searches = new Uint16Array(length);
  }

  isSettled(position: number): boolean {
    return this.low[position] >= this.high[position];
  }

  /** Whether it is proved that a turn threw away a win. */
  losesWin(turn: number): boolean {
    return this.low[turn] > -Infinity && this.high[turn + 1] === -Infinity;
  }

  /** The best line known from a position. */
  lineAt(position: number): string[] | undefined {
    const branch = this.#branches[position];
    return branch && [...this.positions.turns.slice(position, branch.from).map(({ move }) => move), ...branch.moves];
  }

  /** Searches one position, with a share of the budget that is left. The rules alone decide one at which the game has ended. */
  *search(position: number, context: SearchContext, share: number): Work {
    const solver = this.#solver;
    const state = this.positions.stateAt(position);
    this.searches[position]++;
    const goal = this.worth === 'points' ? 'score' : 'clear';
    const { result, moves, optimal } =
      solver.game.status(state) === 'playing'
        ? yield* silently(solver.solve(state, { goal }, shareOf(context, share)))
        : { result: 'ended', moves: [], optimal: true };
    if (result === 'unsolvable') return this.cap(position, -Infinity);
    const isKept = yield* this.offer(position, moves, context);
    if (optimal && (isKept || result === 'ended')) this.cap(position, this.low[position]);
  }

  /** It is proved that no line from a position is worth more than this. */
  cap(position: number, most: number): void {
    const { turns } = this.positions;
    for (let at = position; at < this.high.length && this.high[at] > most; at++) {
      this.high[at] = most;
      if (turns[at]?.revives) break;
    }
  }

  /** Takes a line from a position, and gives whether it is a whole game of the kind that is sought. */
  *offer(position: number, line: readonly string[], context: SearchContext): Work<boolean> {
    const { turns } = this.positions;
    let state = this.positions.stateAt(position);
    let found = this.#measure(position, state, line);
    if (!found) return false;
    for (let at = position; found && found.worth > this.low[at]; at++) {
      this.#keep({ from: at, moves: found.moves }, found.worth);
      const turn = turns[at];
      if (!turn || isClockMove(turn.move)) break;
      const next = advance(this.#solver.game, state, turn.move);
      if (this.#leadsTo(state, found.moves[0], next)) found = { ...found, moves: found.moves.slice(1) };
      else if (context.spent() >= 1) break;
      else found = this.#carry(at, state, next, found.moves);
      state = next;
      yield;
    }
    return true;
  }

  #keep(branch: Branch, worth: number): void {
    for (let at = branch.from; at >= 0 && this.low[at] < worth; at--) {
      this.low[at] = worth;
      this.#branches[at] = branch;
      if (this.positions.turns[at - 1]?.revives) break;
    }
  }

  /** One move may be spelled in several ways, so positions are compared. */
  #leadsTo(state: State, move: string | undefined, next: State): boolean {
    const { game } = this.#solver;
    const reached = move !== undefined && tryReplay(game, state, [move]);
    return reached ? writeBoard(game, reached) === writeBoard(game, next) : false;
  }

  /** The better of the line without the move that was played, and what the game's judge makes of it. */
  #carry(turn: number, state: State, next: State, line: readonly string[]): Measured | undefined {
    const { move } = this.positions.turns[turn];
    const place = line.indexOf(move);
    const lines = [place < 0 ? line : line.toSpliced(place, 1), this.#solver.judge?.carry?.(state, move, line)];
    return lines
      .flatMap((moves) => (moves && this.#measure(turn + 1, next, moves)) ?? [])
      .sort((a, b) => b.worth - a.worth)[0];
  }

  /** A line as far as the game's end. One with a reviving move does not count: it shows nothing about the position. */
  #measure(position: number, start: State, line: readonly string[]): Measured | undefined {
    const solver = this.#solver;
    let state = start;
    let played = 0;
    for (; played < line.length && solver.game.status(state) === 'playing'; played++) {
      const next: State | undefined = tryReplay(solver.game, state, [line[played]]);
      if (!next || solver.revives?.(state, line[played])) return undefined;
      state = next;
    }
    const status = solver.game.status(state);
    if (status === 'playing' || (status === 'over' && this.worth !== 'points')) return undefined;
    const worth = { win: 1, points: state.score, moves: -position - played }[this.worth];
    return { worth, moves: line.slice(0, played) };
  }
}

interface Measured {
  readonly worth: number;
  readonly moves: readonly string[];
}
