import { LIMITS } from '../../core/limits.ts';
import { checkMoveCount } from '../../core/replay.ts';
import { UsageError } from './failure.ts';

const CELL = /^\d+,\d+$/;
const EXPECTED = 'Expected moves with spaces between them, or JSON: a list of moves, or one object that holds one.';

function readJsonList(text: string): string[] {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new UsageError(EXPECTED);
  }
  const { moves, solution } = value as { moves?: unknown; solution?: unknown };
  const list = Array.isArray(value) ? value : (moves ?? solution);
  if (!Array.isArray(list) || !list.every((move) => typeof move === 'string')) throw new UsageError(EXPECTED);
  return list;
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
  const isJson = /^\s*[[{]/.test(text) && !/^[\s[(]*\d+[\s,]+\d/.test(text);
  const moves = isJson ? readJsonList(text.trim()) : readPlainList(text, takesPairs);
  checkMoveCount(moves);
  return moves;
}
