/** The values that fill the `{placeholders}` of a message. */
export type Params = Readonly<Record<string, string | number>>;

/** The names of the `{placeholders}` in a message template. */
export type Placeholders<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** The arguments that a message with these placeholders takes. */
export type ParamsFor<Names extends string> = [Names] extends [never] ? [] : [Record<Names, string | number>];

/** A place in a text, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Marks an error as ours. A game from the kit throws the library's class, and the element is bundled with its own. */
const MARK = Symbol.for('tilebox.error');

/** Bad input or an illegal move. `code` and `params` are stable and translatable; `message` is English. */
export class TileboxError extends Error {
  override readonly name = 'TileboxError';
  /** The values that the reason mentions. `import.ambiguous` has `readings`: each likely board, as board text. */
  readonly params: Params & { readonly readings?: readonly string[] };

  constructor(
    /** Names the cause, such as `text.ragged-row`. */
    readonly code: string,
    /** The cause in English, without its place. */
    readonly reason: string,
    params: Params = {},
    /** Where in the text the cause lies. */
    readonly place?: Place,
    /** Which move of a list was refused, counted from 1. */
    readonly moveNumber?: number,
  ) {
    const inText = place ? `Line ${place.line}, column ${place.column}: ` : '';
    super(`${moveNumber ? `Move ${moveNumber}: ` : ''}${inText}${reason}`);
    this.params = params;
    Object.defineProperty(this, MARK, { value: true });
  }

  /** Lets `instanceof` accept whatever bears the mark, such as an error from another copy of this module. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must match only its own instances
    return super[Symbol.hasInstance](value) || (this === TileboxError && MARK in Object(value));
  }

  /** The same error, located in a text. */
  at(place: Place | undefined): TileboxError {
    return new TileboxError(this.code, this.reason, this.params, place, this.moveNumber);
  }

  /** The same error, located in a list of moves. */
  atMove(moveNumber: number): TileboxError {
    return new TileboxError(this.code, this.reason, this.params, this.place, moveNumber);
  }
}

const LONGEST_QUOTE = 60;

/** Input is quoted in messages, so it is cut short and loses the characters that would steer a terminal. */
function quotable(value: string | number): string | number {
  if (typeof value === 'number') return value;
  const short = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return short.replace(/\p{Cc}/gu, '\ufffd');
}

/** Makes a function that gives errors by code, from a table of English templates with `{placeholders}`. */
export function errorMaker<const Table extends Record<string, string>>(
  templates: Table,
): <Code extends keyof Table & string>(code: Code, ...params: ParamsFor<Placeholders<Table[Code]>>) => TileboxError {
  if (typeof templates !== 'object' || !templates) {
    throw new TileboxError('argument.wrong', 'Expected the templates to be an object.');
  }
  return (code, ...[given]) => {
    const params: Params = Object.fromEntries(
      // `expected` is the project's own list of choices, which is worth showing whole.
      Object.entries<string | number>(given ?? {}).map(([name, value]) => [
        name,
        name === 'expected' ? value : quotable(value),
      ]),
    );
    const reason = templates[code].replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));
    return new TileboxError(code, reason, params);
  };
}

/** What some work gives, or the error with which it refuses its input. A fault still throws. */
export function outcomeOf<Value>(work: () => Value): Value | TileboxError {
  try {
    return work();
  } catch (error) {
    if (error instanceof TileboxError) return error;
    throw error;
  }
}

/** What some work gives, or `undefined` if it refuses its input. */
export function unlessRefused<Value>(work: () => Value): Value | undefined {
  const outcome = outcomeOf(work);
  return outcome instanceof TileboxError ? undefined : outcome;
}
