// The element itself. It is all that a page loads at first, and it touches no DOM until it is defined.
import type { Status } from '../core/game.ts';
import type { TileBoxElement } from './api.ts';
import { ATTRIBUTES, type Attribute, readProperty, writeProperty } from './attributes.ts';
import type { Box } from './box.tsx';
import type { KitGame } from './kit/api.ts';
import { showNotLoaded } from './not-loaded.ts';
import { tagOf } from './tag.ts';

/** The class of the element. Kit games are added through it, so they also reach one that another copy defined. */
export interface TileBoxClass extends CustomElementConstructor {
  addGame(game: KitGame): void;
}

const NAMES = Object.keys(ATTRIBUTES) as Attribute[];

export function createClass(): TileBoxClass {
  const added = new Map<string, KitGame>();
  const connected = new Set<TileBox>();

  class TileBox extends HTMLElement implements Omit<TileBoxElement, Attribute> {
    static readonly observedAttributes = NAMES;

    readonly #tag = tagOf(this, added);
    readonly #textWatcher = new MutationObserver(() => this.#update());
    #box: Box | undefined;
    #ready = Promise.resolve();
    /** How many updates and calls are waiting. */
    #waiting = 0;
    /** Why the box's own module could not be loaded, until the page has been told. */
    #failure: { message: string; error: unknown } | undefined;

    static addGame(game: KitGame): void {
      added.set(game.game.id, game);
      for (const element of connected) element.#update();
    }

    connectedCallback(): void {
      // A value that was set before the element was defined hides the accessor.
      for (const name of NAMES) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && Reflect.deleteProperty(this, name)) writeProperty(this, name, early.value);
      }
      connected.add(this);
      this.#textWatcher.observe(this, { childList: true, characterData: true, subtree: true });
      this.#update();
    }

    disconnectedCallback(): void {
      connected.delete(this);
      this.#textWatcher.disconnect();
      this.#box?.close();
    }

    attributeChangedCallback(_name: string, old: string | null, value: string | null): void {
      if (old !== value && connected.has(this)) this.#update();
    }

    get ready(): Promise<void> {
      this.#noticeText();
      return this.#ready;
    }

    get board(): string {
      const [asked, shown] = [this.getAttribute('board'), this.#box?.record?.save.board];
      return (this.#waiting > 0 ? (asked ?? shown) : (shown ?? asked)) ?? this.textContent ?? '';
    }

    set board(text: string | null | undefined) {
      // Not before the first game: a framework that takes over a server's HTML sets each property again.
      const isAgain = typeof text === 'string' && text === this.getAttribute('board') && this.#box?.record;
      writeProperty(this, 'board', text);
      if (isAgain) this.#run((box) => box.sitting?.beginAfresh());
    }

    get position(): string | undefined {
      return this.#box?.record?.save.position;
    }

    get status(): Status | undefined {
      return this.#box?.record?.status;
    }

    get score(): number {
      return this.#box?.record?.score ?? 0;
    }

    get moves(): string[] {
      return [...(this.#box?.record?.save.moves ?? [])];
    }

    get helped(): boolean {
      return this.#box?.record?.helped ?? false;
    }

    play(move: string): boolean | undefined {
      return this.#run((box) => box.move(move));
    }

    undo(): void {
      this.#run((box) => box.sitting?.play.peek()?.undo());
    }

    restart(): void {
      this.#run((box) => box.sitting?.restart());
    }

    /** The watcher reports a change of text only later, which would be after a call that followed it. */
    #noticeText(): void {
      if (this.#textWatcher.takeRecords().length > 0) this.#update();
    }

    #update(): void {
      this.#enqueue(async () => {
        this.#box ??= await this.#loadBox();
        await this.#box?.update();
      });
    }

    async #loadBox(): Promise<Box | undefined> {
      // The game's file comes beside the box's, which saves a round trip. The box reports it if it fails.
      const loadView = this.#tag.views.get(this.getAttribute('game') ?? '');
      const loading = import('./box.tsx');
      loadView?.().catch(() => {});
      return loading.then(
        ({ Box }) => new Box(this.#tag),
        (error: unknown) => {
          this.#failure = { message: this.#tag.notLoadedText(), error };
          return void showNotLoaded(this.#tag.root, this.#failure.message);
        },
      );
    }

    /** Acts at once if the box is ready, and otherwise in turn. */
    #run<Value>(act: (box: Box) => Value): Value | undefined {
      this.#noticeText();
      if (this.#waiting === 0) return this.#box && act(this.#box);
      this.#enqueue(() => this.#box && act(this.#box));
      return undefined;
    }

    #enqueue(work: () => unknown): void {
      this.#waiting++;
      this.#ready = this.#ready
        .then(work)
        .catch(reportError)
        .then(() => {
          if (--this.#waiting > 0) return;
          if (this.#box) this.#box.settle();
          else if (this.#failure) this.#tag.tell('tilebox-error', this.#failure);
          this.#failure = undefined;
        });
    }
  }

  for (const name of NAMES.filter((each) => !Object.hasOwn(TileBox.prototype, each))) {
    Object.defineProperty(TileBox.prototype, name, {
      configurable: true,
      get(this: Element) {
        return readProperty(this, name);
      },
      set(this: Element, value: unknown) {
        writeProperty(this, name, value);
      },
    });
  }
  return TileBox;
}
