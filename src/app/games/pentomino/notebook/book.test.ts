import { expect, it } from 'vitest';
import { emptyBoard } from '../../../../games/pentomino/deal.ts';
import { Book } from './book.ts';

it("keeps a stored pattern's strange letters out of the position, and so out of every picture", () => {
  const { placed } = new Book(emptyBoard('#####/#####')).stateOf('IIIII/<<&&"');
  expect(placed).toEqual([{ letter: 'I', cells: [0, 1, 2, 3, 4] }]);
});
