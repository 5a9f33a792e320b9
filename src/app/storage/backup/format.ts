import * as v from 'valibot';
import { looseJson } from '../database.ts';
import { storageError } from '../errors.ts';
import type { SetAside } from '../record.ts';
import { FORMAT } from './recognise.ts';

const VERSION = 1;

/** How much a file holds. `containers` are JSON objects and arrays, and `values` are counted by their commas. */
export type Bulk = Record<'bytes' | 'records' | 'containers' | 'values' | 'depth', number>;

/** The most that one file may hold, when it is read and when it is written. */
export const BACKUP_LIMITS: Bulk = {
  bytes: 256 * 1024 * 1024,
  records: 1_000_000,
  containers: 8_000_000,
  values: 50_000_000,
  depth: 64,
};

/** A record in a backup. Its version and value are checked by its collection, not here. */
export interface Row {
  readonly collection: string;
  readonly key: string;
  readonly version?: unknown;
  readonly value?: unknown;
}

export interface Backup {
  readonly preferences: Readonly<Record<string, unknown>>;
  readonly records: readonly Row[];
  readonly setAside: readonly SetAside[];
}

const address = { collection: v.string(), key: v.string() };
const rowSchema = v.object({ ...address, version: v.optional(v.unknown()), value: v.optional(v.unknown()) });
const setAsideSchema = v.object({ ...address, reason: v.picklist(['damaged', 'newer']), record: v.unknown() });
const fileSchema = v.object({
  version: v.literal(VERSION),
  preferences: v.optional(v.record(v.string(), v.unknown()), {}),
  records: v.custom<unknown[]>(Array.isArray),
  setAside: v.optional(v.custom<unknown[]>(Array.isArray), []),
});

const [QUOTE, BACKSLASH, COMMA, OPEN, CLOSE] = [...'"\\,{}'].map((mark) => mark.charCodeAt(0));
/** Setting this bit turns `[` into `{` and `]` into `}`. */
const AS_BRACE = 0x20;

/** Measures JSON without parsing it, as it may take many times its size in memory. `bytes` errs on the high side. */
function measure(text: string): Omit<Bulk, 'records'> {
  let [bytes, containers, values, level, depth] = [text.length, 0, 0, 0, 0];
  let isInString = false;
  for (let i = text.indexOf('{'); i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > 0x7f) bytes += 2;
    else if (code === QUOTE) isInString = !isInString;
    else if (isInString) i += code === BACKSLASH ? 1 : 0;
    else if (code === COMMA) values++;
    else if ((code | AS_BRACE) === CLOSE) level--;
    else if ((code | AS_BRACE) === OPEN) {
      containers++;
      depth = Math.max(depth, ++level);
    }
  }
  return { bytes, containers, values, depth };
}

/** The levels of nesting around a record in a file. */
const FRAME_DEPTH = 2;
const SUMMED = ['bytes', 'records', 'containers', 'values'] as const;

/** A record's line. Only one that came from outside can be nested too deeply, and is then kept as text. */
function lineOf(item: Row | SetAside, limits: Bulk): { text: string; bulk: Bulk } {
  const text = `\n${looseJson(item)}`;
  const bulk = measure(`${text},`);
  if (bulk.depth + FRAME_DEPTH <= limits.depth) return { text, bulk: { ...bulk, records: 1 } };
  const flat =
    'record' in item ? { ...item, record: looseJson(item.record) } : { ...item, version: undefined, value: text };
  return lineOf(flat, limits);
}

/**
 * JSON with one record a line, so that it can be read, compared and mended in a text editor.
 * What is past the limits of one file is written as several, each a backup of its own.
 */
export function writeBackup(backup: Backup, created: Date, limits = BACKUP_LIMITS): string[] {
  const write = ([records, setAside]: string[][]): string =>
    `{"format":"${FORMAT}","version":${VERSION},"created":"${created.toISOString()}",
"preferences":${JSON.stringify(backup.preferences)},
"records":[${records.join(',')}\n],
"setAside":[${setAside.join(',')}\n]}
`;
  const frame: Bulk = { ...measure(write([[], []])), records: 0 };
  const files: string[][][] = [[[], []]];
  let used = { ...frame };
  for (const [list, items] of [backup.records, backup.setAside].entries()) {
    for (const item of items) {
      const { text, bulk } = lineOf(item, limits);
      if (SUMMED.some((kind) => used[kind] + bulk[kind] > limits[kind])) {
        files.push([[], []]);
        used = { ...frame };
      }
      for (const kind of SUMMED) used[kind] += bulk[kind];
      files[files.length - 1][list].push(text);
    }
  }
  return files.map(write);
}

function checkBulk(text: string, limits: Bulk): void {
  const bulk = measure(text);
  if (bulk.depth > limits.depth) throw storageError('backup.damaged');
  for (const kind of ['containers', 'values'] as const) {
    if (bulk[kind] > limits[kind]) throw storageError('backup.too-many', { limit: limits[kind] });
  }
}

function parse(text: string): { format?: unknown; version?: unknown } | null {
  try {
    // Some editors leave a DOS end-of-file mark or padding behind.
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    throw storageError('backup.damaged');
  }
}

/** Reads a backup. An entry that makes no sense is set aside, so that it does not cost the player the rest. */
export function readBackup(text: string, limits = BACKUP_LIMITS): Backup {
  if (!text.includes(`"${FORMAT}"`)) throw storageError('backup.not-one');
  checkBulk(text, limits);
  const json = parse(text);
  if (json?.format !== FORMAT) throw storageError('backup.not-one');
  if (typeof json.version === 'number' && json.version > VERSION) throw storageError('backup.newer');
  const file = v.safeParse(fileSchema, json);
  if (!file.success) throw storageError('backup.damaged');
  if (file.output.records.length + file.output.setAside.length > limits.records) {
    throw storageError('backup.too-many', { limit: limits.records });
  }

  const strays: SetAside[] = [];
  const sift = <T>(items: unknown[], schema: v.GenericSchema<T>): T[] =>
    items.filter((record): record is T => {
      if (v.is(schema, record)) return true;
      strays.push({ collection: '', key: '', reason: 'damaged', record });
      return false;
    });
  const records = sift<Row>(file.output.records, rowSchema);
  const setAside = sift<SetAside>(file.output.setAside, setAsideSchema);
  return { preferences: file.output.preferences, records, setAside: [...setAside, ...strays] };
}
