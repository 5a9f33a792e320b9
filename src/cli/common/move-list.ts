import { LIMITS } from '../../core/limits.ts';
import { checkMoveCount } from '../../core/replay.ts';
import { UsageError } from './failure.ts';

const CELL = /^\d+,\d+$/;
const EXPECTED = 'Expected moves with spaces between them, or JSON: a list of moves, or one object that holds one.';

/** A line of play in a file, with whatever else its JSON says. */
export interface MoveRecord {
  readonly moves: readonly string[];
  readonly score?: unknown;
  /** The board text that it starts from. */
  readonly start?: unknown;
  /** The text that it was read from, if that was no JSON. */
  readonly text?: unknown;
}

const isMoveList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((move) => typeof move === 'string');

function recordsIn(value: unknown): MoveRecord[] {
  if (isMoveList(value)) return [{ moves: value }];
  if (Array.isArray(value)) return value.flatMap(recordsIn);
  const { moves, solution } = (value ?? {}) as { moves?: unknown; solution?: unknown };
  const list = moves ?? solution;
  if (!isMoveList(list)) throw new UsageError(EXPECTED);
  return [{ ...(value as object), moves: list }];
}

function readJson(text: string): MoveRecord[] {
  try {
    return recordsIn(JSON.parse(text));
  } catch {
    throw new UsageError(EXPECTED);
  }
}

const isJson = (text: string): boolean => /^\s*[[{]/.test(text) && !/^[\s[(]*\d+[\s,]+\d/.test(text);

/** Parts a text into its outermost JSON values, and what stands between them. */
function jsonParts(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let from = 0;
  const endAt = (at: number): void => {
    parts.push(text.slice(from, at));
    from = at;
  };
  for (const { 0: mark, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"|\/\/.*|[[\]{}]/g)) {
    if (mark === '{' || (mark === '[' && (depth > 0 || /^[\s[]*["{]/.test(text.slice(index, index + 40))))) {
      if (depth++ === 0) endAt(index);
    } else if (depth > 0 && (mark === '}' || mark === ']') && --depth === 0) endAt(index + 1);
  }
  endAt(text.length);
  return parts.filter((part) => part.trim() !== '');
}

/** A line with `1,0` for `(1, 0)` or `[1 0]`, and `1,0-2,0` for two cells with an arrow or a dash between them. */
const withPlainCells = (line: string): string =>
  line
    .replace(/\/\/.*|^\s*\d+[.)]\s/g, '')
    .replace(/[([]\s*(\d+)(?:\s*,\s*|\s+)(\d+)\s*[)\]]/g, ' $1,$2 ')
    .replace(/(?<=\d) *(->|[-–→]) *(?=\d)/g, '-')
    .replace(/(?<=\d) *\+ *(?=\d)/g, '+')
    .replace(/: (?=\d+,)/g, ':')
    // A comma before a digit belongs to a cell. Any other parts two moves, as semicolons, brackets and quotes do.
    .replace(/,(?!\d)|(?<!\d),|[;"()[\]]/g, ' ');

/** Joins neighbours two by two, where the first ends and the second starts as `halves` says. */
function paired(words: readonly string[], halves: readonly [RegExp, RegExp], joint: string): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const isSecond = joined.length > 0 && halves[0].test(joined[joined.length - 1]) && halves[1].test(word);
    joined.push(isSecond ? joined.pop() + joint + word : word);
  }
  return joined;
}

function readPlainList(text: string, takesPairs: boolean): string[] {
  const words: string[] = [];
  for (const [line] of text.matchAll(/.+/g)) {
    const own = withPlainCells(line.replace(/\s+/g, ' ')).match(/\S+/g) ?? [];
    // Two numbers make a cell only within a line, so that a third column cannot shift all that follow.
    for (const word of paired(own, [/(^|-)\d+$/, /^\d+(-|$)/], ',')) words.push(word);
    if (words.length > 2 * LIMITS.moves) break;
  }
  return takesPairs ? paired(words, [CELL, CELL], '-') : words;
}

/**
 * Reads moves parted by white space, with `//` comments; or JSON: a list, or an object's `moves` or `solution`. A cell
 * may also be written `1 0` or `(1, 0)`. In a game that `takesPairs`, two cells in a row are one move.
 */
export function readMoves(text: string, takesPairs = false): string[] {
  const records = isJson(text) ? readJson(text.trim()) : [{ moves: readPlainList(text, takesPairs) }];
  if (records.length !== 1) throw new UsageError(EXPECTED);
  checkMoveCount(records[0].moves);
  return [...records[0].moves];
}

/** Reads lines from files that may have been joined: any number of JSON values, and plain lists between them. */
export function readMoveRecords(text: string, takesPairs: boolean): MoveRecord[] {
  // A joined file may have brought its byte-order mark along.
  const records = jsonParts(text.replaceAll('\ufeff', '')).flatMap((part) =>
    isJson(part) ? readJson(part) : [{ moves: readPlainList(part, takesPairs), text: part.trim() }],
  );
  for (const { moves } of records) checkMoveCount(moves);
  return records;
}
