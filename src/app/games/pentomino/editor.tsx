import type { JSX } from 'preact';
import type { Chance } from '../../../core/chance.ts';
import { unlessRefused } from '../../../core/errors.ts';
import { neighbours } from '../../../core/grid.ts';
import type { Level } from '../../../core/level.ts';
import { BOARDS } from '../../../games/pentomino/boards.ts';
import { drawOptionalMark } from '../../../games/pentomino/drawing.ts';
import { readPieceRules, readPieces } from '../../../games/pentomino/piece-set.ts';
import { everyFit } from '../../../games/pentomino/placement.ts';
import type { ExplainedCount } from '../../../games/pentomino/solver/tasks.ts';
import { MOST_CELLS, type Piece } from '../../../games/pentomino/state.ts';
import { drawPiece, drawSocket } from '../../../views/pentomino/art.ts';
import type { AssessmentProps, EditorKit } from '../../contract/view.ts';
import { locale, venue, wordCode } from '../../ui/venue.ts';
import { t } from './messages/index.ts';

const ORIGIN = { x: 0, y: 0 };
const CROSS =
  '<path d="M44 44l12 12m0-12L44 56" stroke="#24150a" stroke-opacity=".4" stroke-width="4" stroke-linecap="round"/>';

const BARE_CELLS = new Map<string, { art: string; name: 'cell.empty' | 'cell.optional' | 'cell.none' }>([
  ['#', { art: drawSocket(ORIGIN), name: 'cell.empty' }],
  ['?', { art: drawSocket(ORIGIN) + drawOptionalMark(ORIGIN), name: 'cell.optional' }],
  ['.', { art: CROSS, name: 'cell.none' }],
]);

/** The level's set, or the twelve while its settings are half-typed. */
function piecesOf({ settings }: Level): readonly Piece[] {
  return unlessRefused(() => readPieceRules(settings).pieces) ?? readPieces([], true);
}

/** An outline made by laying pieces snugly together, which therefore has a solution. */
function randomCells(level: Level, chance: Chance): string[] {
  const open = level.cells.map(() => true);
  const tray = chance.shuffle(piecesOf(level).flatMap((piece) => Array<Piece>(piece.copies).fill(piece)));
  let room = Math.min(MOST_CELLS, Math.max(5, open.length * 0.85));
  for (const piece of tray.slice(0, 40)) {
    const contact = (cells: number[]): number =>
      cells.flatMap((cell) => neighbours(level, cell)).filter((next) => !open[next]).length;
    const rated = everyFit(level, open, piece).map((cells) => ({ cells, rating: contact(cells) + chance.fraction() }));
    const [best] = rated.sort((a, b) => b.rating - a.rating);
    if (!best || best.cells.length > room) continue;
    for (const cell of best.cells) open[cell] = false;
    room -= best.cells.length;
  }
  return open.map((isOpen) => (isOpen ? '.' : '#'));
}

const inFull = (digits = '0'): string => BigInt(digits).toLocaleString(locale());

function Assessment({ answer }: AssessmentProps<ExplainedCount>): JSX.Element {
  const { solutions, exact, complete, reason } = answer;
  if (complete && solutions === 0) {
    return (
      <p data-solutions="0">
        <strong class="problem">{t('no-solution')}</strong> {reason && wordCode(reason.code, reason.params)}
      </p>
    );
  }
  const count = Number.isSafeInteger(solutions) ? solutions : inFull(exact.solutions);
  const families = (digits?: string): { distinct: string } => ({ distinct: inFull(digits) + (complete ? '' : '+') });
  return (
    <p class="pentomino-count" data-solutions={exact.solutions}>
      <strong>{t(complete ? 'assess.solutions' : 'assess.so-far', { count })}</strong>{' '}
      {solutions > 0 && t(exact.upToMirroring ? 'assess.turned' : 'assess.distinct', families(exact.distinct))}{' '}
      {complete && exact.upToMirroring && t('assess.distinct', families(exact.upToMirroring))}
    </p>
  );
}

export const editorKit: EditorKit<ExplainedCount> = {
  starter: `game: pentomino\n\n${BOARDS['5x6'].replaceAll('/', '\n')}\n`,
  blank: '.',
  palette: (level) => ['#', '?', '.', ...piecesOf(level).map(({ letter }) => letter)],
  art: (cell) => BARE_CELLS.get(cell)?.art ?? drawPiece(cell, [ORIGIN], venue),
  name: (cell) => {
    const bare = BARE_CELLS.get(cell);
    return bare ? t(bare.name) : t('cell.piece', { letter: cell });
  },
  randomCells,
  Assessment,
};
