import { isObject } from '../core/arguments.ts';
import { coreError } from '../core/core-errors.ts';
import type { Game } from '../core/game.ts';
import { cutLists, opensList } from '../core/text/brackets.ts';
import { type Line, splitLines } from '../core/text/lines.ts';
import { narrowed } from '../core/text/plain.ts';
import { importError } from './messages.ts';
import type { Source } from './reading.ts';
import { readTextBoard } from './text-board.ts';

/** A field of JSON whose value is a list of rows. */
const GRID_FIELD = /"(tiles|board|grid)"\s*:\s*(\[\s*(?:\[[^[\]]*\][\s,]*)+\]|\["[^[\]]*\])/;

/** Whether a text is a level of the match-3 tutorials. */
export const looksLikeTiles = (text: string): boolean => /^\s*\{/.test(text) && /"tiles"\s*:/.test(text);

/** What a decoder gives, unless its input is broken. */
function decoded(decode: (text: string) => unknown, text: string | undefined): unknown {
  try {
    return text && decode(text);
  } catch {
    return undefined;
  }
}

/** The board texts in lines that Tilebox wrote: links, or the answers of `--json`. */
export function boardsInside(text: string): string[] | undefined {
  if (!/[?&]board=|"board":"/.test(text)) return undefined;
  const boards = (text.match(/\S.*/g) ?? []).map((line) => {
    const answer = decoded(JSON.parse, line);
    const query = /^<?\w+:\/\/\S*[?&]board=([^&\s>]*)/.exec(line)?.[1].replaceAll('+', ' ');
    return isObject(answer) ? answer.board : decoded(decodeURIComponent, query);
  });
  return boards.every((board) => typeof board === 'string') ? boards : undefined;
}

/** A level in JSON: its grid where it stands in the text, and the limit and goal of the match-3 tutorials. */
function levelSource(game: Game, text: string): Source {
  const level = decoded(JSON.parse, text);
  const found = GRID_FIELD.exec(text);
  if (!isObject(level) || !found) throw importError(level ? 'import.other-json' : 'import.bad-json');
  const [whole, key, grid] = found;
  const isMask = key === 'tiles';
  if (isMask && game.id !== 'match3') throw coreError('text.wrong-game', { found: 'match3', expected: game.id });
  const before = text.slice(0, found.index + whole.length - grid.length).replace(/./g, ' ');
  const [table] = cutLists(splitLines(before + grid).lines, game.format.spaced) ?? [];
  if (!table) throw importError('import.other-json');
  const taken = game.id === 'match3' ? { moves: 'moves:', targetScore: 'goal: score' } : {};
  const header = Object.entries(taken).flatMap(([name, start]) => (name in level ? `${start} ${level[name]}` : []));
  const lines = header.map((line): Line => ({ number: 1, text: line }));
  const keys = Object.keys(level).filter((name) => name !== key && !Object.hasOwn(taken, name));
  return (reader) => {
    if (keys.length > 0) reader.note('import.json-ignored', { keys: keys.join(', ') });
    return readTextBoard(game, { lines, table, isMask }, reader);
  };
}

/** The boards of a text whose grids are in brackets, or `undefined` for any other text. */
export function listSources(game: Game, text: string, isBoardText: () => boolean): Source[] | undefined {
  if (!/[[({]/.test(text)) return undefined;
  const json = text.replace(/^[ \t]*\/\/.*/gm, '');
  if (/^\s*\{\s*("[^"]*"\s*:|\})/.test(json)) return [levelSource(game, json)];
  const { lines, comments } = splitLines(text);
  const first = lines.findIndex(opensList);
  if (first < 0 || isBoardText()) return undefined;
  const rest = lines.slice(first).map((line) => ({ ...line, text: narrowed(line.text) }));
  const tables = /"\s*:/.test(text) ? [] : cutLists(rest, game.format.spaced);
  if (!tables?.length) throw importError(tables ? 'import.other-json' : 'import.bad-json');
  return tables.map(
    (table) => (reader) => readTextBoard(game, { lines: lines.slice(0, first), comments, table }, reader),
  );
}
