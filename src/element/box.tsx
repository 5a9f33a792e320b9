import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/ui.css';
import './element.css';
import { effect, signal, untracked } from '@preact/signals';
import { render } from 'preact';
import type { AttemptRecord } from '../attempt/record.ts';
import { checkText } from '../core/arguments.ts';
import { TileboxError } from '../core/errors.ts';
import { unfoldLines } from '../core/text/one-line.ts';
import type { PartError } from '../pack/errors.ts';
import { Problem } from './BoxView.tsx';
import type { Content } from './content.ts';
import { Frame } from './frame.ts';
import { Games } from './games.ts';
import { openGame } from './one-game.tsx';
import type { Sitting } from './sitting.ts';
import { readSource, type Source } from './source.ts';
import type { Tag } from './tag.ts';

/** What stands behind one `<tile-box>`: it opens what the attributes ask for, and keeps that on the screen. */
export class Box {
  readonly #tag: Tag;
  readonly #frame: Frame;
  readonly #games: Games;
  readonly #content = signal<Content | undefined>(undefined);
  /** What the content was opened from, as JSON. After a failure there is none, so the next update tries again. */
  #source: string | undefined;
  #detach: (() => void) | undefined;
  /** Fires the event that tells what the latest update came to. */
  #news: (() => void) | undefined;

  constructor(tag: Tag) {
    this.#tag = tag;
    this.#frame = new Frame(tag);
    this.#games = new Games(tag);
  }

  get sitting(): Sitting | undefined {
    return this.#content.peek()?.sitting.peek();
  }

  get record(): AttemptRecord | undefined {
    return this.sitting?.record;
  }

  /** Brings the box into line with its attributes and text. */
  async update(): Promise<void> {
    const source = readSource(this.#tag);
    const content = JSON.stringify(source) === this.#source ? this.#content.peek() : await this.#open(source);
    await this.#frame.update();
    this.#content.value = content;
    if (this.#tag.host.isConnected) this.#detach ??= this.#attach();
  }

  /** Tells the page what the updates came to. It is called once none is waiting, so a listener's calls act at once. */
  settle(): void {
    if (!this.#tag.host.isConnected) return;
    const news = this.#news;
    this.#news = undefined;
    news?.();
  }

  /** Stops all that runs, and lets go of the page. */
  close(): void {
    this.#detach?.();
    this.#detach = undefined;
  }

  move(move: string): boolean {
    checkText('the move', move);
    return this.sitting?.play.peek()?.move(move) ?? false;
  }

  async #open(source: Source): Promise<Content> {
    const [frame, games] = [this.#frame, this.#games];
    try {
      const open = source.pack ? (await games.loaded(import('./pack.tsx'))).openPack : openGame;
      const content = await open({ source, frame, games, key: () => this.#tag.host.getAttribute('save') });
      this.#source = JSON.stringify(source);
      this.#news = () =>
        frame.tell('tilebox-ready', this.sitting?.detail ?? { status: 'playing', score: 0, moves: [], helped: false });
      return content;
    } catch (error) {
      this.#source = undefined;
      return this.#explain(error, source);
    }
  }

  #explain(error: unknown, { board = '', pack }: Source): Content {
    const { venue, tell } = this.#frame;
    const { part } = Object(error) as Partial<PartError>;
    const message = (): string => `${part ? `${part}: ` : ''}${venue.errorText(error)}`;
    const place = error instanceof TileboxError && !pack ? error.place : undefined;
    const line = place && unfoldLines(board).split(/\r\n?|\n/)[place.line - 1];
    this.#news = () => tell('tilebox-error', { message: message(), error });
    return { sitting: signal(undefined), draw: () => <Problem message={message()} line={line} /> };
  }

  #attach(): () => void {
    const { element } = this.#frame;
    const stops = [
      this.#frame.attach(),
      effect(() => {
        const sitting = this.#content.value?.sitting.value;
        return untracked(() => sitting?.begin());
      }),
      effect(() => {
        const drawn = this.#content.value?.draw();
        untracked(() => render(drawn, element));
      }),
      () => render(null, element),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }
}
