import * as v from 'valibot';
import { looseJson } from '../database.ts';
import { storageError } from '../errors.ts';
import type { SetAside } from '../record.ts';

const FORMAT = 'tilebox-backup';
const VERSION = 1;

export const BACKUP_LIMITS = {
  bytes: 32 * 1024 * 1024,
  records: 250_000,
  containers: 1_000_000,
  values: 3_000_000,
  depth: 64,
} as const;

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

/** JSON with one record a line, so that it can be read, compared and mended in a text editor. */
export function writeBackup(backup: Backup, created: Date): string {
  const lines = (items: readonly unknown[]): string => `[${items.map((item) => `\n${looseJson(item)}`).join(',')}\n]`;
  return `{"format":"${FORMAT}","version":${VERSION},"created":"${created.toISOString()}",
"preferences":${JSON.stringify(backup.preferences)},
"records":${lines(backup.records)},
"setAside":${lines(backup.setAside)}}
`;
}

const [QUOTE, BACKSLASH, COMMA, OPEN, CLOSE] = [...'"\\,{}'].map((mark) => mark.charCodeAt(0));
/** Setting this bit turns `[` into `{` and `]` into `}`. */
const AS_BRACE = 0x20;

/** Refuses, before anything is allocated, JSON that would take many times its size in memory. */
function checkBulk(text: string): void {
  let [containers, values, depth] = [0, 0, 0];
  let isInString = false;
  for (let i = text.indexOf('{'); i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) i += code === BACKSLASH ? 1 : 0;
    else if (code === COMMA) values++;
    else if ((code | AS_BRACE) === CLOSE) depth--;
    else if ((code | AS_BRACE) === OPEN) {
      containers++;
      if (++depth > BACKUP_LIMITS.depth) throw storageError('backup.damaged');
    }
  }
  if (containers > BACKUP_LIMITS.containers) throw storageError('backup.too-many', { limit: BACKUP_LIMITS.containers });
  if (values > BACKUP_LIMITS.values) throw storageError('backup.too-many', { limit: BACKUP_LIMITS.values });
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
export function readBackup(text: string): Backup {
  if (!text.includes(`"${FORMAT}"`)) throw storageError('backup.not-one');
  checkBulk(text);
  const json = parse(text);
  if (json?.format !== FORMAT) throw storageError('backup.not-one');
  if (typeof json.version === 'number' && json.version > VERSION) throw storageError('backup.newer');
  const file = v.safeParse(fileSchema, json);
  if (!file.success) throw storageError('backup.damaged');
  if (file.output.records.length + file.output.setAside.length > BACKUP_LIMITS.records) {
    throw storageError('backup.too-many', { limit: BACKUP_LIMITS.records });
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
