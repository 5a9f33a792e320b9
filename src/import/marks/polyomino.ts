import { outcomeOf, TileboxError } from '../../core/errors.ts';
import { region } from '../../core/grid.ts';
import type { Level } from '../../core/level.ts';
import type { Row } from '../../core/text/fields.ts';
import type { Table } from '../../core/text/table.ts';
import { readPieceRules } from '../../games/pentomino/piece-set.ts';
import { areaOf } from '../../games/pentomino/state.ts';
import { outlineOf } from '../drawing.ts';
import { importError } from '../messages.ts';
import { isCell, type Reading } from '../reading.ts';
import { grouped, inCharacters, levelFrom, type Mark, marksOf, translated, typoAt, upper } from './marks.ts';
import { readTiling } from './tiling.ts';

/** What stands for a cell to fill, besides `#`. */
const SOLID = /^[xo*1@+■█●\p{ExtPict}]$/iu;
/** What stands for no cell, besides `.`. A `0` may also name a piece. */
const BLANK = /^(-1|[-_0·□░⬜◻▫])$/;

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** 2 for the area of all the pieces, 1 for an area that some of them could have, and otherwise 0. */
function fitnessFor({ settings }: Reading): (area: number) => number {
  const { pieces } = readPieceRules(settings);
  const unit = pieces.map(areaOf).reduce(divisor, 0);
  const most = pieces.reduce((sum, piece) => sum + areaOf(piece) * piece.copies, 0);
  if (settings.some(({ key, value }) => key === 'gaps' && value === 'yes')) return () => 1;
  return (area) => (area === most ? 2 : Number(area > 0 && area < most && area % unit === 0));
}

export const cutOutline = (reading: Reading, table: Table): readonly Row[] =>
  outlineOf(reading, inCharacters(reading, table), () => fitnessFor(reading));

/** The level, or perhaps its negative: `found` may be a wall around the region to fill, or the holes in it. */
function orInverted(reading: Reading, level: Level, found: string): Level {
  const { width, height, cells, places = [] } = level;
  const count = (mark: string): number => cells.filter((one) => one === mark).length;
  const [solid, holes] = [count('#'), count('.')];
  if ((reading.isNamed && found === '#') || solid + holes < cells.length || holes < 5) return level;
  const isInner = (at: number): boolean => at > width && at < cells.length - width && (at + 1) % width > 1;
  const isWalled = cells.every((cell, at) => cell === '#' || isInner(at)) && holes > (width - 2) * (height - 2) - holes;
  const joined = (mark: string): number => region(level, cells.indexOf(mark), (_, to) => cells[to] === mark).length;
  const fitness = fitnessFor(reading);
  // A hole of five cells could be filled, but a frame for exactly all the pieces is no margin.
  const isOdd =
    holes > solid && (!fitness(solid) || !fitness(joined('#')) || (fitness(holes) > 1 && solid * 3 < holes));
  const isLikely = (isWalled || isOdd || found === '⬛') && fitness(holes) > 0 && joined('.') === holes;
  if (!isLikely || !reading.doubt(places[0], 'import.wall', { found })) return level;
  const negative = cells.map((cell) => (cell === '#' ? '.' : '#'));
  if (!isWalled) return { ...level, cells: negative };
  return {
    ...level,
    width: width - 2,
    height: height - 2,
    cells: negative.filter((_, at) => isInner(at)),
    places: undefined,
  };
}

/** Reads a Pentominoes grid: in the game's own marks, as an outline in other marks, or as a tiling in any letters. */
export function readPolyomino(reading: Reading, rows: readonly Row[]): Level {
  const faultOf = (read: (quiet: Reading) => Level): TileboxError | undefined => {
    const outcome = outcomeOf(() => reading.game.start(read({ ...reading, note() {} })));
    return outcome instanceof TileboxError ? outcome : undefined;
  };
  const own = faultOf((quiet) => levelFrom(quiet, rows));
  if (!own) return orInverted(reading, levelFrom(reading, rows), '#');
  if (own.code === 'text.too-large') throw own;

  const groups = grouped(marksOf(rows), upper);
  const all = (mark: string): Mark[] => groups.get(mark) ?? [];
  const kinds = [...groups.keys()]
    .filter((mark) => !/^[.?]?$/.test(mark))
    .sort((a, b) => all(b).length - all(a).length);
  const others = kinds.filter((mark) => !BLANK.test(mark));
  // One dash beside dots is a slip. Where nothing else could be a cell, 0 is one; beside colours, black is none.
  const isBlank = (mark: string): boolean =>
    mark === '⬛'
      ? others.length > 1
      : BLANK.test(mark) && (all(mark).length > 1 || !groups.has('.')) && (others.length > 0 || !/[0⬜□]/.test(mark));
  const [blanks, marks] = [kinds.filter(isBlank), kinds.filter((mark) => !isBlank(mark))];
  const [most = '#'] = marks;
  const solid = groups.has('#') ? '#' : (marks.find((mark) => SOLID.test(mark) && !isCell(reading, mark)) ?? most);
  const spellings = new Map([
    ...blanks.map((blank) => [blank, '.'] as const),
    ...(solid === '#' ? [] : [[solid, '#'] as const]),
  ]);
  const readOutline = (one: Reading): Level => levelFrom(one, translated(one, rows, spellings, upper));
  const isOutline = solid === '#' || ((SOLID.test(solid) || others.length === 0) && all(solid).length > 1);
  const outline = isOutline ? faultOf(readOutline) : own;
  const tiling = marks.length > 1 ? faultOf((quiet) => readTiling(quiet, rows, blanks)) : own;
  // A tiling in Conway's letters is all pieces, though O could be its open cells.
  const isFinished = marks.length > 2 && !groups.has('#');
  const hasStrangers = marks.some((mark) => !isCell(reading, mark));
  if (!tiling && (isFinished || (hasStrangers && outline))) return readTiling(reading, rows, blanks);
  if (!outline) return orInverted(reading, readOutline(reading), all(solid)[0]?.text ?? '#');

  const lone = marks.find((mark) => all(mark).length === 1 && (most !== '#' || !isCell(reading, mark)));
  const isOwnSpelling = !hasStrangers && blanks.length === 0;
  if (isOwnSpelling && !(SOLID.test(most) && all(most).length > 6 && marks.length < 3)) throw own;
  if (lone && marks.length > 1) {
    const usual = marks.filter((mark) => mark !== lone).slice(0, 12);
    throw typoAt(all(lone)[0], most === '#' ? reading.game.format.expected : `${usual.join(' ')} .`);
  }
  if (marks.length === 2 && marks.every((mark) => mark === '#' || SOLID.test(mark))) {
    const [first, second] = marks.map((mark) => all(mark)[0]);
    throw importError('import.two-marks', { first: first.text, second: second.text }).at(second);
  }
  throw ((isFinished || !isOutline) && tiling) || outline;
}
