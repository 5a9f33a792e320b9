import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import { turnsOf } from '../../core/clock.ts';
import type { GameEvent } from '../../core/game.ts';
import type { CommonState } from '../../core/level.ts';
import type { Hint, HintOptions } from '../../core/solver.ts';
import type { HintTask } from '../../host/tasks.ts';
import { announce } from '../feedback/announce.ts';
import { cue } from '../feedback/sound.ts';
import { errorText } from '../i18n/catalogue.ts';
import { runJob } from '../search/jobs.ts';
import { t } from '../shell/messages/index.ts';
import { preference } from '../storage/preference.ts';
import type { Play } from './play.ts';
import type { SavedGame } from './saves.ts';
import type { Pointer } from './view.ts';

const HINT_MS = 600;
const LIGHT_MS = 2500;

export type Light = 'thinking' | 'yes' | 'no' | 'unknown';

const LIGHTS: Record<Hint['kind'], Light> = { winning: 'yes', lost: 'no', guess: 'unknown' };

/** What is left of a line from the start, once the moves that followed it are taken off. */
function ahead(line: readonly string[] | undefined, played: readonly string[]): string[] | undefined {
  const parting = line?.findIndex((move, index) => move !== played[index]);
  return parting === undefined || parting < 0 ? undefined : line?.slice(parting);
}

/** Hints, and the light that tells whether the game can still be won. Both search in a worker. */
export class Coach<State extends CommonState, Event extends GameEvent> {
  /** The hint that is on show. A move takes it away. */
  readonly hint = signal<Hint | undefined>(undefined);
  readonly thinking = signal(false);
  readonly lightOn: Signal<boolean>;
  /** `undefined` while the light is off. */
  readonly light = signal<Light | undefined>(undefined);
  /** The hint as a sentence and its cells. */
  readonly pointer: ReadonlySignal<Pointer | undefined>;
  #stopper: AbortController | undefined;

  constructor(private readonly play: Play<State, Event>) {
    this.lightOn = preference(`${play.view.game.id}.light`, false);
    this.pointer = computed(() => {
      const hint = this.hint.value;
      if (!hint) return undefined;
      const { text, ...rest } = play.view.showHint(hint, play.state.peek());
      return { text: hint.kind === 'guess' && hint.moves.length > 0 ? t('hint.guess', { text }) : text, ...rest };
    });
  }

  /** How many hints are left, where they are limited. */
  get hintsLeft(): number | undefined {
    const limit = this.play.view.hintLimit?.(this.play);
    return limit === undefined ? undefined : Math.max(0, limit - this.play.saved.value.hints);
  }

  /** The count of moves at the last position known to be winnable, if that lies behind. */
  get lastWinnable(): number | undefined {
    const { winnableAfter, save } = this.play.saved.value;
    const behind = winnableAfter.filter((count) => count < save.moves.length);
    return behind.length > 0 ? Math.max(...behind) : undefined;
  }

  /** Follows the position until the returned function is called. */
  begin(): () => void {
    // Time passing changes the position, but not what is to be said about it.
    const line = computed(() => turnsOf(this.play.saved.value.save.moves).join(' '));
    const stops = [
      line.subscribe(() => this.dismiss()),
      effect(() => {
        const stopper = new AbortController();
        const isOn = this.lightOn.value && this.play.view.hasLight && line.value !== undefined;
        this.light.value = isOn ? 'thinking' : undefined;
        if (isOn) untracked(() => this.#updateLight(stopper.signal));
        return () => stopper.abort();
      }),
    ];
    return () => {
      this.dismiss();
      for (const stop of stops) stop();
    };
  }

  /** What changes in the save when a move brings the count of moves to `count`. */
  afterMove(count: number): Partial<SavedGame> {
    const { winnableAfter, helped } = this.play.saved.peek();
    return {
      winnableAfter: winnableAfter.filter((known) => known < count),
      helped: helped || this.light.peek() !== undefined,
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
    const { play } = this;
    play.notice.value = undefined;
    play.paused.value = false;
    if (this.thinking.peek() || play.status.peek() !== 'playing') return;
    if (this.hint.peek()) return this.#announceHint();
    if (this.hintsLeft === 0) return play.refuse(t('hint.none-left'));
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    this.thinking.value = true;
    try {
      const hint = await this.#search(await play.view.hintOptions?.(play), HINT_MS, signal);
      if (signal.aborted) return;
      const { hints, save } = play.saved.peek();
      const plan = hint.moves.length > 0 && { plan: [...turnsOf(save.moves), ...hint.moves] };
      batch(() => {
        play.keep({ helped: true, hints: hints + (plan ? 1 : 0), ...plan, ...this.#noted(hint) });
        this.hint.value = hint;
      });
      cue('sparkle');
      this.#announceHint();
    } catch (error) {
      if (!signal.aborted) play.say(errorText(error), 'bad');
    } finally {
      if (!signal.aborted) this.thinking.value = false;
    }
  }

  async #search(options: Omit<HintOptions, 'plan'> | undefined, ms: number, signal: AbortSignal): Promise<Hint> {
    const { save, plan, solution } = this.play.saved.peek();
    const played = turnsOf(save.moves);
    const dealt = ahead(solution, played);
    const input = { ...options, board: save.position, plan: ahead(plan, played) ?? dealt, dealt };
    return runJob<HintTask>({ game: save.game, task: 'hint', input }, { ms, signal });
  }

  #announceHint(): void {
    const { text = '', spoken = '' } = this.pointer.peek() ?? {};
    announce(`${text} ${spoken}`.trim());
  }

  #noted(hint: Hint): Partial<SavedGame> {
    const { winnableAfter, save } = this.play.saved.peek();
    return hint.kind === 'winning' ? { winnableAfter: [...new Set([...winnableAfter, save.moves.length])] } : {};
  }

  async #updateLight(signal: AbortSignal): Promise<void> {
    const status = this.play.status.peek();
    if (status !== 'playing') {
      this.light.value = status === 'won' ? 'yes' : 'no';
      return;
    }
    const hint = await this.#search({ goal: 'clear' }, LIGHT_MS, signal).catch(() => undefined);
    if (signal.aborted) return;
    // A verdict on the player's own moves is help, even if the light goes off again before the next.
    const helped = this.play.saved.peek().helped || this.play.turns.peek() > 0;
    if (hint) this.play.keep({ ...this.#noted(hint), helped });
    if (hint?.kind === 'lost') announce(t('light.lost'));
    this.light.value = LIGHTS[hint?.kind ?? 'guess'];
  }
}
