import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { checkSeed } from './arguments.ts';

/** A seeded stream of chance. Saved games depend on its exact values, so they never change. */
export interface Chance {
  /** A whole number from 0 up to, but without, `bound`. */
  below(bound: number): number;
  /** A number from 0 up to, but without, 1. */
  fraction(): number;
  /** One of the items. */
  pick<Item>(items: ArrayLike<Item>): Item;
  /** Shuffles the items in place and returns them. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items;
  /** The seed of a stream that goes on from here. */
  seed(): string;
}

/** A seed of this form is a generator's exact state; any other is hashed into one. */
const ADVANCED_SEED = /^x(?!0{32})[0-9a-f]{32}$/;
const WORDS = [0, 1, 2, 3];
const codesOf = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));
const HEX_CODES = codesOf('0123456789abcdef');
const SEED_CODES = codesOf('x'.padEnd(33));

/** A well-mixed 32-bit hash of a text, as a signed integer. */
export function hashText(text: string, salt = 0): number {
  let hash = Math.imul(salt + 1, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ text.length, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 13), 0x27d4eb2f);
  return hash ^ (hash >>> 16);
}

class SeededChance implements Chance {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;
  #drawn = false;
  readonly #start: string;

  constructor(start: string) {
    this.#start = start;
    const state = ADVANCED_SEED.test(start)
      ? WORDS.map((word) => Number.parseInt(start.slice(1 + word * 8, 9 + word * 8), 16) | 0)
      : WORDS.map((word) => hashText(start, word));
    this.#generator = xoroshiro128plusFromState(state);
  }

  fraction(): number {
    this.#drawn = true;
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  // Scaling uses the generator's strong high bits; its bias, bound / 2³², is far below anything a game can show.
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }

  seed(): string {
    if (!this.#drawn) return this.#start;
    // Every move of a game writes a seed, and this is several times faster than `toString(16)`.
    const state = this.#generator.getState();
    for (let digit = 0; digit < 32; digit++)
      SEED_CODES[digit + 1] = HEX_CODES[(state[digit >> 3] >>> (28 - 4 * (digit & 7))) & 15];
    return String.fromCharCode(...SEED_CODES);
  }
}

/** The stream of chance that follows from a seed. Any text is a seed, and letter case does not matter. */
export function createChance(seed: string | number): Chance {
  checkSeed(seed);
  return new SeededChance(String(seed).toLowerCase());
}

/** A short name for a text, of letters and digits. Stored keys hold it, so it never changes. */
export const hashOf = (text: string): string =>
  [0, 1].map((salt) => (hashText(text, salt) >>> 0).toString(36)).join('');
