import { computed, effect, signal } from '@preact/signals';
import { guardDoubleTaps } from '../ui/double-tap.ts';
import { pageHidden } from '../ui/page-hidden.ts';
import { THEMES } from '../ui/preferences.ts';
import { Venue } from '../ui/venue.ts';
import { shareScrolling } from './scrolling.ts';
import { adoptStyles } from './styles.ts';
import type { Tag } from './tag.ts';

/** A box's outermost element and its venue: all that ties it to the page, whatever it shows. */
export class Frame {
  readonly element = Object.assign(document.createElement('div'), { className: 'box' });
  readonly tell: Tag['tell'];
  readonly venue = new Venue({
    language: () => this.#language.value,
    root: () => this.element,
    allowsImages: false,
    onCue: (name, step) => this.tell('tilebox-cue', { name, step }),
  });
  /** Whether the player can see the box. */
  readonly isInView = computed(() => this.#isOnScreen.value && !pageHidden.value);
  /** The names in `controls`, if the page gives any. */
  readonly controls = computed(() => this.#controls.value?.toLowerCase().split(/[\s,]+/));
  readonly #tag: Tag;
  readonly #language = signal('auto');
  readonly #controls = signal<string | null>(null);
  readonly #isOnScreen = signal(true);
  readonly #fills = signal(false);

  constructor(tag: Tag) {
    this.#tag = tag;
    this.tell = tag.tell;
    this.#language.value = tag.language();
    this.element.part.add('frame');
    tag.root.replaceChildren(this.element);
    this.venue.preferences.vibrationOn.value = false;
    guardDoubleTaps(this.element);
  }

  get hasFocus(): boolean {
    return this.#tag.root.activeElement !== null;
  }

  /** Follows the attributes that leave a game as it is. The words are loaded first, so that two languages never show. */
  async update(): Promise<void> {
    const { preferences, messagesReady, locale } = this.venue;
    const language = this.#tag.language();
    await messagesReady(language);
    this.#language.value = language;
    this.element.lang = locale();
    preferences.chosenTheme.value = THEMES.find((name) => name === this.#tag.host.getAttribute('theme')) ?? 'auto';
    preferences.soundOn.value = this.#tag.read('sound') === true;
    this.#controls.value = this.#tag.host.getAttribute('controls');
    this.#fills.value = this.#tag.read('fill') === true;
  }

  /** Ties the box to the page, until the returned function is called. */
  attach(): () => void {
    const { element } = this;
    const { theme, reducedMotion } = this.venue.preferences;
    const watcher = new IntersectionObserver((entries) => {
      this.#isOnScreen.value = entries[entries.length - 1].isIntersecting;
    });
    watcher.observe(this.#tag.host);
    const stops = [
      () => watcher.disconnect(),
      adoptStyles(this.#tag.root),
      effect(() => {
        element.toggleAttribute('data-fills', this.#fills.value);
        return this.#fills.value ? this.#takeStrayKeys() : shareScrolling(element);
      }),
      effect(() => {
        element.dataset.theme = theme.value;
        element.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** A box that fills most of the window is the page, so it gets the keys that are pressed with nothing in focus. */
  #takeStrayKeys(): () => void {
    const onKey = (event: KeyboardEvent): void => {
      if (event.target !== document.body || event.defaultPrevented) return;
      const { top, bottom, width } = this.element.getBoundingClientRect();
      if (width * (Math.min(bottom, innerHeight) - Math.max(top, 0)) < (innerWidth * innerHeight) / 2) return;
      const { key, code, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
      const copy = new KeyboardEvent('keydown', {
        key,
        code,
        ctrlKey,
        metaKey,
        altKey,
        shiftKey,
        repeat,
        cancelable: true,
      });
      if (this.element.firstElementChild?.dispatchEvent(copy) === false) event.preventDefault();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }
}
