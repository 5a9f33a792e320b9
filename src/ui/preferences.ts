import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';

export const THEMES = ['auto', 'light', 'dark', 'contrast'] as const;
export const MOTIONS = ['auto', 'full', 'reduced'] as const;
export const SPEEDS = [0.5, 1, 1.5, 2] as const;

/** A small JSON setting of the player's. */
export interface Preference<T = unknown> {
  readonly key: string;
  readonly value: Signal<T>;
  readonly fallback: T;
  /** Whether a value from outside may be used. */
  fits(value: unknown): boolean;
}

/** Follows a media query. Without a browser it never matches. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = mediaSignal('(prefers-color-scheme: dark)');
const prefersContrast = mediaSignal('(prefers-contrast: more)');
const prefersStillness = mediaSignal('(prefers-reduced-motion: reduce)');

/** The settings of one venue. By themselves they last as long as the page. */
export class Preferences {
  readonly #inUse = new Map<string, Preference>();
  #keep: ((preference: Preference) => void) | undefined;

  /**
   * The signal of a setting, which is the same wherever it is asked for.
   * `allowed` lists the values that fit, or tests for them. Without it, any value of the fallback's type fits.
   */
  readonly get = <T>(key: string, fallback: T, allowed?: readonly T[] | ((value: unknown) => boolean)): Signal<T> => {
    if (!this.#inUse.has(key)) {
      const fits = (value: unknown): boolean => {
        if (typeof value !== typeof fallback || value === null) return false;
        return typeof allowed === 'function' ? allowed(value) : (allowed?.includes(value as T) ?? true);
      };
      const made = { key, value: signal(fallback), fallback, fits };
      this.#inUse.set(key, made);
      this.#keep?.(made);
    }
    return this.#inUse.get(key)?.value as Signal<T>;
  };

  /** Hands every preference, those to come as well, to whatever keeps them between visits. */
  readonly keepWith = (keeper: (preference: Preference) => void): void => {
    this.#keep = keeper;
    for (const preference of this.#inUse.values()) keeper(preference);
  };

  readonly chosenTheme = this.get<(typeof THEMES)[number]>('theme', 'auto', THEMES);
  readonly chosenMotion = this.get<(typeof MOTIONS)[number]>('motion', 'auto', MOTIONS);
  readonly animationSpeed = this.get<(typeof SPEEDS)[number]>('speed', 1, SPEEDS);
  readonly soundOn = this.get('sound', true);
  readonly vibrationOn = this.get('vibration', true);

  readonly theme = computed((): 'light' | 'dark' | 'contrast' => {
    if (this.chosenTheme.value !== 'auto') return this.chosenTheme.value;
    if (prefersContrast.value) return 'contrast';
    return prefersDark.value ? 'dark' : 'light';
  });

  readonly reducedMotion = computed((): boolean =>
    this.chosenMotion.value === 'auto' ? prefersStillness.value : this.chosenMotion.value === 'reduced',
  );
}
