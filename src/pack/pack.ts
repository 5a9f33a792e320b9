import type { Art } from '../core/art.ts';
import { quoteValue, readSetting, withoutPadding } from '../core/text/lines.ts';

/** The version of the format, in a zip's `pack.txt`, in a link and in a page. */
export const PACK_VERSION = 1;

const MEGABYTE = 1024 * 1024;

/** The largest pack that is read or made. */
export const PACK_LIMITS = {
  levels: 500,
  pictures: 200,
  /** Characters of board text, in all levels together. */
  text: 4 * MEGABYTE,
  /** Bytes of a zip, and of all that is in it. */
  bytes: 32 * MEGABYTE,
  /** Files in a zip or a folder, with those that are passed over. */
  files: 2000,
  /** Characters of a title or of a chapter's name. */
  title: 100,
  /** Characters of a lesson, or of the line under the title. */
  lesson: 400,
} as const;

/** The form of a pack's id and of a level's, which stand in addresses and stored keys. */
export const ID_FORM = /^[a-z\d][a-z\d-]{0,59}$/;

export interface PackLevel {
  /** Stars and saves are stored under it, so it stays the same when the level is moved or corrected. */
  readonly id: string;
  readonly game: string;
  /** Board text. Its `name` is the level's title. */
  readonly board: string;
  /** The solver's line, whose score or length is the level's par. */
  readonly solution?: readonly string[];
  /** What is said under the board until the first move. */
  readonly lesson?: string;
  /** The name of the chapter that begins with this level. */
  readonly chapter?: string;
}

/** An ordered list of levels, of one game or several, as plain JSON. */
export interface Pack {
  readonly version: typeof PACK_VERSION;
  /** A pack that arrives with the id of an earlier one is a corrected version of it. */
  readonly id: string;
  readonly title: string;
  /** A line under the title. */
  readonly about?: string;
  readonly hints: boolean;
  readonly levels: readonly PackLevel[];
  readonly art?: Art;
}

const PACK_LINE = /^x-(?:id|solution|lesson|chapter):.*\n/gm;

/** The value of a setting in canonical board text, without reading the board. */
export function settingIn(board: string, key: string): string | undefined {
  const text = new RegExp(`^${key}:.*`, 'm').exec(board)?.[0];
  return (text && readSetting({ number: 1, text })?.value) || undefined;
}

/** A level from its file in canonical form: board text with the lines `x-id`, `x-chapter`, `x-lesson` and `x-solution`. */
export function readPackLevel(text: string): PackLevel {
  const [id = '', chapter, lesson, line] = ['id', 'chapter', 'lesson', 'solution'].map((key) =>
    settingIn(text, `x-${key}`),
  );
  return {
    id,
    game: settingIn(text, 'game') ?? '',
    board: text.replace(PACK_LINE, ''),
    ...(line && { solution: line.split(/\s+/) }),
    ...(lesson && { lesson }),
    ...(chapter && { chapter }),
  };
}

/** Words as a line of settings keeps them. */
export const asOneLine = (text = ''): string => withoutPadding(text.replace(/\s+/g, ' ').trim());

/** Lines of `key: value`, for the values that are given. */
export const settingLines = (values: Readonly<Record<string, string | undefined>>): string =>
  Object.entries(values)
    .map(([key, value]) => (value ? `${key}: ${quoteValue(asOneLine(value))}\n` : ''))
    .join('');

export function writePackLevel({ id, board, chapter, lesson, solution }: PackLevel): string {
  const lines = settingLines({
    'x-id': id,
    'x-chapter': chapter,
    'x-lesson': lesson,
    'x-solution': solution?.join(' '),
  });
  return board.replace('\n\n', () => `\n${lines}\n`);
}

/** The levels of a folder of canonical files, by path. A file's name gives its place and nothing else. */
export const readPackLevels = (files: Readonly<Record<string, string>>): PackLevel[] =>
  Object.keys(files)
    .sort()
    .map((path) => readPackLevel(files[path]));

/** The games of a pack, in the order in which they first come. */
export const gamesOf = ({ levels }: { readonly levels: readonly { readonly game: string }[] }): string[] => [
  ...new Set(levels.map(({ game }) => game)),
];
