import { batch, computed, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import type { Attempt } from '../attempt/attempt.ts';
import { turnsOf } from '../core/clock.ts';
import type { GameEvent } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import type { Hint } from '../core/solver.ts';
import type { HintTask } from '../host/tasks.ts';
import { messages } from '../ui/messages/index.ts';
import type { Handle, HintHandle } from './handle.ts';
import { stepsOf } from './hint-steps.ts';
import type { Surroundings } from './surroundings.ts';
import type { GameView, HintStep, HintWishes } from './view.ts';

/** A search for the best move uses all its time. One for a win stops when it has one, and so is given longer. */
const BEST_MOVE_MS = 700;
export const WIN_MS = 3000;

export type Light = 'thinking' | 'yes' | 'no' | 'unknown';

/** What the coach needs of a game in play. */
interface Coached<State extends CommonState, Event extends GameEvent> extends Handle<State, Event> {
  readonly view: GameView<State, Event>;
  readonly surroundings: Pick<Surroundings, 'search'>;
  readonly attempt: Attempt<State, Event>;
  act(act: (attempt: Attempt<State, Event>) => void): void;
}

/** Finds and shows the hints of a game in play, and holds its light. The attempt keeps what the searches find. */
export class Coach<State extends CommonState, Event extends GameEvent> implements HintHandle {
  readonly found = signal<Hint | undefined>(undefined);
  readonly thinking = signal(false);
  readonly lightOn: Signal<boolean>;
  /** `undefined` while the light is off. */
  readonly light = signal<Light | undefined>(undefined);
  /** The steps of the hint that was found, and which of them is on show. */
  readonly steps: ReadonlySignal<readonly HintStep[]>;
  readonly place = signal(0);
  readonly step: ReadonlySignal<HintStep | undefined> = computed(() => this.steps.value[this.place.value]);
  readonly hint: ReadonlySignal<Hint | undefined> = computed(() =>
    this.steps.value.some(({ name }, place) => name === 'move' && place <= this.place.value)
      ? this.found.value
      : undefined,
  );
  readonly #play: Coached<State, Event>;
  #stopper: AbortController | undefined;

  constructor(play: Coached<State, Event>) {
    const { view, venue } = play;
    this.#play = play;
    this.lightOn = venue.preferences.get(`${view.game.id}.light`, false);
    this.steps = computed(() => {
      const hint = this.found.value;
      return hint ? stepsOf({ view, hint, state: play.state.peek(), played: play.record.peek().save, venue }) : [];
    });
  }

  get isOffered(): boolean {
    return untracked(() => this.#play.attempt.context.course?.hintLimit !== 0);
  }

  /** Follows the position until the returned function is called. */
  begin(): () => void {
    const { line, status, paused } = this.#play;
    let before = line.peek();
    const stops = [
      line.subscribe((now) => {
        const move = now.slice(now.lastIndexOf(' ') + 1);
        this.#follow(now === `${before} ${move}`.trim() ? move : undefined);
        before = now;
      }),
      ...[status, paused].map((cause: ReadonlySignal<unknown>) => cause.subscribe(() => this.dismiss())),
    ];
    return () => {
      this.dismiss();
      for (const stop of stops) stop();
    };
  }

  /** Takes the hint away, and stops the search for one. */
  dismiss(): void {
    this.#stopper?.abort();
    batch(() => {
      this.found.value = undefined;
      this.thinking.value = false;
    });
  }

  /** Shows the first step of a hint, or the next of the one on show. All its steps are one hint. */
  async ask(): Promise<void> {
    const play = this.#play;
    const wasHidden = play.notice.peek() !== undefined;
    play.say();
    if (this.thinking.peek() || play.paused.peek() || play.status.peek() !== 'playing') return;
    const found = this.found.peek();
    if (!found) {
      return play.attempt.mayTakeHint ? this.#find() : play.refuse(messages(play.venue)('hint.none-left'));
    }
    if (!wasHidden && this.place.peek() + 1 < this.steps.peek().length) this.place.value++;
    // A copy is a change, which brings a zoomed view back to it.
    else this.found.value = { ...found };
    this.#announce();
  }

  /** Searches for a hint without showing or explaining it. */
  search(wishes: HintWishes | undefined, ms: number, signal: AbortSignal): Promise<Hint> {
    return this.#run('hint', wishes, ms, signal);
  }

  #run(task: string, wishes: HintWishes | undefined, ms: number, signal: AbortSignal): Promise<Hint> {
    const { attempt, surroundings } = this.#play;
    const { game, position, board, moves } = attempt.record.save;
    const input = { ...wishes, board: position, played: { board, moves }, ...attempt.knownLines };
    return surroundings.search<HintTask>({ game, task, input }, { ms, signal });
  }

  /** The position has changed, by this one move or in some other way. A hint ends there, unless it has more to say. */
  #follow(move: string | undefined): void {
    const play = this.#play;
    const [found, showsMove] = [this.found.peek(), this.hint.peek() !== undefined];
    this.dismiss();
    if (!found || !move || !play.view.coaching?.goesOn?.(found, move)) return;
    play.act((attempt) => attempt.extendHint());
    this.#find(showsMove);
  }

  async #find(showsMove = false): Promise<void> {
    const play = this.#play;
    const { coaching } = play.view;
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    this.thinking.value = true;
    try {
      const wishes = await coaching?.hintWishes?.(play);
      const seeksWin = coaching?.hasLight && wishes?.goal !== 'score';
      const { moves } = play.attempt.record.save;
      const hint = await this.#run('explain', wishes, seeksWin ? WIN_MS : BEST_MOVE_MS, signal);
      if (signal.aborted) return;
      const { culprit } = hint;
      batch(() => {
        play.act((attempt) => {
          attempt.takeHint(hint);
          // “Go back” then leads to just before that move.
          if (culprit) attempt.learnLine(culprit.line, turnsOf(moves.slice(0, culprit.number - 1)));
        });
        this.found.value = hint;
        this.place.value = showsMove
          ? Math.max(
              0,
              this.steps.peek().findIndex(({ name }) => name === 'move'),
            )
          : 0;
      });
      play.venue.cue('sparkle');
      this.#announce();
    } catch (error) {
      if (!signal.aborted) play.say(play.venue.errorText(error), 'bad');
    } finally {
      if (!signal.aborted) this.thinking.value = false;
    }
  }

  #announce(): void {
    const { text = '', spoken = '' } = this.step.peek() ?? {};
    this.#play.venue.announce(`${text} ${spoken}`.trim());
  }
}
