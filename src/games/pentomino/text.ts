import { type Place, TileboxError } from '../../core/errors.ts';
import { type Cell, indexOf, isInside, neighbours, parseCell, region, type Size, writeCell } from '../../core/grid.ts';
import { commonState, type Level, levelOf } from '../../core/level.ts';
import { LIMITS } from '../../core/limits.ts';
import { type Setting, type SettingType, settingValue, yesNoSetting } from '../../core/settings.ts';
import type { TextFormat } from '../../core/text/format.ts';
import { pentominoError } from './errors.ts';
import { pack } from './packing.ts';
import { knownShapes, pieceSettings, placeOf, readPieceRules, writePieceRules } from './piece-set.ts';
import { findPiece, nameCell, readMove, shapeError, writeMove } from './placement.ts';
import {
  areaOf,
  bareCell,
  copiesLeft,
  coverOf,
  idsOf,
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

/** `optional: 3,4+4,4` names cells that may stay open, whose `?` a piece hides. */
const optionalSetting: SettingType<Cell[]> = {
  parse(found) {
    if (!/^\d+,\d+(\+\d+,\d+){0,399}$/.test(found)) throw pentominoError('pentomino.bad-cells', { found });
    return found.split('+').map((cell) => parseCell(cell));
  },
};

const namesBySettings = new WeakMap<readonly Setting[], Set<string>>();

/** The names that a cell may hold under these settings. */
function namesUnder(settings: readonly Setting[]): Set<string> {
  const names =
    namesBySettings.get(settings) ??
    new Set([
      ...Object.keys(knownShapes(settings.find(({ key }) => key === 'set')?.value)),
      ...settings.flatMap(({ key, value }) => (key === 'piece' ? value.toUpperCase().split(/\W/, 1) : [])),
    ]);
  namesBySettings.set(settings, names);
  return names;
}

const isBare = (cell: string): boolean => cell === '#' || cell === '.' || cell === '?';

export const format: TextFormat = {
  game: 'pentomino',
  spaced: false,
  empty: '.',
  expected: '# . ? F I L N P T U V W X Y Z',
  settings: { ...pieceSettings, gaps: yesNoSetting, copy: copySetting, optional: optionalSetting },
  cell(text, settings) {
    const cell = text.toUpperCase();
    return isBare(cell) || namesUnder(settings).has(cell) ? cell : undefined;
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

/** The pieces of a grid in which each letter stands for one whole piece, as it nearly always does. */
export function readSingles(size: Size, cells: ArrayLike<string>, pieces: readonly Piece[]): Placement[] | undefined {
  const placed: { letter: string; cells: number[] }[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const letter = cells[cell];
    if (isBare(letter)) continue;
    let at = placed.length - 1;
    while (at >= 0 && placed[at].letter !== letter) at--;
    if (at < 0) placed.push({ letter, cells: [cell] });
    else placed[at].cells.push(cell);
  }
  const isWhole = ({ letter, cells: own }: Placement): boolean => {
    const piece = pieces.find((one) => one.letter === letter);
    return piece !== undefined && own.length === areaOf(piece) && !shapeError(size, piece, own);
  };
  // A list that has grown keeps spare room, and a notebook holds these by the hundred thousand.
  return placed.every(isWhole) ? placed.map(({ letter, cells: own }) => ({ letter, cells: own.slice() })) : undefined;
}

function readPlaced(level: Level, pieces: readonly Piece[]): Placement[] {
  const singles = !level.settings.some(({ key }) => key === 'copy') && readSingles(level, level.cells, pieces);
  if (singles) return singles;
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
    if (isBare(letter)) continue;
    locating(level.places?.[first], () => {
      const piece = findPiece(pieces, letter);
      const patch = region(level, first, (_, to) => unclaimed[to] === letter).sort((a, b) => a - b);
      for (const cells of partPatch(level, piece, patch)) claim(piece, cells);
    });
  }
  return inOrder(placed);
}

function readOptional(level: Level, outline: readonly boolean[]): boolean[] {
  const optional = level.cells.map((cell) => cell === '?');
  for (const cell of settingValue(level.settings, 'optional', optionalSetting) ?? []) {
    if (!isInside(level, cell) || !outline[indexOf(level, cell)]) {
      throw pentominoError('pentomino.no-cell', { cell: writeCell(cell) }).at(placeOf(level.settings, 'optional'));
    }
    optional[indexOf(level, cell)] = true;
  }
  return optional;
}

export function start(level: Level): PentominoState {
  const outline = level.cells.map((cell) => cell !== '.');
  let area = 0;
  const excess = outline.findIndex((isCell) => isCell && ++area > MOST_CELLS);
  if (excess >= 0) throw pentominoError('pentomino.too-many-cells', { limit: MOST_CELLS }).at(level.places?.[excess]);
  const rules = readPieceRules(level.settings);
  const gaps = settingValue(level.settings, 'gaps', yesNoSetting);
  const endless = gaps && rules.pieces.find(({ unlimited }) => unlimited);
  if (endless) {
    throw pentominoError('pentomino.endless-gaps', { piece: endless.letter }).at(placeOf(level.settings, 'gaps'));
  }
  const optional = readOptional(level, outline);
  // With gaps every cell may stay open, so a `?` says nothing more.
  const aim = gaps ? { gaps } : optional.includes(true) && { optional };
  const state = { ...commonState(level), outline, ...rules, ...aim, placed: readPlaced(level, rules.pieces) };
  return { ...state, ids: idsOf(state) };
}

/** The placed copies that touch another of their kind, so that letters alone do not tell them apart. */
export function touchingCopies(state: PentominoState): Placement[] {
  if (state.pieces.every(({ copies }) => copies === 1)) return [];
  const cover = coverOf(state);
  return state.placed.filter((placement) =>
    placement.cells
      .flatMap((cell) => neighbours(state, cell))
      .some((next) => cover[next] !== placement && cover[next]?.letter === placement.letter),
  );
}

export function snapshot(state: PentominoState): Level {
  const cover = coverOf(state);
  const hidden = (state.optional ?? []).flatMap((mayBe, cell) => (mayBe && cover[cell] ? nameCell(state, cell) : []));
  return levelOf(
    state,
    cover.map((placement, cell) => placement?.letter ?? bareCell(state, cell)),
    {
      ...writePieceRules(state),
      gaps: state.gaps ? 'yes' : undefined,
      optional: hidden.join('+') || undefined,
      copy: touchingCopies(state).map((placement) => writeMove(state, placement)),
    },
  );
}
