import type { HintWishes } from '../../../play/view.ts';
import type { PentominoPlay } from '../../../views/pentomino/hand.ts';
import { hintWishes } from '../../../views/pentomino/hints.ts';
import { bookOf } from './notebook/book.ts';

// All that play needs of the notebook.

export { ending, Result, recordWin } from './Result.tsx';
export { bookOf };

export async function wishesForNew(play: PentominoPlay): Promise<HintWishes> {
  const book = bookOf(play.state.peek());
  const { byPattern } = book.contents.peek() ?? (await book.load());
  return hintWishes(play, [...byPattern.keys()]);
}
