import { type Place, TileboxError } from '../../core/errors.ts';
import { neighbours, region } from '../../core/grid.ts';
import { commonState, type Level, levelOf } from '../../core/level.ts';
import { LIMITS } from '../../core/limits.ts';
import { type Setting, type SettingType, settingValue, yesNoSetting } from '../../core/settings.ts';
import type { TextFormat } from '../../core/text/format.ts';
import { pentominoError } from './errors.ts';
import { pack } from './packing.ts';
import { PENTOMINOES, pieceSetting, piecesSetting, readPieces, writePieces } from './piece-set.ts';
import { findPiece, nameCell, readMove, shapeError, writeMove } from './placement.ts';
import {
  areaOf,
  copiesLeft,
  coverOf,
  inOrder,
  MOST_CELLS,
  type PentominoState,
  type Piece,
  type Placement,
} from './state.ts';

/** `copy: A:0,0+1,0` tells one copy of a piece from another that touches it. */
const copySetting: SettingType = {
  keepsCase: true,
  repeats: true,
  parse: (text) => readMove({ width: LIMITS.side, height: LIMITS.side }, text),
};

/** How long to look for the one way to part touching copies. A board that takes longer must say it. */
const PARTING_STEPS = 2000;

const definedLetters = new WeakMap<readonly Setting[], Set<string>>();

function isDefined(letter: string, settings: readonly Setting[]): boolean {
  const letters =
    definedLetters.get(settings) ??
    new Set(settings.filter(({ key }) => key === 'piece').map(({ value }) => value.charAt(0).toUpperCase()));
  definedLetters.set(settings, letters);
  return letters.has(letter);
}

export const format: TextFormat = {
  game: 'pentomino',
  spaced: false,
  empty: '.',
  expected: '# . F I L N P T U V W X Y Z',
  settings: { pieces: piecesSetting, piece: pieceSetting, flip: yesNoSetting, copy: copySetting },
  cell(text, settings) {
    const cell = text.toUpperCase();
    return /^[#.]$/.test(cell) || PENTOMINOES[cell] || isDefined(cell, settings) ? cell : undefined;
  },
};

function locating(place: Place | undefined, read: () => void): void {
  try {
    read();
  } catch (error) {
    throw error instanceof TileboxError ? error.at(place) : error;
  }
}

/** Parts a patch of one letter into copies of its piece. It never guesses between two ways. */
function partPatch(level: Level, piece: Piece, patch: readonly number[]): readonly (readonly number[])[] {
  if (piece.copies === 1 || patch.length <= areaOf(piece) || patch.length % areaOf(piece) > 0) return [patch];
  const open = level.cells.map(() => false);
  for (const cell of patch) open[cell] = true;
  const { packings, exhausted } = pack(level, open, [{ ...piece, copies: MOST_CELLS }], 2, PARTING_STEPS);
  if (!exhausted) throw pentominoError('pentomino.unclear-copies', { piece: piece.letter });
  return packings[0]?.map(({ cells }) => cells) ?? [patch];
}

function readPlaced(level: Level, pieces: readonly Piece[]): Placement[] {
  const unclaimed = [...level.cells];
  const placed: Placement[] = [];
  const claim = (piece: Piece, cells: readonly number[]): void => {
    const { letter, copies } = piece;
    const error = shapeError(level, piece, cells);
    if (error) throw error;
    if (copiesLeft({ placed }, piece) === 0) throw pentominoError('pentomino.no-copy-left', { piece: letter, copies });
    for (const cell of cells) {
      if (unclaimed[cell] !== letter) {
        throw pentominoError('pentomino.copy-mismatch', { piece: letter, cell: nameCell(level, cell) });
      }
      unclaimed[cell] = '#';
    }
    placed.push({ letter, cells });
  };

  for (const { key, value, place } of level.settings) {
    if (key !== 'copy') continue;
    locating(place, () => {
      const { letter, cells = [] } = readMove(level, value);
      claim(findPiece(pieces, letter), cells);
    });
  }
  for (const [first, letter] of unclaimed.entries()) {
    if (letter === '#' || letter === '.') continue;
    locating(level.places?.[first], () => {
      const piece = findPiece(pieces, letter);
      const patch = region(level, first, (_, to) => unclaimed[to] === letter).sort((a, b) => a - b);
      for (const cells of partPatch(level, piece, patch)) claim(piece, cells);
    });
  }
  return inOrder(placed);
}

export function start(level: Level): PentominoState {
  const outline = level.cells.map((cell) => cell !== '.');
  let area = 0;
  const excess = outline.findIndex((isCell) => isCell && ++area > MOST_CELLS);
  if (excess >= 0) throw pentominoError('pentomino.too-many-cells', { limit: MOST_CELLS }).at(level.places?.[excess]);
  const flip = settingValue(level.settings, 'flip', yesNoSetting) ?? true;
  const pieces = readPieces(level.settings, flip);
  return { ...commonState(level), outline, pieces, flip, placed: readPlaced(level, pieces) };
}

export function snapshot(state: PentominoState): Level {
  const cover = coverOf(state);
  const touchesCopy = (placement: Placement): boolean =>
    placement.cells
      .flatMap((cell) => neighbours(state, cell))
      .some((next) => cover[next] !== placement && cover[next]?.letter === placement.letter);
  return levelOf(
    state,
    cover.map((placement, cell) => placement?.letter ?? (state.outline[cell] ? '#' : '.')),
    {
      ...writePieces(state.pieces),
      flip: state.flip ? undefined : 'no',
      copy: state.placed.filter(touchesCopy).map((placement) => writeMove(state, placement)),
    },
  );
}
