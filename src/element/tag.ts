import type { GameView } from '../play/view.ts';
import type { BoxEvents } from './api.ts';
import { type Attribute, languageOf, readProperty } from './attributes.ts';
import type { KitGame } from './kit/api.ts';
import { notLoadedText } from './not-loaded.ts';

// Found by their folders, so that a new game is in the element without an edit here.
const files = import.meta.glob<GameView>('../views/*/view.ts', { import: 'view' });
const views = new Map(Object.entries(files).map(([path, load]) => [path.split('/')[2], load]));

/**
 * What the element hands to its box. The box imports none of this, so the entry stays one file, which can still
 * speak when a deploy has removed all the others.
 */
export interface Tag {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  /** What loads the view of each built-in game, by its id. */
  readonly views: ReadonlyMap<string, () => Promise<GameView>>;
  readonly added: ReadonlyMap<string, KitGame>;
  read(name: Attribute): string | boolean | null;
  language(): string;
  notLoadedText(): string;
  /** Fires one of the element's events. */
  tell<Type extends keyof BoxEvents>(type: Type, detail: BoxEvents[Type]): void;
}

export const tagOf = (host: HTMLElement, added: Tag['added']): Tag => ({
  host,
  root: host.attachShadow({ mode: 'open' }),
  views,
  added,
  read: (name) => readProperty(host, name),
  language: () => languageOf(host),
  notLoadedText: () => notLoadedText(languageOf(host)),
  tell: (type, detail) => void host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail })),
});
