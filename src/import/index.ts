import { checkGame, checkText } from '../core/arguments.ts';
import type { Game } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import { writeLevel } from '../core/text/write.ts';
import { findBoards } from './boards.ts';

export { readWordList, type WordList, type WordListNote, type WordListOptions } from './words/list.ts';

/** One board of an imported text. */
export interface ImportedBoard {
  /** Canonical board text, which the game accepts. Comments and cells that are yet to be drawn are kept. */
  readonly board: string;
  /** What was assumed in reading it, in English. */
  readonly notes: readonly string[];
}

/** Reads the boards of a text as people keep them. Whatever is unclear throws a `TileboxError` with its place. */
export function importBoards<State extends CommonState>(game: Game<State>, text: string): ImportedBoard[] {
  checkGame(game);
  checkText('the text', text);
  return findBoards(game, text).map((read) => {
    const { level, notes } = read();
    return { board: writeLevel(game.format, level), notes: notes.map((note) => note.text) };
  });
}
