import type { JSX } from 'preact';
import { cellAt } from '../../../../core/grid.ts';
import { drawFlatPiece } from '../../../../games/pentomino/drawing.ts';
import { colourOf } from '../colours.ts';
import type { Book } from './book.ts';

/** A solution in flat colours, light enough to show hundreds of and to print. */
export function Picture({ book, pattern }: { book: Book; pattern: string }): JSX.Element {
  const { board } = book;
  const pieces = book.patterns.read(pattern).map(({ letter, cells }) =>
    // A stored key may come from any backup, so only the board's own letters reach the markup.
    board.pieces.some((piece) => piece.letter === letter)
      ? drawFlatPiece(
          letter,
          cells.map((cell) => cellAt(board, cell)),
          colourOf(letter),
        )
      : '',
  );
  return (
    <svg
      class="pentomino-picture"
      viewBox={`-5 -5 ${board.width * 100 + 10} ${board.height * 100 + 10}`}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: pieces.join('') }}
    />
  );
}
