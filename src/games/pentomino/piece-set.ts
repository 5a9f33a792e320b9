import { indexOf, region } from '../../core/grid.ts';
import { LIMITS } from '../../core/limits.ts';
import {
  choiceSetting,
  type Setting,
  type SettingType,
  type SettingValues,
  settingValue,
  yesNoSetting,
} from '../../core/settings.ts';
import { pentominoError } from './errors.ts';
import { NAMED_SETS, ONE_SIDED, PENTOMINOES, type Shapes } from './named-sets.ts';
import { orientationsOf, readShape, type Shape, sameShape, sizeOf, writeShape } from './shape.ts';
import { MOST_CELLS, type PentominoState, type Piece } from './state.ts';

export { PENTOMINOES };

/** What a board says of its pieces. */
export type PieceRules = Pick<PentominoState, 'pieces' | 'set' | 'flip' | 'rotate'>;

type Copies = Pick<Piece, 'copies' | 'unlimited'>;

const MOST_KINDS = 400;
/** What may follow a name in a list. In `L* 1*`, the 1 is the next piece and no number of copies. */
const COPIES = '( ?[*×](?:(\\d+|ANY)| (\\d+)(?![\\d*×]))?)?';

function readCopies(count: string, found = count): Copies {
  if (/^any$/i.test(count)) return { copies: MOST_CELLS, unlimited: true };
  if (/^\d+$/.test(count) && Number(count) >= 1 && Number(count) <= MOST_CELLS) return { copies: Number(count) };
  throw pentominoError('pentomino.bad-copies', { found, limit: MOST_CELLS });
}

/** Reads `FILNP` or `L*4 T*`. A word is one name if it is among `names`, and otherwise a name for each character. */
function readList(found: string, names: readonly string[] = []): { letter: string; copies?: Copies }[] {
  const text = found.toUpperCase();
  const words = names.flatMap((name) => (name.length > 1 ? `\\b${name}\\b|` : []));
  const item = new RegExp(`(${words.join('')}[A-Z\\d])${COPIES}`, 'g');
  if (!/\w/.test(text) || text.length > 12 * MOST_KINDS || /[^ ,;]/.test(text.replace(item, ''))) {
    throw pentominoError('pentomino.bad-pieces', { found });
  }
  return [...text.matchAll(item)].map(([listed, letter, star, close, apart]) => ({
    letter,
    copies: star ? readCopies(close ?? apart ?? 'any', listed) : undefined,
  }));
}

function isJoined(shape: Shape): boolean {
  const size = sizeOf(shape);
  const cells = new Set(shape.map((cell) => indexOf(size, cell)));
  return region(size, indexOf(size, shape[0]), (_, to) => cells.has(to)).length === cells.size;
}

/** `piece: A ##/#.` defines a piece of the user's own. */
const pieceSetting: SettingType<{ letter: string; shape: Shape }> = {
  keepsCase: true,
  repeats: true,
  parse(found) {
    const [, letter, rows] = /^([A-Z\d]{1,4})[ ,;=]*([#./]+)$/.exec(found.toUpperCase()) ?? [];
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

export const pieceSettings = {
  set: choiceSetting(Object.keys(NAMED_SETS)),
  copies: { parse: (text: string): Copies => readCopies(text) },
  pieces: { keepsCase: true, parse: (text: string): unknown => readList(text) },
  piece: pieceSetting,
  flip: yesNoSetting,
  rotate: yesNoSetting,
};

export const placeOf = (settings: readonly Setting[], key: string): Setting['place'] =>
  settings.find((setting) => setting.key === key)?.place;

/** The shapes that a board may name without defining them: those of its set, and the twelve. */
export const knownShapes = (set = ''): Shapes => ({ ...PENTOMINOES, ...NAMED_SETS[set] });

/** The names that a board has without `pieces`. */
function impliedNames(set: string | undefined, own: readonly string[]): string[] {
  const named = set ? NAMED_SETS[set] : own.length > 0 ? {} : PENTOMINOES;
  return [...new Set([...Object.keys(named), ...own])].sort();
}

const knownOrientations = new Map<string, Shape[]>();

function orientationsOfKnown(rows: string, flip: boolean, rotate = true): Shape[] {
  const key = `${rows} ${flip} ${rotate}`;
  const orientations = knownOrientations.get(key) ?? orientationsOf(readShape(rows), flip, rotate);
  knownOrientations.set(key, orientations);
  return orientations;
}

function readOwnShapes(settings: readonly Setting[]): Map<string, Shape> {
  const own = new Map<string, Shape>();
  for (const setting of settings) {
    const defined = settingValue([setting], 'piece', pieceSetting);
    if (!defined) continue;
    if (own.has(defined.letter)) {
      throw pentominoError('pentomino.defined-twice', { piece: defined.letter }).at(setting.place);
    }
    if (own.set(defined.letter, defined.shape).size > MOST_KINDS) {
      throw pentominoError('pentomino.too-many-kinds', { limit: MOST_KINDS }).at(setting.place);
    }
  }
  return own;
}

/** The pieces that `pieces` lists; without it, those of `set` and of the `piece` lines, or else the twelve. */
export function readPieces(settings: readonly Setting[], flip: boolean, rotate = true): Piece[] {
  const own = readOwnShapes(settings);
  const set = settingValue(settings, 'set', pieceSettings.set);
  const known = knownShapes(set);
  const names = [...new Set([...Object.keys(known), ...own.keys()])];
  const usual = settingValue(settings, 'copies', pieceSettings.copies) ?? { copies: 1 };
  const listed: ReturnType<typeof readList> =
    settingValue(settings, 'pieces', { parse: (text) => readList(text, names) }) ??
    impliedNames(set, [...own.keys()]).map((letter) => ({ letter }));
  const place = placeOf(settings, 'pieces');
  return listed
    .sort((a, b) => (a.letter < b.letter ? -1 : 1))
    .map(({ letter, copies = usual }, at) => {
      if (!names.includes(letter)) {
        throw pentominoError('pentomino.unknown-piece', { found: letter, expected: names.join(' ') }).at(place);
      }
      if (letter === listed[at + 1]?.letter)
        throw pentominoError('pentomino.listed-twice', { piece: letter }).at(place);
      const shape = own.get(letter);
      const orientations = shape
        ? orientationsOf(shape, flip, rotate)
        : orientationsOfKnown(known[letter], flip, rotate);
      return { letter, ...copies, orientations };
    });
}

export function readPieceRules(settings: readonly Setting[]): PieceRules {
  const set = settingValue(settings, 'set', pieceSettings.set);
  const isOneSided = set?.startsWith(ONE_SIDED) ?? false;
  const flip = settingValue(settings, 'flip', yesNoSetting) ?? !isOneSided;
  if (flip && isOneSided) throw pentominoError('pentomino.one-sided-flip').at(placeOf(settings, 'flip'));
  const rotate = settingValue(settings, 'rotate', yesNoSetting) ?? true;
  return { pieces: readPieces(settings, flip, rotate), flip, ...(set && { set }), ...(!rotate && { rotate }) };
}

function isAmong(known: Shapes, { letter, orientations }: Piece): boolean {
  const [standard = []] = known[letter] ? orientationsOfKnown(known[letter], false, false) : [];
  return orientations.some((shape) => sameShape(shape, standard));
}

/** Whether a piece is the pentomino that its letter names. */
export const isStandard = (piece: Piece): boolean => isAmong(PENTOMINOES, piece);

/** What follows a piece's name in a list. */
export const writeCopies = ({ copies, unlimited }: Copies): string =>
  unlimited ? '*' : copies > 1 ? `*${copies}` : '';

/** A list of solutions writes the same rules thousands of times. */
let written: { readonly rules: PieceRules; readonly values: SettingValues } | undefined;

/** The settings that `readPieceRules` reads as these rules. */
export function writePieceRules(rules: PieceRules): SettingValues {
  const isSame = (['pieces', 'set', 'flip', 'rotate'] as const).every((key) => written?.rules[key] === rules[key]);
  if (!written || !isSame) written = { rules, values: valuesOf(rules) };
  return written.values;
}

function valuesOf({ pieces, set, flip, rotate }: PieceRules): SettingValues {
  const known = knownShapes(set);
  const own = pieces.filter((piece) => !isAmong(known, piece));
  const implied = impliedNames(
    set,
    own.map(({ letter }) => letter),
  );
  const [usual, other] = new Set(pieces.map(writeCopies));
  const shared = set && other === undefined && pieces.length === implied.length ? usual : '';
  const listed = pieces.map((piece) => piece.letter + (shared ? '' : writeCopies(piece)));
  const list = listed.join(set || listed.some((item) => item.length > 1) ? ' ' : '');
  return {
    set,
    copies: shared ? shared.slice(1) || 'any' : undefined,
    piece: own.map(({ letter, orientations }) => `${letter} ${writeShape(orientations[0])}`),
    // Without the comma, a name that starts with a digit would be read as a number of copies.
    pieces: String(listed) === String(implied) ? undefined : list.replace(/\* (?=\d)/g, '*, '),
    flip: flip || set?.startsWith(ONE_SIDED) ? undefined : 'no',
    rotate: rotate === false ? 'no' : undefined,
  };
}
