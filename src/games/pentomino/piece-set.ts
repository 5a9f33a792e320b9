import { indexOf, region } from '../../core/grid.ts';
import { LIMITS } from '../../core/limits.ts';
import { type Setting, type SettingType, type SettingValues, settingValue } from '../../core/settings.ts';
import { pentominoError } from './errors.ts';
import { orientationsOf, readShape, type Shape, sameShape, sizeOf, writeShape } from './shape.ts';
import { MOST_CELLS, type Piece } from './state.ts';

/** The twelve, each the way up that it has under `flip: no`: as its letter is written. */
export const PENTOMINOES: Readonly<Record<string, string>> = {
  F: '.##/##./.#.',
  I: '#/#/#/#/#',
  L: '#./#./#./##',
  N: '.#/.#/##/#.',
  P: '##/##/#.',
  T: '###/.#./.#.',
  U: '#.#/###',
  V: '#../#../###',
  W: '#../##./.##',
  X: '.#./###/.#.',
  Y: '.#/##/.#/.#',
  Z: '##./.#./.##',
};

const STANDARD_LETTERS = Object.keys(PENTOMINOES);
const [ONE_SIDED, TWO_SIDED] = [false, true].map(
  (flip) => new Map(STANDARD_LETTERS.map((letter) => [letter, orientationsOf(readShape(PENTOMINOES[letter]), flip)])),
);
const LISTED_PIECE = /([A-Z\d])(?: ?[*×] ?(\d+))?/g;

/** `pieces: FILNP` or `pieces: L*4 T*2`, read as copies by letter. */
export const piecesSetting: SettingType<Map<string, number>> = {
  keepsCase: true,
  parse(found) {
    const text = found.toUpperCase();
    const copies = new Map<string, number>();
    for (const [listed, piece, count = '1'] of text.matchAll(LISTED_PIECE)) {
      if (copies.has(piece)) throw pentominoError('pentomino.listed-twice', { piece });
      if (Number(count) < 1 || Number(count) > MOST_CELLS) {
        throw pentominoError('pentomino.bad-copies', { found: listed, limit: MOST_CELLS });
      }
      copies.set(piece, Number(count));
    }
    if (copies.size === 0 || /[^ ,;]/.test(text.replace(LISTED_PIECE, ''))) {
      throw pentominoError('pentomino.bad-pieces', { found });
    }
    return copies;
  },
};

function isJoined(shape: Shape): boolean {
  const size = sizeOf(shape);
  const cells = new Set(shape.map((cell) => indexOf(size, cell)));
  return region(size, indexOf(size, shape[0]), (_, to) => cells.has(to)).length === cells.size;
}

/** `piece: A ##/#.` defines a piece of the user's own. */
export const pieceSetting: SettingType<{ letter: string; shape: Shape }> = {
  keepsCase: true,
  repeats: true,
  parse(found) {
    const [, letter, rows] = /^([A-Z\d])[ ,;=]*([#./]+)$/.exec(found.toUpperCase()) ?? [];
    const lines = rows?.split('/') ?? [];
    if (!rows || lines.length > LIMITS.side || lines.some((line) => line.length > LIMITS.side)) {
      throw pentominoError('pentomino.bad-piece', { found });
    }
    const area = rows.split('#').length - 1;
    const shape = area <= MOST_CELLS ? readShape(rows) : [];
    if (shape.length === 0 || !isJoined(shape)) {
      throw pentominoError('pentomino.split-piece', { piece: letter, limit: MOST_CELLS });
    }
    return { letter, shape };
  },
};

/** The set that `pieces` lists; without it, the pieces that `piece` lines define, or else the twelve. */
export function readPieces(settings: readonly Setting[], flip: boolean): Piece[] {
  const own = new Map<string, Shape>();
  for (const setting of settings) {
    const defined = settingValue([setting], 'piece', pieceSetting);
    if (!defined) continue;
    if (own.has(defined.letter)) {
      throw pentominoError('pentomino.defined-twice', { piece: defined.letter }).at(setting.place);
    }
    own.set(defined.letter, defined.shape);
  }
  const listed = settingValue(settings, 'pieces', piecesSetting);
  const letters = [...(listed?.keys() ?? (own.size > 0 ? own.keys() : STANDARD_LETTERS))];
  return letters.sort().map((letter) => {
    const shape = own.get(letter);
    const orientations = shape ? orientationsOf(shape, flip) : (flip ? TWO_SIDED : ONE_SIDED).get(letter);
    if (!orientations) {
      const expected = [...new Set([...STANDARD_LETTERS, ...own.keys()])].join(' ');
      const { place } = settings.find(({ key }) => key === 'pieces') ?? {};
      throw pentominoError('pentomino.unknown-piece', { found: letter, expected }).at(place);
    }

    return { letter, copies: listed?.get(letter) ?? 1, orientations };
  });
}

/** Whether a piece is the pentomino that its letter names. */
export function isStandard({ letter, orientations }: Piece): boolean {
  const [standard = []] = ONE_SIDED.get(letter) ?? [];
  return orientations.some((shape) => sameShape(shape, standard));
}

/** The settings that `readPieces` reads as this set. */
export function writePieces(pieces: readonly Piece[]): SettingValues {
  const own = pieces.filter((piece) => !isStandard(piece));
  const hasCopies = pieces.some(({ copies }) => copies > 1);
  const listed = pieces.map(({ letter, copies }) => (copies > 1 ? `${letter}*${copies}` : letter));
  const implied = own.length > 0 ? own.map(({ letter }) => letter) : STANDARD_LETTERS;
  return {
    piece: own.map(({ letter, orientations }) => `${letter} ${writeShape(orientations[0])}`),
    pieces: String(listed) === String(implied) ? undefined : listed.join(hasCopies ? ' ' : ''),
  };
}
