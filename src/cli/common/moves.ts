import { Argument, Option } from 'commander';
import { TileboxError } from '../../core/errors.ts';
import { type Game, writeBoard } from '../../core/game.ts';
import type { CommonState } from '../../core/level.ts';
import { replay } from '../../core/replay.ts';
import { about, UsageError } from './failure.ts';
import { fileLabel, readText } from './files.ts';
import { type MoveRecord, readMoveRecords, readMoves } from './move-list.ts';
import { countsFromBottom, flipRows, oriented } from './origin.ts';

const MOST_BYTES = 4 * 2 ** 20;

export const movesArgument = (): Argument => new Argument('[move...]', 'the moves, in order');

export const movesOption = (): Option =>
  new Option('--moves <file>', 'read the moves from a file or -: a plain list, or the JSON of solve or new');

/** Why some moves cannot be played, if they cannot. */
export function refusalOf(game: Game, start: CommonState, moves: readonly string[]): TileboxError | undefined {
  try {
    replay(game, start, moves);
    return undefined;
  } catch (error) {
    if (error instanceof TileboxError) return error;
    throw error;
  }
}

/** Whether a game's moves are pairs of cells. */
export const takesPairs = (game: Game, start: CommonState): boolean =>
  refusalOf(game, start, ['0,0'])?.code === 'move.malformed';

/** Refuses an illegal line in the user's own rows, and says so if counting them from the other edge makes it legal. */
function checkLine(game: Game, start: CommonState, moves: readonly string[]): void {
  const refusal = refusalOf(game, start, moves);
  if (!refusal) return;
  const flipped = moves.map((move) => flipRows(move, start.height));
  const advice = refusalOf(game, start, flipped)
    ? ''
    : countsFromBottom()
      ? ' The moves are legal if rows count from the top: leave out --origin bottom.'
      : ' The moves are legal if rows count from the bottom: add --origin bottom.';
  // This error's example is no cell of the board.
  const message = refusal.code === 'move.malformed' ? refusal.message : oriented(refusal.message, start.height);
  throw new UsageError(message + advice);
}

/** The moves given as arguments, or in the file of `--moves`: legal from `start`, and with rows counted from the top. */
export async function givenMoves(
  game: Game,
  start: CommonState,
  words: readonly string[],
  file: string | undefined,
): Promise<string[]> {
  if (file !== undefined && words.length > 0)
    throw new UsageError('Give the moves as arguments or with --moves, not both.');
  const pairs = takesPairs(game, start);
  const records =
    file === undefined
      ? [{ moves: readMoves(words.join(' '), pairs) }]
      : await about(fileLabel(file), async () => readMoveRecords(await readText(file, MOST_BYTES), pairs));
  // A file of `solve --keep` has its best lines first, and always counts rows from the top.
  const board = writeBoard(game, start);
  const lines = records
    .filter(({ moves }) => moves.length > 0)
    .map((record: MoveRecord) =>
      record.start === board ? record.moves : record.moves.map((move) => oriented(move, start.height)),
    );
  const moves = (lines.length > 1 && lines.find((line) => !refusalOf(game, start, line))) || (lines[0] ?? []);
  checkLine(game, start, moves);
  return [...moves];
}
