import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import { clockMove, turnsOf } from '../../core/clock.ts';
import { TileboxError } from '../../core/errors.ts';
import type { GameEvent, Status, Step } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';
import { Session } from '../../core/session.ts';
import { Scene } from '../board/scene.ts';
import { announce } from '../feedback/announce.ts';
import { confetti } from '../feedback/particles.ts';
import { cue, prepareSound } from '../feedback/sound.ts';
import { errorText } from '../i18n/catalogue.ts';
import { recordResult } from '../records/results.ts';
import { t } from '../shell/messages/index.ts';
import { pageHidden } from '../shell/page-hidden.ts';
import { afterFrame } from '../ui/after-frame.ts';
import { openSheets } from '../ui/Sheet.tsx';
import { Coach } from './coach.ts';
import { awardStars } from './progress.ts';
import { keyOf, type SavedGame, saves } from './saves.ts';
import { Stopwatch } from './stopwatch.ts';
import type { Course, CourseLevel, GameView } from './view.ts';

/** A sentence under the board, until the next move. */
export interface Notice {
  readonly text: string;
  readonly tone?: 'bad';
}

/** One saved game being played: it joins the session, the board, the clock and the coach. */
export class Play<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  readonly scene: Scene<State, Event>;
  readonly coach: Coach<State, Event>;
  /** The game as it is stored: its origin, moves, help and play time. */
  readonly saved: Signal<SavedGame>;
  readonly status: ReadonlySignal<Status>;
  /** How many moves the player has made, without clock moves. */
  readonly turns: ReadonlySignal<number>;
  readonly paused = signal(false);
  /** Whether play time is passing. */
  readonly running: ReadonlySignal<boolean>;
  readonly notice = signal<Notice | undefined>(undefined);
  #session: Session<State, Event>;
  readonly #stopwatch = new Stopwatch();
  readonly #shown = signal(false);

  constructor(
    readonly view: GameView<State, Event>,
    saved: SavedGame,
    /** The level being played, and its course. */
    readonly onCourse?: { readonly course: Course<State, Event>; readonly level: CourseLevel },
  ) {
    this.#session = Session.restore(view.game, saved.save);
    this.saved = signal({ ...saved, save: this.#session.save() });
    this.scene = new Scene(view, this.#session.state, saved.save.moves.length === 0);
    this.status = computed(() => view.game.status(this.state.value));
    this.turns = computed(() => turnsOf(this.saved.value.save.moves).length);
    this.running = computed(
      () =>
        this.#shown.value &&
        this.status.value === 'playing' &&
        !(this.paused.value || pageHidden.value || openSheets.value > 0),
    );
    this.coach = new Coach(this);
  }

  /** The position. It is final even while tiles still move. */
  get state(): ReadonlySignal<State> {
    return this.scene.state;
  }

  get isTimed(): boolean {
    return this.view.game.timeLeft?.(this.#session.state) !== undefined;
  }

  /** The milliseconds on the clock at this instant, in a timed game. */
  get timeLeft(): number {
    return Math.max(0, (this.view.game.timeLeft?.(this.#session.state) ?? 0) - this.#stopwatch.reading);
  }

  get timeAtStart(): number {
    return this.view.game.timeLeft?.(this.#session.stateAfter(0)) ?? 0;
  }

  /** The stars of a course level that stands won. */
  get stars(): number | undefined {
    return this.status.value === 'won' ? this.onCourse?.course.stars(this.onCourse.level, this) : undefined;
  }

  /** Runs the clock and the coach, and follows other tabs, until the returned function is called. */
  begin(): () => void {
    this.#shown.value = true;
    const stops = [
      this.running.subscribe((running) => {
        this.#stopwatch.run(running);
        if (!running && this.isTimed && this.#stopwatch.reading >= 1) this.#spendTime();
      }),
      effect(() => {
        if (!this.running.value || !this.state.value || !this.isTimed) return;
        const alarm = setTimeout(() => this.#spendTime(), Math.ceil(this.timeLeft) + 2);
        return () => clearTimeout(alarm);
      }),
      saves.watch((key, fromOtherTab) => fromOtherTab && key === keyOf(this.saved.peek()) && this.#adopt()),
      // A tab that the browser froze has missed what the others said.
      pageHidden.subscribe((hidden) => hidden || this.#adopt()),
      untracked(() => this.coach.begin()),
      this.scene.busy.subscribe((busy) => busy || afterFrame(prepareSound)),
    ];
    return () => {
      this.#shown.value = false;
      for (const stop of stops) stop();
    };
  }

  /** Plays a move: it is saved, then shown. An illegal one wiggles `cells`, says why, and gives false. */
  move(move: string, cells: readonly Cell[] = []): boolean {
    const { game } = this.view;
    let step: Step<State, Event>;
    try {
      // Tried first, so that a refused move does not even record time.
      if (this.isTimed) game.apply(this.#session.state, move);
      if (this.isTimed && this.status.peek() === 'playing' && !this.#spendTime()) return false;
      step = this.#session.play(move);
    } catch (error) {
      if (!(error instanceof TileboxError)) throw error;
      this.refuse(errorText(error), cells);
      return false;
    }
    const before = this.state.peek();
    batch(() => {
      this.paused.value = false;
      this.notice.value = undefined;
      this.#store(this.coach.afterMove(this.#session.moves.length));
      this.#present(step);
    });
    if (this.status.peek() === 'playing') announce(this.view.announce(step.events, before, step.state));
    this.view.afterMove?.(this, step);
    return true;
  }

  /** Says no, with a wiggle and the reason. */
  refuse(text: string, cells: readonly Cell[] = []): void {
    this.scene.wiggle(cells);
    cue('refuse');
    this.say(text, 'bad');
  }

  /** Shows and announces a sentence. */
  say(text: string, tone?: 'bad'): void {
    this.notice.value = { text, tone };
    announce(text);
  }

  togglePause(): void {
    this.paused.value = !this.paused.peek() && this.status.peek() === 'playing';
  }

  undo(): void {
    this.#travel(() => this.#session.undo(), t('play.undone'));
  }

  redo(): void {
    this.#travel(() => this.#session.redo(), t('play.redone'));
  }

  /** Goes back to the position after `count` moves. They can be redone. */
  goBack(count: number): void {
    this.#travel(
      () => {
        this.#session.goTo(count);
        return true;
      },
      t(count === 0 ? 'play.restarted' : 'play.undone'),
    );
  }

  /** Changes what is stored beside the moves, such as `helped` or the view's `extra`. */
  keep(change: Partial<SavedGame>): void {
    // Always later than the last change, even if the device's clock was put back.
    const updated = Math.max(Date.now(), this.saved.peek().updated + 1);
    this.saved.value = { ...this.saved.peek(), ...change, updated };
    saves.put(keyOf(this.saved.peek()), this.saved.peek());
  }

  #store(change: Partial<SavedGame> = {}): void {
    const { status, score } = this.#session;
    const elapsed = this.saved.peek().elapsed + (this.isTimed ? 0 : this.#stopwatch.take());
    this.keep({ save: this.#session.save(), status, score, elapsed, ...change });
  }

  /** Records the time that has passed, and tells whether the game goes on. */
  #spendTime(): boolean {
    const ms = Math.min(this.#stopwatch.take(), this.view.game.timeLeft?.(this.#session.state) ?? 0);
    if (this.#session.status !== 'playing') return false;
    const step = this.#session.play(clockMove(ms));
    batch(() => {
      this.#store({ elapsed: this.saved.peek().elapsed + ms });
      if (this.#session.status === 'playing') this.scene.state.value = step.state;
      else this.#present(step);
    });
    return this.#session.status === 'playing';
  }

  #present(step: Step<State, Event>): void {
    const { status } = this.#session;
    const turns = this.turns.peek();
    if (status !== 'playing' || turns === 1) recordResult(this.saved.peek(), turns);
    const shown = this.scene.play(step);
    if (status === 'playing') return;
    const { stars } = this;
    if (this.onCourse && stars) awardStars(this.view.game.id, this.onCourse.level.id, stars, this.saved.peek().helped);
    const { title, detail = '' } = this.view.outcome(this);
    announce(`${title} ${detail}`);
    shown.then(() => {
      if (this.state.peek() !== step.state || !this.#shown.peek()) return;
      cue(status === 'won' ? 'win' : 'over');
      if (status === 'won') confetti();
    });
  }

  #travel(go: () => boolean, said: string): void {
    const isHelp = this.isTimed || this.saved.peek().sawSolver || this.view.undoIsHelp?.(this.#session.state);
    if (!go()) return;
    if (this.isTimed) this.#stopwatch.take();
    batch(() => {
      this.notice.value = undefined;
      this.#store(isHelp ? { helped: true } : {});
      this.scene.show(this.#session.state);
    });
    cue('slide');
    announce(said);
  }

  /** The same game was played in another tab: show it as it now stands. */
  async #adopt(): Promise<void> {
    const saved = await saves.get(keyOf(this.saved.peek()));
    if (!saved || saved.updated <= this.saved.peek().updated) return;
    this.#session = Session.restore(this.view.game, saved.save);
    this.#stopwatch.take();
    batch(() => {
      this.saved.value = saved;
      this.scene.show(this.#session.state);
    });
  }
}
