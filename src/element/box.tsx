import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/ui.css';
import './element.css';
import { computed, effect, signal } from '@preact/signals';
import { render } from 'preact';
import { Attempt } from '../attempt/attempt.ts';
import { begin, type Context, restart } from '../attempt/begin.ts';
import { deviceClock } from '../attempt/clock.ts';
import type { AttemptRecord } from '../attempt/record.ts';
import { checkText } from '../core/arguments.ts';
import { TileboxError } from '../core/errors.ts';
import type { Solver } from '../core/solver.ts';
import type { Job } from '../host/protocol.ts';
import type { TimedOptions } from '../host/timed.ts';
import { Play } from '../play/play.ts';
import type { Surroundings } from '../play/surroundings.ts';
import { guardDoubleTaps } from '../ui/double-tap.ts';
import { Speaker } from '../ui/i18n/speaker.ts';
import { pageHidden } from '../ui/page-hidden.ts';
import { THEMES } from '../ui/preferences.ts';
import { Venue } from '../ui/venue.ts';
import type { BoxDetail, BoxProblem } from './api.ts';
import { type BoxCommands, Problem, Shown } from './BoxView.tsx';
import { type BoxGame, loadGame } from './games.ts';
import type { KitGame } from './kit/api.ts';
import { shareScrolling } from './scrolling.ts';
import { dealByChance, dealOf, isByChance, ORIGIN, readSource, type Source } from './source.ts';
import { adoptStyles } from './styles.ts';

/** The game in a box. It outlasts the box's removal from the page, so moving the element loses nothing. */
interface Opened {
  readonly source: Source;
  readonly game: BoxGame;
  record: AttemptRecord;
  /** The game that Restart or New took the place of, which Undo brings back. */
  replaced?: AttemptRecord;
}

const contextOf = ({ view: { game, terms } }: BoxGame): Context => ({
  game,
  terms,
  clock: deviceClock,
  newId: () => String(Math.random()),
});

/** What stands behind one `<tile-box>`: it turns attributes into a game in play, and that game's changes into events. */
export class Box {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #added: ReadonlyMap<string, KitGame>;
  readonly #element = Object.assign(document.createElement('div'), { className: 'box' });
  readonly #language = signal('auto');
  readonly #isOnScreen = signal(true);
  readonly #venue = new Venue({ language: () => this.#language.value, root: () => this.#element, allowsImages: false });
  #opened: Opened | undefined;
  #play: Play | undefined;
  #stopPlay: (() => void) | undefined;
  #detach: (() => void) | undefined;
  /** The event that tells what the latest update came to. */
  #news: (() => void) | undefined;
  #hasEnded = false;
  /** Loaded only for a box that keeps its progress. */
  #storage: typeof import('./saved.ts') | undefined;

  constructor(host: HTMLElement, root: ShadowRoot, added: ReadonlyMap<string, KitGame>) {
    this.#host = host;
    this.#root = root;
    this.#added = added;
    root.append(this.#element);
    this.#venue.preferences.soundOn.value = false;
    this.#venue.preferences.vibrationOn.value = false;
    guardDoubleTaps(this.#element);
  }

  get record(): AttemptRecord | undefined {
    return this.#opened?.record;
  }

  /** Brings the box into line with its attributes and text. */
  async update(): Promise<void> {
    const source = readSource(this.#host);
    if (this.#host.hasAttribute('save')) this.#storage = await import('./saved.ts');
    let problem: { error: unknown } | undefined;
    if (JSON.stringify(source) !== JSON.stringify(this.#opened?.source)) {
      await this.#load(source).catch((error) => {
        this.#putAway();
        this.#opened = undefined;
        problem = { error };
      });
    }
    await this.#speak(this.#host.closest('[lang]')?.getAttribute('lang') || 'auto');
    if (!this.#host.isConnected) return;
    this.#venue.preferences.chosenTheme.value =
      THEMES.find((name) => name === this.#host.getAttribute('theme')) ?? 'auto';
    this.#detach ??= this.#attach();
    if (problem) this.#explain(problem.error, source);
    else if (this.#play) this.#render();
    else this.#show();
  }

  /** Tells the page what the updates came to. It is called once none is waiting, so a listener's calls act at once. */
  settle(): void {
    if (!this.#host.isConnected) return;
    const news = this.#news;
    this.#news = undefined;
    news?.();
  }

  /** Stops all that runs, and lets go of the page. */
  close(): void {
    this.#putAway();
    render(null, this.#element);
    this.#detach?.();
    this.#detach = undefined;
  }

  move(move: string): boolean {
    checkText('the move', move);
    return this.#play?.move(move) ?? false;
  }

  undo(): void {
    this.#play?.undo();
  }

  restart(): void {
    this.#replace(({ game, record }) => restart(contextOf(game), record));
  }

  /** Begins the page's board again, as if it had never been played. */
  beginAfresh(): void {
    this.#replace(({ game, source, record }) =>
      begin(contextOf(game), ORIGIN, { board: source.board ?? record.save.board }),
    );
  }

  async #load(source: Source): Promise<void> {
    const game = await loadGame(source.game, this.#added);
    const context = contextOf(game);
    const key = this.#host.getAttribute('save');
    const record =
      (key && this.#storage?.readSaved(key, source, context)) || begin(context, ORIGIN, await dealOf(game, source));
    this.#putAway();
    this.#opened = { source, game, record };
    this.#news = () => this.#report('ready');
  }

  /** The words are loaded first, so that the box never shows two languages at once. */
  async #speak(language: string): Promise<void> {
    await new Speaker(() => language).messagesReady();
    this.#language.value = language;
    this.#element.lang = this.#venue.locale();
  }

  /** Begins all that ties the box to the page, until the returned function is called. */
  #attach(): () => void {
    const { theme, reducedMotion } = this.#venue.preferences;
    const { dataset } = this.#element;
    const watcher = new IntersectionObserver((entries) => {
      this.#isOnScreen.value = entries[entries.length - 1].isIntersecting;
    });
    watcher.observe(this.#host);
    const stops = [
      () => watcher.disconnect(),
      adoptStyles(this.#root),
      shareScrolling(this.#element),
      effect(() => {
        dataset.theme = theme.value;
        dataset.motion = reducedMotion.value ? 'reduced' : 'full';
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  #putAway(): void {
    this.#stopPlay?.();
    this.#stopPlay = undefined;
    this.#play = undefined;
  }

  /** Puts the opened record in play. */
  #show(): void {
    const opened = this.#opened;
    if (!opened || !this.#detach) return;
    const { game, record } = opened;
    this.#hasEnded = record.status !== 'playing';
    this.#play = new Play(game.view, new Attempt(contextOf(game), record), this.#surroundingsOf(opened));
    this.#stopPlay = this.#play.begin();
    this.#render();
  }

  #surroundingsOf(opened: Opened): Surroundings {
    const search = async (job: Job, options: TimedOptions<unknown>): Promise<unknown> => {
      const [{ runHere }, solver] = await Promise.all([import('../host/here.ts'), opened.game.solver?.()]);
      return runHere(solver as Solver, job, options);
    };
    return {
      venue: this.#venue,
      search: (job, options) => search(job, { ms: options?.ms, signal: options?.signal }) as never,
      isInView: computed(() => this.#isOnScreen.value && !pageHidden.value),
      keep: ({ record }) => {
        this.#keep(opened, record);
        // Time can end a game without a move.
        queueMicrotask(() => this.#reportEnd());
      },
      afterMove: () => {
        this.#report('move');
        this.#reportEnd();
      },
      afterTravel: () => {
        this.#report('change');
        this.#reportEnd();
      },
      open: (record) => this.#replace(() => record),
    };
  }

  #keep(opened: Opened, record: AttemptRecord): void {
    const key = this.#host.getAttribute('save');
    const isNews = record.save.position !== opened.record.save.position || record.helped !== opened.record.helped;
    opened.record = record;
    if (key && isNews) this.#storage?.keepSaved(key, opened.source, record);
  }

  #replace(make: (opened: Opened) => AttemptRecord, isUndoable = true): void {
    const opened = this.#opened;
    if (!opened) return;
    const hadFocus = this.#root.activeElement?.matches('[role="gridcell"]');
    this.#putAway();
    const record = make(opened);
    const wasPlayed = opened.record.save.moves.length > 0;
    opened.replaced = !isUndoable ? undefined : wasPlayed ? opened.record : opened.replaced;
    this.#keep(opened, record);
    this.#show();
    if (hadFocus)
      this.#element.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')?.focus({ preventScroll: true });
    this.#report('change');
  }

  #render(): void {
    const [opened, play] = [this.#opened, this.#play];
    if (!opened || !play) return;
    const { game, source, replaced } = opened;
    const usual = `undo hint restart ${isByChance(source) ? 'new' : ''}`;
    const names = (this.#host.getAttribute('controls') ?? usual).toLowerCase().split(/[\s,]+/);
    const offer = (name: string, act: () => void): (() => void) | undefined => (names.includes(name) ? act : undefined);
    const commands: BoxCommands = {
      without: (['undo', 'redo', 'hint'] as const).filter(
        (name) => !names.includes(name) || (name === 'hint' && !game.solver),
      ),
      bringBack: replaced && (() => this.#replace(() => replaced, false)),
      restart: offer('restart', () => this.restart()),
      another: offer('new', () => this.#replace(() => begin(contextOf(game), ORIGIN, dealByChance(game, source)))),
    };
    render(<Shown play={play} commands={commands} mood={game.mood} />, this.#element);
  }

  #explain(error: unknown, { board }: Source): void {
    const message = this.#venue.errorText(error);
    const place = error instanceof TileboxError ? error.place : undefined;
    render(<Problem message={message} line={place && board?.split(/\r\n?|\n/)[place.line - 1]} />, this.#element);
    this.#news = () => this.#dispatch('error', { message, error });
  }

  #reportEnd(): void {
    const hadEnded = this.#hasEnded;
    this.#hasEnded = this.record?.status !== 'playing';
    if (this.#hasEnded && !hadEnded) this.#report('end');
  }

  #report(type: 'ready' | 'move' | 'change' | 'end'): void {
    if (!this.record) return;
    const { status, score, save, helped } = this.record;
    this.#dispatch(type, { status, score, moves: [...save.moves], helped });
  }

  #dispatch(type: string, detail: BoxDetail | BoxProblem): void {
    this.#host.dispatchEvent(new CustomEvent(`tilebox-${type}`, { bubbles: true, composed: true, detail }));
  }
}
