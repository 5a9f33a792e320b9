import { batch, signal } from '@preact/signals';
import { Scene } from '../../../board/scene.ts';
import { isClockMove } from '../../../core/clock.ts';
import { replay } from '../../../core/replay.ts';
import type { GameView } from '../../../play/view.ts';
import { announce, venue } from '../../ui/venue.ts';
import { t } from '../../widgets/review/messages/index.ts';
import type { Timeline } from './timeline.ts';

export const SPEEDS = [1, 2, 4, 0.5];
/** How long the next move is pointed at before it is played, at normal speed. */
const LOOK_MS = 650;

/** Steps a scene through a timeline, by itself or at the player's word. */
export class Player {
  readonly scene: Scene;
  /** The stop on show. */
  readonly at = signal(0);
  readonly isRunning = signal(false);
  readonly speed = signal(SPEEDS[0]);
  /** Whether the player has taken over, after which nothing else should move the board. */
  isSteered = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly view: GameView,
    readonly timeline: Timeline,
  ) {
    this.scene = new Scene(view.look, venue, timeline.session.stateAfter(0));
  }

  get last(): number {
    return this.timeline.stops.length - 1;
  }

  /** The moves that lead to the stop on show. */
  get played(): string[] {
    return this.timeline.moves.slice(0, this.timeline.stops[this.at.value].count);
  }

  /** The move that leads on from the stop on show. */
  get nextMove(): string | undefined {
    const next = this.timeline.stops[this.at.value + 1];
    return next && this.timeline.moves[next.count - 1];
  }

  /** Pauses and goes to a stop. The very next one is reached by playing its move. */
  goTo(wanted: number): void {
    this.pause();
    this.isSteered = true;
    const stop = Math.max(0, Math.min(wanted, this.last));
    if (stop === this.at.peek() + 1) this.#step(true);
    else if (stop !== this.at.peek()) this.#jump(stop);
  }

  /** Plays on to the end; from the start, if it is there already. */
  run(): void {
    if (this.last === 0) return;
    this.isSteered = true;
    if (this.at.peek() === this.last) this.#jump(0);
    this.isRunning.value = true;
    this.#schedule();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isRunning.value = false;
  }

  toggle(): void {
    if (this.isRunning.peek()) this.pause();
    else this.run();
  }

  changeSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.peek()) + 1) % SPEEDS.length];
    this.scene.pace = this.speed.peek();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const shown = this.#step(false);
      if (this.at.peek() === this.last) this.pause();
      await shown;
      if (this.isRunning.peek()) this.#schedule();
    }, LOOK_MS / this.speed.peek());
  }

  #jump(stop: number): void {
    batch(() => {
      this.at.value = stop;
      this.scene.show(this.timeline.session.stateAfter(this.timeline.stops[stop].count));
    });
  }

  #step(aloud: boolean): Promise<void> {
    const { view, scene } = this;
    const [from, to] = this.timeline.stops.slice(this.at.peek(), this.at.peek() + 2);
    const move = this.timeline.moves[to.count - 1];
    const before = replay(view.game, scene.state.peek(), this.timeline.moves.slice(from.count, to.count - 1));
    const step = view.game.apply(before, move);
    if (aloud)
      announce(isClockMove(move) ? t('playback.time-up') : view.words.announce(step.events, before, step.state, venue));
    return batch(() => {
      this.at.value++;
      return scene.play(step);
    });
  }
}
