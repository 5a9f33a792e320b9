import { emptyBoard } from '../deal.ts';
import { Patterns } from '../pattern.ts';
import { isStandard, PENTOMINOES } from '../piece-set.ts';
import { writeShape } from '../shape.ts';
import type { PentominoState, Piece } from '../state.ts';

function writePiece(piece: Piece): string {
  const shape = isStandard(piece) ? '' : `=${piece.orientations.map((one) => writeShape(one)).sort()[0]}`;
  return `${piece.letter}${piece.copies > 1 ? `*${piece.copies}` : ''}${shape}`;
}

/**
 * Names the notebook that a board belongs to: its outline in the standard pose, its pieces, and `flip` or `no-flip`,
 * as in `###/### A*2=#/#/#,L flip`. It says all that the notebook is about, and is stored, so it is for good.
 */
export function notebookId(board: PentominoState): string {
  return [new Patterns(board).outline, board.pieces.map(writePiece).join(','), board.flip ? 'flip' : 'no-flip'].join(
    ' ',
  );
}

/** The empty board of a notebook. An id that is damaged throws a `TileboxError`. */
export function boardOfNotebook(id: string): PentominoState {
  const [outline, list = '', flip] = id.split(' ');
  const pieces = list.split(',').map((piece) => piece.split('='));
  return emptyBoard(outline, [
    ...pieces.map(([listed, shape]) => ({ key: 'piece', value: `${listed[0]} ${shape ?? PENTOMINOES[listed[0]]}` })),
    { key: 'pieces', value: pieces.map(([listed]) => listed).join(' ') },
    { key: 'flip', value: flip === 'flip' ? 'yes' : 'no' },
  ]);
}
