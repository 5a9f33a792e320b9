import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellsAt } from '../../../../core/grid.ts';
import { drawFlatPiece, pathAround } from '../../../../games/pentomino/drawing.ts';
import { openCells } from '../../../../games/pentomino/state.ts';
import { chosenColours, colourOf } from '../../../../views/pentomino/colours.ts';
import { venue } from '../../../ui/venue.ts';
import type { Book } from './book.ts';

function draw(book: Book, pattern: string): string {
  const state = book.stateOf(pattern);
  const open = cellsAt(
    state,
    openCells(state).flatMap((isOpen, cell) => (isOpen ? cell : [])),
  );
  const pieces = state.placed.map(({ letter, cells }) =>
    drawFlatPiece(letter, cellsAt(state, cells), colourOf(letter, venue, state.set)),
  );
  return `<path d="${pathAround(open, 3, 12)}" fill="#888" opacity=".3"/>${pieces.join('')}`;
}

/** A solution in flat colours, light enough to show hundreds of and to print. */
export function Picture({ book, pattern }: { book: Book; pattern: string }): JSX.Element {
  const { board } = book;
  const art = useMemo(() => draw(book, pattern), [book, pattern, chosenColours(venue).value]);
  return (
    <svg
      class="pentomino-picture"
      viewBox={`-5 -5 ${board.width * 100 + 10} ${board.height * 100 + 10}`}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: art }}
    />
  );
}
