import { type Signal, signal } from '@preact/signals';
import type { Params, ParamsFor, Placeholders } from '../../core/errors.ts';
import type { Language } from './language.ts';

/** The forms of a message that depend on its `{count}`. */
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
type Message = string | Plural;
type Needs<M> = M extends Plural ? 'count' | Placeholders<M[keyof M]> : Placeholders<M>;

export type Table = Readonly<Record<string, Message>>;

/** An English table in another language: every key, and no other. */
export type Translation<English> = { readonly [Key in keyof English]: Message };

/** The modules whose default exports translate an English table. */
export type Loaders<English> = Record<Exclude<Language, 'en'>, () => Promise<{ default: Translation<English> }>>;

/** Words the messages of one catalogue. */
export interface Translate<English> {
  <Key extends keyof English & string>(key: Key, ...params: ParamsFor<Needs<English[Key]>>): string;
  /** Words a key that is put together at run time, such as a preset's, and so may be missing. One with parameters is no label. */
  label(key: string, fallback?: string): string;
}

/** What a message is worded with. A `Speaker` has it all. */
interface Grammar {
  language(): Language;
  number(value: number): string;
  pluralForm(count: number): Intl.LDMLPluralRule;
}

/** A catalogue, ready to be spoken: `const t = messages(venue)`. */
export interface Messages<English> {
  (speaker: Grammar): Translate<English>;
  /** Its own tables first, and then those that it adds to. */
  readonly catalogues: readonly Catalogue[];
}

interface Catalogue {
  readonly english: Table;
  readonly loaders: Loaders<Table>;
  /** The table of each language that has been asked for. Boxes on one page may speak several. */
  readonly tables: Partial<Record<Language, Signal<Table>>>;
  /** The table that came last, which stands in while another loads. */
  latest: Table;
}

const defined: Catalogue[] = [];
let loading: Promise<unknown> = Promise.resolve();

/** A build leaves a translation's keys out, and lists its messages in their order. */
function withKeys(english: Table, table: Table): Table {
  if (!Array.isArray(table)) return table;
  const keys = Object.keys(english).sort();
  return Object.fromEntries(keys.map((key, index) => [key, table[index]]));
}

/** A catalogue's table in a language, which this starts to load if need be. */
function tableOf(catalogue: Catalogue, wanted: Language): Signal<Table> {
  const { english, loaders, tables } = catalogue;
  const known = tables[wanted];
  if (known) return known;
  const table = signal(wanted === 'en' ? english : catalogue.latest);
  const show = (loaded: { default: Table }): void => {
    catalogue.latest = withKeys(english, loaded.default);
    table.value = catalogue.latest;
  };
  if (wanted !== 'en') loading = Promise.all([loading, loaders[wanted]().then(show, () => show({ default: english }))]);
  tables[wanted] = table;
  return table;
}

/** Resolves when every catalogue defined so far has a language. */
export function loadCatalogues(language: Language): Promise<unknown> {
  for (const catalogue of defined) tableOf(catalogue, language);
  return loading;
}

export const catalogueWith = (key: string, among: readonly Catalogue[] = defined): Catalogue | undefined =>
  among.find(({ english }) => Object.hasOwn(english, key));

export function word(speaker: Grammar, catalogue: Catalogue, key: string, params: Params = {}): string {
  const message = tableOf(catalogue, speaker.language()).value[key];
  const template =
    typeof message === 'string' ? message : (message[speaker.pluralForm(Number(params.count))] ?? message.other);
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = params[name];
    return typeof value === 'number' ? speaker.number(value) : value;
  });
}

/** A typed catalogue: the English table (`as const`), its translations, and perhaps a catalogue that it adds to. */
export function defineMessages<const English extends Table, Base = unknown>(
  english: English,
  loaders: Loaders<English>,
  base?: Messages<Base>,
): Messages<English & Base> {
  const own: Catalogue = { english, loaders, tables: {}, latest: english };
  const catalogues = [own, ...(base?.catalogues ?? [])];
  defined.push(own);
  function spokenBy(speaker: Grammar): Translate<English & Base> {
    const t = (key: string, params?: Params): string =>
      word(speaker, catalogueWith(key, catalogues) ?? own, key, params);
    t.label = (key: string, fallback = ''): string =>
      String(catalogueWith(key, catalogues)?.english[key] ?? '{').includes('{') ? fallback : t(key);
    return t as Translate<English & Base>;
  }
  return Object.assign(spokenBy, { catalogues });
}
