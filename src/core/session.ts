import { checkGame, checkText, wrongArgument } from './arguments.ts';
import { isClockMove } from './clock.ts';
import { coreError } from './core-errors.ts';
import { TileboxError, unlessRefused } from './errors.ts';
import { advance, type Game, type GameEvent, readBoard, type Status, type Step, writeBoard } from './game.ts';
import type { CommonState } from './level.ts';
import { replay } from './replay.ts';

/** A game in progress, as plain JSON. */
export interface Save {
  /** The version of this format. */
  readonly version: 1;
  /** The game's id. */
  readonly game: string;
  /** Board text of the start. */
  readonly board: string;
  /** The moves played. */
  readonly moves: readonly string[];
  /** The moves that redo would play, next first. */
  readonly undone: readonly string[];
  /** Board text of the current position. It opens even if a corrected rule makes the moves replay differently. */
  readonly position: string;
}

/** Only every so many positions are kept; the others are replayed from them, so long games stay small. */
const CHECKPOINT_GAP = 32;

/** One game with its history: play, undo, redo, restart and save. */
export class Session<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  /** Canonical board text of the start. */
  readonly board: string;
  #line: string[] = [];
  #played = 0;
  #state: State;
  readonly #checkpoints: State[];

  /** Starts a game from board text. */
  constructor(
    /** The rules in use. */
    readonly game: Game<State, Event>,
    board: string,
  ) {
    this.#state = readBoard(game, board);
    this.#checkpoints = [this.#state];
    this.board = writeBoard(game, this.#state);
  }

  /**
   * Reopens a save. If its moves no longer lead to its position, it opens at that position without them.
   * Of the undone moves, it keeps those before the first that is no longer legal.
   */
  static restore<State extends CommonState, Event extends GameEvent>(
    game: Game<State, Event>,
    save: Save,
  ): Session<State, Event> {
    checkGame(game);
    const isText = (value: unknown): boolean => typeof value === 'string';
    const isWhole =
      save?.version === 1 &&
      save.game === game.id &&
      [save.moves, save.undone].every((list) => Array.isArray(list) && list.every(isText)) &&
      [save.board, save.position].every(isText);
    if (!isWhole) throw coreError('save.unreadable', { game: game.id });
    const atPosition = new Session(game, save.position);
    try {
      const session = new Session(game, save.board);
      for (const move of save.moves) session.#advance(move);
      if (session.position !== atPosition.board) return atPosition;
      session.#keepForRedo(save.undone);
      return session;
    } catch (error) {
      if (error instanceof TileboxError) return atPosition;
      throw error;
    }
  }

  /** The current position. */
  get state(): State {
    return this.#state;
  }

  /** Board text of the current position. */
  get position(): string {
    return writeBoard(this.game, this.#state);
  }

  /** Whether the game goes on. */
  get status(): Status {
    return this.game.status(this.#state);
  }

  /** Points so far. */
  get score(): number {
    return this.#state.score;
  }

  /** The moves played, with clock moves. */
  get moves(): string[] {
    return this.#line.slice(0, this.#played);
  }

  /** Whether there is a move to take back. */
  get canUndo(): boolean {
    return this.#lastTurn() >= 0;
  }

  /** Whether there is a move to play again. */
  get canRedo(): boolean {
    return this.#nextTurn() >= 0;
  }

  /** One entry for each different move. */
  legalMoves(): string[] {
    return this.game.legalMoves(this.#state);
  }

  /**
   * Plays a move. An illegal one throws a `TileboxError` and changes nothing. It forgets the undone moves, unless it is
   * a clock move: that keeps as many as there is still time for.
   */
  play(move: string): Step<State, Event> {
    checkText('the move', move);
    const step = this.game.apply(this.#state, move);
    const undone = this.#record(move, step.state);
    if (isClockMove(move)) this.#keepForRedo(undone);
    return step;
  }

  /** Takes back the last move and the time that has passed since. Returns whether there was one. */
  undo(): boolean {
    const turn = this.#lastTurn();
    if (turn >= 0) this.goTo(turn);
    return turn >= 0;
  }

  /** Plays the last undone move again. Returns whether there was one. */
  redo(): boolean {
    const turn = this.#nextTurn();
    if (turn >= 0) this.goTo(turn + 1);
    return turn >= 0;
  }

  /** Goes back to the start. The moves can be redone. */
  restart(): void {
    this.goTo(0);
  }

  /** Goes to the position after `count` moves, played or undone. */
  goTo(count: number): void {
    this.#state = this.stateAfter(count);
    this.#played = count;
  }

  /** The position after `count` moves, played or undone. */
  stateAfter(count: number): State {
    if (!Number.isInteger(count) || count < 0 || count > this.#line.length) {
      throw wrongArgument('the count of moves', `from 0 to ${this.#line.length}`, count);
    }
    const checkpoint = Math.floor(count / CHECKPOINT_GAP);
    return replay(this.game, this.#checkpoints[checkpoint], this.#line.slice(checkpoint * CHECKPOINT_GAP, count));
  }

  /** Everything needed to go on later. */
  save(): Save {
    const { board, moves, position } = this;
    return { version: 1, game: this.game.id, board, moves, undone: this.#line.slice(this.#played), position };
  }

  /** Notes a move and the position after it, and gives the undone moves that it displaces. */
  #record(move: string, state: State): string[] {
    const undone = this.#line.splice(this.#played);
    this.#checkpoints.length = Math.floor(this.#played / CHECKPOINT_GAP) + 1;
    this.#played = this.#line.push(move);
    this.#state = state;
    if (this.#played % CHECKPOINT_GAP === 0) this.#checkpoints.push(state);
    return undone;
  }

  #advance(move: string): string[] {
    return this.#record(move, advance(this.game, this.#state, move));
  }

  /** Makes these the undone moves, as far as they are legal. */
  #keepForRedo(moves: readonly string[]): void {
    const [played, state] = [this.#played, this.#state];
    moves.every((move) => unlessRefused(() => this.#advance(move)));
    [this.#played, this.#state] = [played, state];
  }

  #lastTurn(): number {
    return this.#line.findLastIndex((move, index) => index < this.#played && !isClockMove(move));
  }

  #nextTurn(): number {
    return this.#line.findIndex((move, index) => index >= this.#played && !isClockMove(move));
  }
}
