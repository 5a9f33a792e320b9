import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import type { Hint } from '../core/solver.ts';
import type { HintTask } from '../host/tasks.ts';
import { messages } from '../ui/messages/index.ts';
import type { HintHandle } from './handle.ts';
import type { Play } from './play.ts';
import type { Advice, HintWishes } from './view.ts';

/** A search for the best move uses all its time. One for a win stops when it has one, and so is given longer. */
const BEST_MOVE_MS = 600;
export const WIN_MS = 2500;

export type Light = 'thinking' | 'yes' | 'no' | 'unknown';

/** Finds and shows the hints of a game in play, and holds its light. The attempt keeps what the searches find. */
export class Coach<State extends CommonState, Event extends GameEvent> implements HintHandle {
  readonly hint = signal<Hint | undefined>(undefined);
  readonly thinking = signal(false);
  readonly lightOn: Signal<boolean>;
  /** `undefined` while the light is off. */
  readonly light = signal<Light | undefined>(undefined);
  /** The hint as a sentence and its cells. */
  readonly advice: ReadonlySignal<Advice | undefined>;
  readonly #play: Play<State, Event>;
  #stopper: AbortController | undefined;

  constructor(play: Play<State, Event>) {
    this.#play = play;
    this.lightOn = play.venue.preferences.get(`${play.view.game.id}.light`, false);
    this.advice = computed(() => {
      const hint = this.hint.value;
      if (!hint) return undefined;
      const { text, ...rest } = play.view.words.showHint(hint, play.state.peek(), play.venue);
      return {
        text: hint.kind === 'guess' && hint.moves.length > 0 ? messages(play.venue)('hint.guess', { text }) : text,
        ...rest,
      };
    });
  }

  /** Follows the position until the returned function is called. */
  begin(): () => void {
    const { line, status, paused } = this.#play;
    const stops = [line, status, paused].map((cause: ReadonlySignal<unknown>) => cause.subscribe(() => this.dismiss()));
    return () => {
      this.dismiss();
      for (const stop of stops) stop();
    };
  }

  /** Takes the hint away, and stops the search for one. */
  dismiss(): void {
    this.#stopper?.abort();
    batch(() => {
      this.hint.value = undefined;
      this.thinking.value = false;
    });
  }

  /** Shows a hint. Asking again for the same position costs nothing. */
  async ask(): Promise<void> {
    const play = this.#play;
    const { coaching } = play.view;
    play.say();
    if (this.thinking.peek() || play.paused.peek() || play.status.peek() !== 'playing') return;
    const shown = this.hint.peek();
    if (shown) {
      // A copy is a change, which brings a zoomed view back to it.
      this.hint.value = { ...shown };
      return this.#announceHint();
    }
    if (!play.attempt.mayTakeHint) return play.refuse(messages(play.venue)('hint.none-left'));
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    this.thinking.value = true;
    try {
      const wishes = await coaching?.hintWishes?.(play);
      const seeksWin = coaching?.hasLight && wishes?.goal !== 'score';
      const hint = await this.search(wishes, seeksWin ? WIN_MS : BEST_MOVE_MS, signal);
      if (signal.aborted) return;
      batch(() => {
        play.act((attempt) => attempt.takeHint(hint));
        this.hint.value = hint;
      });
      play.venue.cue('sparkle');
      this.#announceHint();
    } catch (error) {
      if (!signal.aborted) play.say(play.venue.errorText(error), 'bad');
    } finally {
      if (!signal.aborted) this.thinking.value = false;
    }
  }

  /** Searches for a hint without showing it. */
  search(wishes: HintWishes | undefined, ms: number, signal: AbortSignal): Promise<Hint> {
    const { attempt, surroundings } = this.#play;
    const { game, position } = attempt.record.save;
    const input = { ...wishes, board: position, ...attempt.knownLines };
    return surroundings.search<HintTask>({ game, task: 'hint', input }, { ms, signal });
  }

  #announceHint(): void {
    const { text = '', spoken = '' } = this.advice.peek() ?? {};
    this.#play.venue.announce(`${text} ${spoken}`.trim());
  }
}
