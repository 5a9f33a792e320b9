import { coreError } from '../core/core-errors.ts';
import { unlessRefused } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import { LIMITS } from '../core/limits.ts';
import { unfoldLines } from '../core/text/one-line.ts';
import { plainText } from '../core/text/plain.ts';
import { readLevel } from '../core/text/read.ts';
import { looksBinary } from './binary.ts';
import { boardsInside, listSources } from './lists.ts';
import { importError } from './messages.ts';
import { withDrawnPieces } from './pieces.ts';
import { ambiguity, type FoundBoard, type Likely, likelyBoards, type Source } from './reading.ts';
import { MOST_BOARDS, splitBoards } from './split.ts';
import { isSave, readSave } from './tatham/save.ts';
import { readTextBoard } from './text-board.ts';

export type { FoundBoard };

const MOST_LINES = 100_000;

/** Counts the lines that hold anything, no further than one past the limit. */
function hasTooManyLines(text: string): boolean {
  const line = /[^ \r\n].*/g;
  let count = 0;
  while (count <= MOST_LINES && line.test(text)) count++;
  return count > MOST_LINES;
}

function sourcesOf(game: Game, given: string): Source[] {
  // A title such as “[1] Easy”, or a name that lost its encoding, is still board text.
  const isBoardText = (): boolean => unlessRefused(() => readLevel(game.format, given)) !== undefined;
  if (looksBinary(given) && !isBoardText()) throw importError('import.binary');
  if (given.length > LIMITS.text) throw coreError('text.too-long').at({ line: 1, column: 1 });
  if (hasTooManyLines(given)) throw importError('import.too-many-lines', { limit: MOST_LINES, side: LIMITS.side });
  const text = plainText(given);
  if (/^\s*<(\?xml|!|[a-z]\w*[\s>/])/i.test(text) && !isBoardText()) throw importError('import.xml');
  if (isSave(text)) return [({ note }) => readSave(game, text, note)];
  const inner = boardsInside(text)?.flatMap((board) => sourcesOf(game, board));
  const lists = inner ?? listSources(game, text, isBoardText);
  if (lists) return lists;
  const lines = unfoldLines(text);
  const parts = (game.id === 'pentomino' && withDrawnPieces(lines)) || splitBoards(game, lines);
  return parts.map((part) => (reader) => readTextBoard(game, part, reader));
}

/** The boards of a text, each as a function that gives its likely readings, so that a fault in one spares the rest. */
export function findReadings(game: Game, text: string): (() => Likely[])[] {
  const sources = sourcesOf(game, text);
  if (sources.length > MOST_BOARDS) throw importError('import.too-many-boards', { limit: MOST_BOARDS });
  return sources.map((source) => () => {
    return likelyBoards(game, (reader) => {
      if (sources.length > 1) reader.note('import.several', { count: sources.length });
      return source(reader);
    });
  });
}

/** The same, for a caller that cannot ask: a board with two likely readings is refused. */
export function findBoards<State extends CommonState>(rules: Game<State>, text: string): (() => FoundBoard<State>)[] {
  const game = rules as unknown as Game;
  return findReadings(game, text).map((read) => () => {
    const boards = read();
    if (boards.length > 1) throw ambiguity(game, boards);
    return boards[0] as FoundBoard as FoundBoard<State>;
  });
}
