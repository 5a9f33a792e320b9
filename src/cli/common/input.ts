import { type Game, writeBoard } from '../../core/game.ts';
import type { CommonState, Level } from '../../core/level.ts';
import { readLevel } from '../../core/text/read.ts';
import { writeLevel } from '../../core/text/write.ts';
import { type FoundBoard, findBoards } from '../../import/boards.ts';
import { suffixOf } from './board.ts';
import { about, UsageError, warn } from './failure.ts';
import { eachFile, fileLabel, readTextOrPicture } from './files.ts';
import { inTurn } from './interrupt.ts';
import { oriented } from './origin.ts';
import { readPicture } from './picture.ts';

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
  /** What every JSON object about it carries. */
  readonly fields: {
    /** Counted from 1, in a file of several boards. */
    readonly index?: number;
    readonly notes: readonly string[];
    /** The board, where anything was assumed or changed. */
    readonly readAs?: string;
    /** The uncertain cells of a picture. */
    readonly doubts?: readonly string[];
  };
  /** What tells the name of its output from those of the other files and boards. */
  readonly suffix: string;
}

interface Flags {
  readonly json?: boolean;
}

/** A board, with its uncertain cells if it is from a picture. */
type Found<State extends CommonState> = FoundBoard<State> & { readonly doubts?: readonly string[] };

async function boardsOf<State extends CommonState>(game: Game<State>, file: string): Promise<(() => Found<State>)[]> {
  const content = await readTextOrPicture(file);
  if (typeof content === 'string') return findBoards(game, content);
  const { board, doubts } = await readPicture(game, content);
  const level = readLevel(game.format, board);
  return [
    () => ({ level, state: game.start(level), notes: [], doubts: doubts.map((cell) => oriented(cell, level.height)) }),
  ];
}

const DOUBTS_SHOWN = 24;

function doubtsText(doubts: readonly string[]): string {
  const cells = doubts.length > DOUBTS_SHOWN ? `${doubts.length} cells` : doubts.join(' ');
  return `The reading of ${cells} is uncertain. Compare the board with the picture.`;
}

function inputOf<State extends CommonState>(
  game: Game<State>,
  { level, state, notes, doubts }: Found<State>,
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
  const isAssumed = doubts !== undefined || notes.some(({ code }) => code !== 'import.several');
  const readAs = isChanged ? writeBoard(game, state) : isAssumed ? board : undefined;
  if (doubts?.length && !json) warn(`${origin.label}: ${doubtsText(doubts)}`);
  if (readAs && !json) warn(`${origin.label}: This is the board as it was read:\n\n${readAs}`);
  return { ...origin, level, board, state, fields: { index, notes: notes.map(({ text }) => text), readAs, doubts } };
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
    const boards = await boardsOf(game, file);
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
    const boards = await boardsOf(game, file);
    if (boards.length > 1) {
      throw new UsageError(
        `It holds ${boards.length} boards, and this command takes one. Put that one in a file of its own.`,
      );
    }
    return inputOf(game, boards[0](), { file, label, suffix: '' }, flags);
  });
}
