import type { Level } from '../../core/level.ts';
import { listSettings } from '../../core/settings.ts';
import type { Row } from '../../core/text/fields.ts';
import { readGrid } from '../../core/text/read.ts';
import { pentominoError } from '../../games/pentomino/errors.ts';
import { recogniseShapes, type Shapes } from '../../games/pentomino/notebook/shapes.ts';
import { readPieceRules } from '../../games/pentomino/piece-set.ts';
import { writeMove } from '../../games/pentomino/placement.ts';
import { importError } from '../messages.ts';
import type { Reading } from '../reading.ts';
import { pairsOf, textsOf, upper } from './marks.ts';

/** Reads a grid in which each patch of one mark is a piece, whatever the mark. `blanks` may stand for no cell. */
export function readTiling({ game, settings, note }: Reading, rows: readonly Row[], blanks: readonly string[]): Level {
  const grid = readGrid({ ...game.format, cell: (text) => text }, rows, settings);
  const marks = textsOf(rows).map((text) => text || '.');
  const own = settings.filter(({ key }) => key !== 'copy');
  const { pieces } = readPieceRules(own);

  // Letter case may or may not tell pieces apart, and a 0 may be a piece or a hole.
  const tries = [blanks, blanks.filter((blank) => blank !== '0')].flatMap((holes) =>
    [marks.map(upper), marks].map((spelled): Shapes & { cells: string[] } => {
      const cells = spelled.map((mark) => (holes.includes(mark) ? '.' : mark));
      return { cells, ...recogniseShapes({ ...grid, cells }, pieces) };
    }),
  );
  const good = tries.filter(({ stranger, surplus }) => !stranger && !surplus);
  const { cells, placed, stranger, surplus } = good.sort((a, b) => b.placed.length - a.placed.length)[0] ?? tries[0];
  if (stranger) {
    const [first] = stranger;
    throw importError('import.no-shape', { found: marks[first], count: stranger.length }).at(grid.places?.[first]);
  }
  if (surplus) {
    const copies = pieces.find(({ letter }) => letter === surplus.letter)?.copies ?? 1;
    throw pentominoError('pentomino.no-copy-left', { piece: surplus.letter, copies }).at(
      grid.places?.[surplus.cells[0]],
    );
  }
  const renamed = placed.map(({ letter, cells: [first] }) => [marks[first], letter] as const);
  note('import.by-shape', { pairs: pairsOf(renamed) });
  for (const placement of placed) for (const cell of placement.cells) cells[cell] = placement.letter;
  // Under one letter, copies that touch could no longer be told apart.
  const copies = placed.filter((one) => placed.some((other) => other !== one && other.letter === one.letter));
  return { ...grid, cells, settings: [...own, ...listSettings({ copy: copies.map((one) => writeMove(grid, one)) })] };
}
