import { signal } from '@preact/signals';
import type { Art } from '../core/art.ts';
import { Speaker } from './i18n/speaker.ts';
import { Preferences } from './preferences.ts';
import { type Cue, playCue } from './sound.ts';

/** Something that is said briefly outside the game, perhaps with a way to undo it. */
export interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

export interface VenueOptions {
  /** The language tag that is asked for, or `auto` for the browser's. It may read signals. */
  language(): string;
  /** The outermost element, which bounds keys, focus and confetti. */
  root(): HTMLElement;
  /** Whether art may be drawn as `data:` images, which a stranger's Content-Security-Policy may forbid. */
  readonly allowsImages: boolean;
  /** Is told of each sound as it is due, also of one that the preferences silence. */
  onCue?(name: Cue, step: number): void;
}

/**
 * Where a game is shown: the app's whole page, or one `<tile-box>` on someone else's. Each game in play is handed one,
 * and finds its language, sound, announcements and preferences there.
 */
export class Venue extends Speaker {
  readonly preferences = new Preferences();
  /** What its live region says. */
  readonly announcement = signal('');
  readonly toast = signal<Toast | undefined>(undefined);
  readonly root: () => HTMLElement;
  readonly allowsImages: boolean;
  /** The art that was handed in for the game at hand. Its view draws and names the kinds by it. */
  readonly art?: Art;
  readonly #onCue: VenueOptions['onCue'];
  #toastTimer: ReturnType<typeof setTimeout> | undefined;

  constructor({ language, root, allowsImages, onCue }: VenueOptions) {
    super(language);
    this.root = root;
    this.allowsImages = allowsImages;
    this.#onCue = onCue;
  }

  /** The same place, for a game in this art. */
  readonly withArt = (art: Art | undefined): Venue => (art ? Object.create(this, { art: { value: art } }) : this);

  /** Tells a screen reader. A repeated sentence differs by a space, or it would not be read again. */
  readonly announce = (text: string): void => {
    if (text) this.announcement.value = this.announcement.peek() === text ? `${text}\u00a0` : text;
  };

  /** Shows and announces a toast, for about as long as it takes to read or to act on. */
  readonly notify = (text: string, action?: Toast['action']): void => {
    this.toast.value = { text, action };
    this.announce(text);
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(this.dismissToast, action ? 12_000 : 3000 + text.length * 50);
  };

  readonly dismissToast = (): void => {
    this.toast.value = undefined;
  };

  /** Plays a sound and a light vibration, as the preferences allow. `step` raises the pitch. */
  readonly cue = (name: Cue, step = 0): void => {
    playCue(this.preferences, name, step);
    // Later, as a listener may act on the game, which is in the middle of a move.
    if (this.#onCue) queueMicrotask(() => this.#onCue?.(name, step));
  };
}
