import { computed } from '@preact/signals';
import { type Params, TileboxError } from '../../core/errors.ts';
import { catalogueWith, loadCatalogues, word } from './catalogue.ts';
import { type Language, languageFor, localeOf } from './language.ts';

/** Words things in one language. Whatever renders from its methods follows a change of that language. */
export class Speaker {
  readonly #asked: () => string;
  readonly #language = computed(() => languageFor(this.#asked()));
  readonly #locale = computed(() => localeOf(this.#language.value));
  readonly #numbers = computed(() => new Intl.NumberFormat(this.#locale.value, { maximumFractionDigits: 1 }));
  readonly #plurals = computed(() => new Intl.PluralRules(this.#language.value));

  /** `asked` gives a language tag, or `auto` for the browser's. */
  constructor(asked: () => string) {
    this.#asked = asked;
  }

  readonly language = (): Language => this.#language.value;

  readonly locale = (): string => this.#locale.value;

  readonly number = (value: number): string => this.#numbers.value.format(value);

  readonly pluralForm = (count: number): Intl.LDMLPluralRule => this.#plurals.value.select(count);

  /** Resolves when every catalogue defined so far speaks this language, or the one that is about to be asked for. */
  readonly messagesReady = (asked = this.#asked()): Promise<unknown> => loadCatalogues(languageFor(asked));

  /** Words a code from the engine, if some loaded catalogue has it. */
  readonly wordCode = (code: string, params?: Params): string | undefined => {
    const catalogue = catalogueWith(code);
    return catalogue && word(this, catalogue, code, params);
  };

  /** What went wrong, with its line or move. */
  readonly errorText = (error: unknown): string => {
    const { wordCode } = this;
    if (!(error instanceof TileboxError)) {
      return wordCode('error.unexpected', { reason: error instanceof Error ? error.message : String(error) }) ?? '';
    }
    const reason = wordCode(error.code, error.params) ?? error.reason;
    if (error.place) return wordCode('error.at-line', { ...error.place, reason }) ?? reason;
    if (error.moveNumber) return wordCode('error.at-move', { move: error.moveNumber, reason }) ?? reason;
    return reason;
  };
}
