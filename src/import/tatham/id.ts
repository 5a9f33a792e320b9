import { coreError } from '../../core/core-errors.ts';
import type { TileboxError } from '../../core/errors.ts';
import type { TextFormat } from '../../core/text/format.ts';
import { type Line, startOf } from '../../core/text/lines.ts';
import { importError, type TakeNote } from '../messages.ts';

/** Our game for each of his puzzles. */
const GAMES = new Map([
  ['samegame', 'samegame'],
  ['netslide', 'loops'],
]);

const LINK = /^\s*["<]?(?:https?:\/\/|www\.|sgtpuzzles:)/i;
/** The puzzle that a link names, and what follows it. */
const LINK_PARTS = /[/:](\w{1,40})(?:\.html)?\/?(?:#|\?(?:id=)?|:)(\d+x\d.*)/i;
const LABEL = /^\s*"?(?:game id|random seed)\s*:\s*/i;
/** Parameters, then a description or a seed. Words after a colon and a space make a title. */
const BARE = /^\s*"?\d{1,9}x\d[\w.-]{0,40}(?:(?:#|%23)\S|(?::|%3a)[\da-f][\da-fvh,%\s]*[\s",;]*$)/i;

export const gameOfPuzzle = (name: string): string | undefined => GAMES.get(name.toLowerCase().replaceAll(' ', ''));

/** Why a puzzle of this name is not for a game, if it is not. */
export function puzzleError(name: string, game: string): TileboxError | undefined {
  const found = gameOfPuzzle(name);
  if (!found) return importError('import.other-puzzle', { found: name });
  return found === game ? undefined : coreError('text.wrong-game', { found, expected: game });
}

/** Whether a line is a link, a Game ID or a random seed. */
export const holdsId = (text: string): boolean => LINK.test(text) || BARE.test(text.replace(LABEL, '').slice(0, 200));

function partsOf(text: string): { puzzle?: string; id: string } {
  const [, named, rest = ''] = LINK.test(text)
    ? (LINK_PARTS.exec(text) ?? [])
    : ['', undefined, text.replace(LABEL, '')];
  const id = rest.replace(/%([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  // Only Same Game has colours or commas, and only Netslide has walls, wrapping or letters for tiles.
  const sample = id.slice(0, 200).toLowerCase();
  const guessed = /^[^:#]*[cs]\d|:\d,\s?\d/.test(sample)
    ? 'samegame'
    : /:[\da-fvh]{4}/.test(sample)
      ? 'netslide'
      : undefined;
  return { puzzle: named ?? guessed, id: id.replace(/>\s*$/, '') };
}

/** The game that a line's link or ID is for, if it tells. */
export const gameOfId = (text: string): string | undefined =>
  holdsId(text) ? gameOfPuzzle(partsOf(text).puzzle ?? '') : undefined;

/** A line with the plain Game ID in place of a link or of escapes. A seed, or another game's ID, is refused. */
export function withPlainId(format: TextFormat, line: Line, note: TakeNote): Line {
  const { puzzle, id } = partsOf(line.text);
  const error =
    (id === '' ? importError('import.no-id') : undefined) ??
    (puzzle === undefined ? undefined : puzzleError(puzzle, format.game)) ??
    (/^[^:]*#/.test(id) ? importError('import.seed') : undefined) ??
    (id.includes(':') ? undefined : importError('import.no-id'));
  if (error) throw error.at(startOf(line));
  if (LINK.test(line.text)) note('import.link');
  return { ...line, text: id.padStart(line.text.trimEnd().length) };
}
