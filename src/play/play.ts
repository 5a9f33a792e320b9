import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import type { Attempt } from '../attempt/attempt.ts';
import { carryOn } from '../attempt/begin.ts';
import type { AttemptRecord } from '../attempt/record.ts';
import { Scene } from '../board/scene.ts';
import { TileboxError } from '../core/errors.ts';
import type { GameEvent, Status, Step } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { CommonState } from '../core/level.ts';
import { afterFrame } from '../ui/after-frame.ts';
import { messages } from '../ui/messages/index.ts';
import { confetti } from '../ui/particles.ts';
import { prepareSound } from '../ui/sound.ts';
import type { Venue } from '../ui/venue.ts';
import { Coach } from './coach.ts';
import type { Handle, Notice } from './handle.ts';
import type { Surroundings } from './surroundings.ts';
import type { Advice, GameView } from './view.ts';

/** Puts an attempt on a screen: it passes the player's acts down, and turns what comes back into motion and words. */
export class Play<State extends CommonState = CommonState, Event extends GameEvent = GameEvent>
  implements Handle<State, Event>
{
  readonly view: GameView<State, Event>;
  readonly surroundings: Surroundings;
  readonly venue: Venue;
  readonly scene: Scene<State, Event>;
  readonly coach: Coach<State, Event>;
  readonly status: ReadonlySignal<Status> = this.#select(({ status }) => status);
  readonly turns: ReadonlySignal<number> = this.#select(({ turns }) => turns.length);
  readonly line: ReadonlySignal<string> = this.#select(({ turns }) => turns.join(' '));
  readonly par: ReadonlySignal<number | undefined> = this.#select(({ par }) => par);
  readonly paused: ReadonlySignal<boolean> = this.#select(({ record }) => record.paused === true);
  readonly isLive: ReadonlySignal<boolean> = this.#select(
    ({ status }) => this.#isAttended.value && status === 'playing' && !this.paused.value,
  );
  /** Whether play time is passing. */
  readonly isRunning: ReadonlySignal<boolean> = this.#select(({ isRunning }) => this.#isAttended.value && isRunning);
  readonly notice = signal<Notice | undefined>(undefined);
  readonly #attempt: Attempt<State, Event>;
  readonly #record: Signal<AttemptRecord>;
  readonly #isAttended = signal(false);

  constructor(view: GameView<State, Event>, attempt: Attempt<State, Event>, surroundings: Surroundings) {
    this.view = view;
    this.surroundings = surroundings;
    this.venue = surroundings.venue.withArt(view.look.art);
    this.#attempt = attempt;
    this.#record = signal(attempt.record);
    this.scene = new Scene(view.look, this.venue, attempt.state, attempt.record.save.moves.length === 0);
    this.coach = new Coach(this);
  }

  get record(): ReadonlySignal<AttemptRecord> {
    return this.#record;
  }

  /** The attempt, to read. Whatever renders from it follows its changes, which `act` makes. */
  get attempt(): Attempt<State, Event> {
    return this.#record.value && this.#attempt;
  }

  get state(): ReadonlySignal<State> {
    return this.scene.state;
  }

  get isTimed(): boolean {
    return this.#attempt.isTimed;
  }

  /** How to play this board, until the first move. */
  get lesson(): Advice | undefined {
    if (this.turns.value > 0 || this.status.value !== 'playing') return undefined;
    return (
      this.surroundings.lesson?.() ?? this.view.words.teach(this.state.value, this.#attempt.record.solution, this.venue)
    );
  }

  get taughtMoves(): readonly string[] {
    return (this.surroundings.lesson && this.lesson?.moves) || [];
  }

  /** Runs the clock and the coach until the returned function is called. */
  begin(): () => void {
    const stops = [
      this.surroundings.isInView.subscribe((isInView) => this.#attend(isInView)),
      effect(() => {
        if (!this.isRunning.value || !this.attempt.isTimed) return;
        const alarm = setTimeout(() => this.#step((attempt) => attempt.passTime()), this.#attempt.timeLeft + 3);
        return () => clearTimeout(alarm);
      }),
      untracked(() => this.coach.begin()),
      this.scene.busy.subscribe((busy) => busy || afterFrame(() => prepareSound(this.venue.preferences))),
    ];
    return () => {
      for (const stop of stops) stop();
      this.#attend(false);
    };
  }

  /** Lets the attempt do something, and has any change kept. It draws no move: the methods below do. */
  act<Value>(act: (attempt: Attempt<State, Event>) => Value): Value {
    const attempt = this.#attempt;
    try {
      return act(attempt);
    } finally {
      if (attempt.record !== this.#record.peek()) {
        this.surroundings.keep(attempt);
        this.#record.value = attempt.record;
      }
    }
  }

  move(move: string, cells: readonly Cell[] = []): boolean {
    const [before, turns] = [this.state.peek(), this.turns.peek()];
    let step: Step<State, Event> | undefined;
    try {
      step = this.#step((attempt) => attempt.play(move));
    } catch (error) {
      if (!(error instanceof TileboxError)) throw error;
      this.refuse(this.venue.errorText(error), cells);
    }
    if (!step || this.turns.peek() === turns) return false;
    if (this.status.peek() === 'playing')
      this.venue.announce(this.view.words.announce(step.events, before, step.state, this.venue));
    this.surroundings.afterMove?.(step);
    return true;
  }

  refuse(text: string, cells: readonly Cell[] = []): void {
    this.scene.wiggle(cells);
    this.venue.cue('refuse');
    this.say(text, 'bad');
  }

  say(text?: string, tone?: 'bad'): void {
    this.notice.value = text ? { text, tone } : undefined;
    this.venue.announce(text ?? '');
  }

  togglePause(): void {
    this.#step((attempt) => attempt.pause(!attempt.record.paused));
  }

  undo(): void {
    this.#travel((attempt) => attempt.undo(), messages(this.venue)('play.undone'));
  }

  redo(): void {
    this.#travel((attempt) => attempt.redo(), messages(this.venue)('play.redone'));
  }

  /** Goes back to the position after so many turns. They can be redone. */
  goBack(turns: number): void {
    this.#travel(
      (attempt) => attempt.goBack(turns),
      messages(this.venue)(turns === 0 ? 'play.restarted' : 'play.undone'),
    );
  }

  noteMissed(names: readonly string[]): void {
    this.act((attempt) => attempt.noteMissed(names));
  }

  learnLine(moves: readonly string[]): void {
    this.act((attempt) => attempt.learnLine(moves));
  }

  carryOn(board: string): void {
    const { context, record } = this.#attempt;
    this.surroundings.open(carryOn(context, record, board));
  }

  /** The same game was played elsewhere: shows it as it now stands, if that is further on. */
  follow(record: AttemptRecord): void {
    const { position } = this.#attempt.record.save;
    if (!this.#attempt.follow(record)) return;
    batch(() => {
      this.#record.value = record;
      if (record.save.position !== position) this.scene.show(this.#attempt.state);
    });
  }

  #select<Value>(read: (attempt: Attempt<State, Event>) => Value): ReadonlySignal<Value> {
    return computed(() => read(this.attempt));
  }

  #attend(isAttended: boolean): void {
    this.#step((attempt) => {
      const end = attempt.attend(isAttended);
      this.#isAttended.value = isAttended;
      return end;
    });
  }

  /** Acts, and plays the step that comes of it. Without one, at most the clock has changed. */
  #step(act: (attempt: Attempt<State, Event>) => Step<State, Event> | undefined): Step<State, Event> | undefined {
    return batch(() => {
      const step = this.act(act);
      if (step) this.#present(step);
      else this.scene.state.value = this.#attempt.state;
      return step;
    });
  }

  #present(step: Step<State, Event>): void {
    const { status } = this.#attempt;
    this.say();
    const shown = this.scene.play(step);
    if (status === 'playing') return;
    const { title, detail = '', isQuiet } = this.view.words.ending(this);
    this.venue.announce(`${title} ${detail}`);
    shown.then(() => {
      if (this.state.peek() !== step.state || !this.#isAttended.peek()) return;
      this.venue.cue(status === 'won' ? 'win' : 'over');
      if (status === 'won' && !isQuiet) confetti(this.venue);
    });
  }

  #travel(go: (attempt: Attempt<State, Event>) => boolean, said: string): void {
    const hasGone = batch(() => {
      if (!this.act(go)) return false;
      this.say();
      this.scene.show(this.#attempt.state);
      this.venue.cue('slide');
      this.venue.announce(said);
      return true;
    });
    if (hasGone) this.surroundings.afterTravel?.();
  }
}
