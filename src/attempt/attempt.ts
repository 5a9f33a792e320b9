import { hashText } from '../core/chance.ts';
import { clockMove, isClockMove, turnsOf } from '../core/clock.ts';
import { advance, type GameEvent, type Status, type Step } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import { wins } from '../core/replay.ts';
import { Session } from '../core/session.ts';
import type { Goal, Hint, HintOptions, Solution } from '../core/solver.ts';
import type { Context } from './begin.ts';
import type { Standing } from './course.ts';
import { sessionAt } from './follow.ts';
import { markOf } from './histories.ts';
import { ahead, isSameLine, lastWinnable, nearest, withLine } from './lines.ts';
import { type AttemptRecord, type HelpReason, isLater, isUnderWay, linesOf, type Recorded } from './record.ts';
import type { Result } from './result.ts';
import { Stopwatch } from './stopwatch.ts';

/** A daily puzzle that was opened in time still counts for its date if the first move comes this long after midnight. */
const MIDNIGHT_GRACE_MS = 3 * 3_600_000;
const MOST_PAID_REMEMBERED = 100;
/** Storage is seldom more than a move behind. Further than this, its copy is kept as a branch if it parts from the line. */
const MOST_SEEN = 32;

/**
 * One try at one board. It changes only through the acts below, each of which leaves a new `record`; whether it was
 * helped, its result and its stars follow from what was done. While it is paused, no act reaches the board.
 */
export class Attempt<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  readonly context: Context<State, Event>;
  /** The position before any move. */
  readonly start: State;
  #record: AttemptRecord;
  #session: Session<State, Event>;
  readonly #stopwatch: Stopwatch;
  #isAttended = false;
  #seen: readonly string[];

  constructor(context: Context<State, Event>, record: AttemptRecord) {
    this.context = context;
    this.#session = Session.restore(context.game, record.save);
    this.#record = { ...record, save: this.#session.save(), ...this.#stuckness(record) };
    this.#seen = [markOf(record)];
    this.#stopwatch = new Stopwatch(context.clock);
    this.start = this.#session.stateAfter(0);
  }

  get record(): AttemptRecord {
    return this.#record;
  }

  /** The marks of the latest records that this one grew from. It may replace a stored copy only if that is one of them. */
  get seen(): readonly string[] {
    return this.#seen;
  }

  get state(): State {
    return this.#session.state;
  }

  get status(): Status {
    return this.#session.status;
  }

  /** The player's own moves, without the clock's. */
  get turns(): string[] {
    return turnsOf(this.#record.save.moves);
  }

  get isTimed(): boolean {
    return this.context.game.timeLeft?.(this.state) !== undefined;
  }

  /** Whether play time is passing. A countdown waits for the first move. */
  get isRunning(): boolean {
    const { paused, started } = this.#record;
    return this.#isAttended && !paused && this.status === 'playing' && !(this.isTimed && started === undefined);
  }

  /** The milliseconds on the clock at this instant, in a timed game. */
  get timeLeft(): number {
    return Math.max(0, (this.context.game.timeLeft?.(this.state) ?? 0) - this.#stopwatch.reading);
  }

  /** How many hints are left, where they are limited. */
  get hintsLeft(): number | undefined {
    const limit = this.context.course?.hintLimit;
    return limit === undefined ? undefined : Math.max(0, limit - this.#record.hints);
  }

  /** Whether a hint may be taken now. One that was paid for in this position is free ever after. */
  get mayTakeHint(): boolean {
    return this.#isOpen && (this.hintsLeft !== 0 || this.#record.paidAt.includes(this.#positionHash));
  }

  /** The lines that a search from this position should try first. */
  get knownLines(): Pick<HintOptions, 'plan' | 'dealt'> {
    const { plan } = this.#record;
    const others = linesOf(this.#record).filter(({ moves }) => !isSameLine(moves, plan));
    const dealt = nearest(others, this.turns);
    return { plan: ahead(plan, this.turns) ?? dealt, dealt };
  }

  /** How many turns lead to the last position known to be winnable, if one lies behind. */
  get lastWinnable(): number | undefined {
    return lastWinnable(linesOf(this.#record), this.turns);
  }

  /** What the par is measured in, where the board has one. */
  get parGoal(): Goal | undefined {
    return this.context.terms.par?.(this.start);
  }

  /** The solver's score, or the fewest moves known to win, once that has been searched for. */
  get par(): number | undefined {
    const { extra, origin, solution } = this.#record;
    // A level's stars are given against its own line.
    return this.parGoal === 'clear' && origin.kind === 'course' && solution ? solution.length : extra.par;
  }

  get standing(): Standing<State> {
    return { state: this.state, turns: this.turns, hints: this.#record.hints };
  }

  /** The stars of a course level that stands won. */
  get stars(): number | undefined {
    return this.status === 'won' ? this.context.course?.stars(this.standing) : undefined;
  }

  /** What it adds to the records as it stands. A game counts from the player's first move. */
  get result(): Result | undefined {
    const { origin, started, day, status, score, elapsed, helped, isCarriedOn } = this.#record;
    if (started === undefined || day === undefined || isCarriedOn) return undefined;
    const counted = { origin, at: started, day };
    if (isUnderWay(this.#record)) return counted;
    const outcome = { won: status === 'won', score, ms: elapsed, turns: this.turns.length };
    return { ...counted, [helped ? 'helped' : 'own']: outcome, finest: { ...outcome, helped } };
  }

  /** Says whether the player has the board before them. Time passes only then. Gives the step if it ran out. */
  attend(isAttended: boolean): Step<State, Event> | undefined {
    this.#isAttended = isAttended;
    this.#stopwatch.run(this.isRunning);
    return isAttended ? undefined : this.passTime();
  }

  /** Pauses or resumes. Gives the step if time ran out first. */
  pause(paused: boolean): Step<State, Event> | undefined {
    const end = this.passTime();
    if (this.status === 'playing') this.#change({ paused });
    return end;
  }

  /** Writes down the time that has passed. Gives the step if it ran out. */
  passTime(): Step<State, Event> | undefined {
    const left = this.context.game.timeLeft?.(this.state);
    const ms = Math.min(this.#stopwatch.take(), left ?? Number.POSITIVE_INFINITY);
    if (ms <= 0 || this.status !== 'playing') return undefined;
    const step = left === undefined ? undefined : this.#session.play(clockMove(ms));
    this.#change({ elapsed: this.#record.elapsed + ms, save: this.#session.save() });
    return this.status === 'playing' ? undefined : step;
  }

  /** Plays a move, and gives its step, or that of the clock if time ran out first. An illegal move throws. */
  play(move: string): Step<State, Event> | undefined {
    const { game, terms, clock } = this.context;
    if (this.#record.paused) return undefined;
    // Tried first, so that a refused move does not even put time on the clock.
    if (this.isTimed) advance(game, this.state, move);
    const end = this.passTime();
    if (end) return end;
    const before = this.state;
    const step = this.#session.play(move);
    const { started = clock.now(), day = this.#dayOf(started), sawSolver } = this.#record;
    this.#moved({ started, day }, sawSolver && 'solver', terms.moveIsHelp?.(before, move) && 'move');
    return step;
  }

  /** Each of these gives whether the position changed. */
  undo(): boolean {
    return this.#travel(this.#session.canUndo, () => this.#session.undo());
  }

  redo(): boolean {
    return this.#travel(this.#session.canRedo, () => this.#session.redo());
  }

  /** Goes back to the position after so many turns. The later ones can be redone. */
  goBack(turns: number): boolean {
    const places = this.#record.save.moves.flatMap((move, index) => (isClockMove(move) ? [] : index));
    return this.#travel(turns < places.length, () => this.#session.goTo(places[turns]));
  }

  /** The player is shown a hint for this position. One that advises no move costs nothing. */
  takeHint({ kind, moves }: Hint): void {
    if (!this.mayTakeHint) return;
    if (moves.length === 0) {
      if (kind === 'lost') this.#change({ wasWarned: true });
      return;
    }
    if (kind === 'winning') this.learnLine(moves);
    const { hints, paidAt } = this.#record;
    const paid = !paidAt.includes(this.#positionHash) && {
      hints: hints + 1,
      paidAt: [...paidAt.slice(1 - MOST_PAID_REMEMBERED), this.#positionHash],
    };
    this.#change({ plan: [...this.turns, ...moves], ...paid }, 'hint');
  }

  /** The last hint has more to say in this position, which is therefore paid for. */
  extendHint(): void {
    this.#change({ paidAt: [...this.#record.paidAt.slice(1 - MOST_PAID_REMEMBERED), this.#positionHash] });
  }

  /** The light is on in this position. It is help once it judges the player's own moves. */
  watchLight(): void {
    if (this.status === 'playing' && this.turns.length > 0 && !this.#record.help.includes('light')) {
      this.#change({}, 'light');
    }
  }

  /** The player sees the solver's line or verdict. That is help, though not for a result that was reached before. */
  seeSolver(): void {
    this.#change({ sawSolver: true }, this.status === 'playing' && 'solver');
  }

  /** A search found these moves to win from the position after `played`. The player has not seen them. */
  learnLine(moves: readonly string[], played: readonly string[] = this.turns): void {
    const { lines, extra } = this.#record;
    const line = { from: played.length, moves: [...played, ...turnsOf(moves)] };
    const isShorter = this.parGoal === 'clear' && line.moves.length < (extra.par ?? 0);
    this.#change({ lines: withLine(lines, line), ...(isShorter && { extra: { ...extra, par: line.moves.length } }) });
  }

  /** The search for a par, from the start, has answered. Hints then lead to par, unless they have set out already. */
  learnPar({ moves, score }: Pick<Solution, 'moves' | 'score'>): void {
    const isWin = wins(this.context.game, this.start, moves);
    if (isWin) this.learnLine(moves, []);
    const { solution, plan, extra } = this.#record;
    const isForScore = this.parGoal === 'score';
    const line = isForScore || (isWin && moves.length < (solution?.length ?? Infinity)) ? moves : solution;
    if (line) this.#change({ plan: plan ?? line, extra: { ...extra, par: isForScore ? score : line.length } });
  }

  /** The player got these wrong, such as two words that are no pair. */
  noteMissed(names: readonly string[]): void {
    const { extra } = this.#record;
    this.#change({ extra: { ...extra, missed: [...new Set([...(extra.missed ?? []), ...names])] } });
  }

  /** A collection of solutions is being asked about the finished board (`null`), or has answered. */
  noteRecorded(recorded: Recorded | null): void {
    this.#change({ extra: { ...this.#record.extra, recorded } });
  }

  /** Takes up a copy of this attempt that was played on elsewhere. Gives whether it was further on. */
  follow(record: AttemptRecord): boolean {
    if (!isLater(record, this.#record)) return false;
    this.#session = sessionAt(this.#session, record.save);
    this.#record = record;
    this.#seen = [markOf(record)];
    this.#stopwatch.take();
    this.#stopwatch.run(this.isRunning);
    return true;
  }

  get #isOpen(): boolean {
    return this.status === 'playing' && !this.#record.paused;
  }

  get #positionHash(): number {
    return hashText(this.turns.join(' '));
  }

  /** The change, if any, that makes a record say whether the position on the board is stuck. */
  #stuckness(record: AttemptRecord): Pick<AttemptRecord, 'isStuck'> {
    const isStuck = this.status === 'over' && this.context.terms.isStuck?.(this.state) === true;
    return isStuck || record.isStuck ? { isStuck } : {};
  }

  #dayOf(firstMove: number): string {
    const { origin, dealt } = this.#record;
    const { clock } = this.context;
    const isInTime = (time: number): boolean => origin.kind === 'daily' && clock.day(time) <= origin.date;
    const countsForDate = origin.kind === 'daily' && isInTime(dealt) && isInTime(firstMove - MIDNIGHT_GRACE_MS);
    return countsForDate ? origin.date : clock.day(firstMove);
  }

  #travel(isPossible: boolean, go: () => unknown): boolean {
    const { paused, sawSolver, wasWarned } = this.#record;
    if (paused || !isPossible) return false;
    const givesAway = this.isTimed || this.context.terms.undoIsHelp?.(this.state);
    // A countdown goes back with the moves; the time that was spent does not.
    const elapsed = this.#record.elapsed + this.#stopwatch.take();
    go();
    this.#moved({ elapsed }, givesAway && 'undo', sawSolver && 'solver', wasWarned && 'hint');
    return true;
  }

  #moved(change: Partial<AttemptRecord>, ...reasons: (HelpReason | false | undefined)[]): void {
    this.#seen = [...this.#seen.slice(1 - MOST_SEEN), markOf(this.#record)];
    const played = Math.max(this.context.clock.now(), this.#record.played + 1);
    this.#change({ ...change, save: this.#session.save(), played }, ...reasons);
  }

  #change(change: Partial<AttemptRecord>, ...reasons: (HelpReason | false | undefined)[]): void {
    const help = [...new Set([...this.#record.help, ...reasons.flatMap((reason) => reason || [])])];
    const { status, score } = this.#session;
    // Always later than the last change, even if the device's clock was put back.
    const updated = Math.max(this.context.clock.now(), this.#record.updated + 1);
    this.#record = {
      ...this.#record,
      ...change,
      status,
      score,
      help,
      helped: help.length > 0,
      updated,
      ...this.#stuckness(this.#record),
    };
    this.#stopwatch.run(this.isRunning);
  }
}
