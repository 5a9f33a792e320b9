import { type Game, writeBoard } from '../../core/game.ts';
import type { CommonState, Level } from '../../core/level.ts';
import { writeLevel } from '../../core/text/write.ts';
import { type FoundBoard, findBoards } from '../../import/boards.ts';
import { suffixOf } from './board.ts';
import { about, UsageError, warn } from './failure.ts';
import { eachFile, fileLabel, readText } from './files.ts';
import { inTurn } from './interrupt.ts';

/** One board of a file, as the importer read it. */
export interface BoardInput<State extends CommonState = CommonState> {
  readonly file: string;
  /** How to name it to people: its file, and its number there if it is one of several. */
  readonly label: string;
  /** What the text says, with its comments and its cells that are yet to be drawn. */
  readonly level: Level;
  /** The level as canonical board text. */
  readonly board: string;
  readonly state: State;
  /** What every JSON object about it carries. `index` counts from 1, in a file of several boards, and `readAs` is the
   * board where anything was assumed or changed. */
  readonly fields: { readonly index?: number; readonly notes: readonly string[]; readonly readAs?: string };
  /** What tells the name of its output from those of the other files and boards. */
  readonly suffix: string;
}

interface Flags {
  readonly json?: boolean;
}

function inputOf<State extends CommonState>(
  game: Game<State>,
  { level, state, notes }: FoundBoard<State>,
  { index, ...origin }: Pick<BoardInput, 'file' | 'label' | 'suffix'> & { index?: number },
  { json }: Flags,
): BoardInput<State> {
  // The note that the file holds several boards is said once.
  for (const { code, text } of json ? [] : notes) {
    if (code !== 'import.several') warn(`${origin.label}: ${text}`);
    else if (index === 1) warn(`${fileLabel(origin.file)}: ${text}`);
  }
  const board = writeLevel(game.format, level);
  const isChanged = notes.some(({ code }) => code === 'import.shuffled' || code === 'import.settled');
  const isAssumed = notes.some(({ code }) => code !== 'import.several');
  const read = isChanged ? writeBoard(game, state) : isAssumed ? board : undefined;
  if (read && !json) warn(`${origin.label}: This is the board as it was read:\n\n${read}`);
  return { ...origin, level, board, state, fields: { index, notes: notes.map(({ text }) => text), readAs: read } };
}

/**
 * Works through every board of some files, read by the importer. Without `json`, its notes go to standard error.
 * A file or a board that fails is reported and the rest are still done, unless Ctrl-C came.
 */
export function eachBoard<State extends CommonState>(
  game: Game<State>,
  files: readonly string[],
  flags: Flags,
  work: (input: BoardInput<State>) => void | Promise<void>,
): Promise<void> {
  return eachFile(files, async (file, fileIndex) => {
    const boards = findBoards(game, await readText(file));
    const labelOf = (_: unknown, at: number): string =>
      fileLabel(file) + (boards.length > 1 ? `, board ${at + 1}` : '');
    await inTurn(boards, `boards of ${fileLabel(file)}`, labelOf, (read, at) => {
      const index = boards.length > 1 ? at + 1 : undefined;
      const suffix = suffixOf(fileIndex, files.length) + suffixOf(at, boards.length);
      return work(inputOf(game, read(), { file, label: labelOf(read, at), suffix, index }, flags));
    });
  });
}

/** The board of a file, for a command that takes exactly one. An error names the file. */
export function readOnlyBoard<State extends CommonState>(
  game: Game<State>,
  file: string,
  flags: Flags,
): Promise<BoardInput<State>> {
  const label = fileLabel(file);
  return about(label, async () => {
    const boards = findBoards(game, await readText(file));
    if (boards.length > 1) {
      throw new UsageError(
        `It holds ${boards.length} boards, and this command takes one. Put that one in a file of its own.`,
      );
    }
    return inputOf(game, boards[0](), { file, label, suffix: '' }, flags);
  });
}
