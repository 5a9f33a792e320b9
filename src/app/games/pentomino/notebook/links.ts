import { writeBoard } from '../../../../core/game.ts';
import { pentomino } from '../../../../games/pentomino/index.ts';
import { notebookId } from '../../../../games/pentomino/notebook/identity.ts';
import { hrefToResume } from '../../../contract/addresses.ts';
import { listSaves, positionOf } from '../../../progress/saves.ts';
import { go, hrefOf, type Query } from '../../../router/route.ts';
import type { Book } from './book.ts';

/** The route of one of a notebook's pages or, for `''`, of play on its empty board. */
export const hrefOfBook = ({ board }: Book, page = 'notebook', query?: Query): string =>
  hrefOf(page ? `${pentomino.id}/${page}` : pentomino.id, { board: writeBoard(pentomino, board), ...query });

/** Goes to the position that the player left on a notebook's board, or else to that board empty. */
export async function playOnBoard(book: Book): Promise<void> {
  const left = (await listSaves(pentomino.id)).find((saved) => {
    // A finished level or daily puzzle is no place to collect from.
    const isDone = saved.status === 'won' && (saved.origin.kind === 'course' || saved.origin.kind === 'daily');
    const state = isDone ? undefined : positionOf(pentomino, saved);
    return state && notebookId(state) === book.id;
  });
  go(left ? hrefToResume(pentomino.id, left.id) : hrefOfBook(book, ''));
}
