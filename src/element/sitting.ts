import { batch, signal } from '@preact/signals';
import { Attempt } from '../attempt/attempt.ts';
import { begin, type Context, restart } from '../attempt/begin.ts';
import type { AttemptRecord } from '../attempt/record.ts';
import { focusBoard } from '../board/keys.ts';
import type { SearchHost } from '../host/host.ts';
import { Play } from '../play/play.ts';
import type { Advice } from '../play/view.ts';
import type { BoxDetail } from './api.ts';
import type { Frame } from './frame.ts';
import type { BoxGame } from './games.ts';

export interface SittingOptions {
  readonly frame: Frame;
  readonly game: BoxGame;
  readonly search: SearchHost['run'];
  /** The first attempt. Those that take its place share its context. */
  readonly attempt: Attempt;
  /** The board that the page gave, if it gave one. */
  readonly board?: string;
  /** In a pack, the level's number and its lesson. */
  readonly level?: number;
  lesson?(): Advice;
  /** Is called when the position or the help has changed: the place to store it. */
  keep(attempt: Attempt): void;
  /** The stars of an attempt that stands won. */
  stars(attempt: Attempt): number | undefined;
}

/**
 * The player's attempts at what a box was asked to show, or at one level of its pack, told to the page as events.
 * It outlasts the box's removal from the page, so moving the element loses nothing.
 */
export class Sitting {
  readonly game: BoxGame;
  /** The attempt on the screen, while the box is in the page. */
  readonly play = signal<Play | undefined>(undefined);
  readonly #options: SittingOptions;
  #attempt: Attempt;
  #kept: AttemptRecord;
  /** The game that Restart or New took the place of. */
  #replaced: AttemptRecord | undefined;
  #stop: (() => void) | undefined;
  #hasEnded = false;

  constructor(options: SittingOptions) {
    this.game = options.game;
    this.#options = options;
    this.#attempt = options.attempt;
    this.#kept = options.attempt.record;
  }

  get record(): AttemptRecord {
    return this.#attempt.record;
  }

  get detail(): BoxDetail {
    const { status, score, save, helped } = this.record;
    const { level } = this.#options;
    return { status, score, moves: [...save.moves], helped, ...(level && { level }) };
  }

  /** What Undo does before the first move, if there is a game to go back to. */
  get bringBack(): (() => void) | undefined {
    const replaced = this.#replaced;
    return replaced && (() => this.replace(() => replaced, false));
  }

  /** Puts the attempt in play, until the returned function is called. */
  begin(): () => void {
    this.#show();
    return () => {
      this.#putAway();
      this.play.value = undefined;
    };
  }

  restart(): void {
    this.replace((context) => restart(context, this.record));
  }

  /** Begins the page's board again, as if it had never been played. */
  beginAfresh(): void {
    const { origin, save } = this.record;
    this.replace((context) => begin(context, origin, { board: this.#options.board ?? save.board }));
  }

  replace(make: (context: Context) => AttemptRecord, isUndoable = true): void {
    const { frame } = this.#options;
    const [wasShown, hadFocus] = [this.#stop !== undefined, frame.element.querySelector('[role="gridcell"]:focus')];
    this.#putAway();
    const { context, record: old } = this.#attempt;
    this.#attempt = new Attempt(context, make(context));
    this.#replaced = !isUndoable ? undefined : old.save.moves.length > 0 ? old : this.#replaced;
    this.#keep();
    if (wasShown) this.#show();
    if (hadFocus) focusBoard(frame.venue, { preventScroll: true });
    frame.tell('tilebox-change', this.detail);
  }

  #show(): void {
    const { frame, search, lesson } = this.#options;
    this.#hasEnded = this.record.status !== 'playing';
    const play = new Play(this.game.view, this.#attempt, {
      venue: frame.venue,
      isInView: frame.isInView,
      search,
      lesson,
      keep: () => {
        this.#keep();
        // Time can end a game without a move.
        queueMicrotask(() => this.#tellEnd());
      },
      afterMove: ({ events }) => {
        frame.tell('tilebox-move', { ...this.detail, events });
        this.#tellEnd();
      },
      afterTravel: () => {
        frame.tell('tilebox-change', this.detail);
        this.#tellEnd();
      },
      open: (record) => this.replace(() => record),
    });
    batch(() => {
      this.#stop = play.begin();
      this.play.value = play;
    });
  }

  #putAway(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  #keep(): void {
    const [old, { record }] = [this.#kept, this.#attempt];
    this.#kept = record;
    const isNews =
      record.save.position !== old.save.position || record.helped !== old.helped || record.hints !== old.hints;
    if (isNews) this.#options.keep(this.#attempt);
  }

  #tellEnd(): void {
    const [hadEnded, { status }] = [this.#hasEnded, this.record];
    this.#hasEnded = status !== 'playing';
    if (!this.#hasEnded || hadEnded) return;
    const stars = (status === 'won' && this.#options.stars(this.#attempt)) || 0;
    this.#options.frame.tell('tilebox-end', { ...this.detail, stars });
  }
}
