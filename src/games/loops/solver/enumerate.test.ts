import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readBoard } from '../../../core/game.ts';
import { loops } from '../index.ts';
import { plainBoards, plainText } from '../testing/plain.ts';
import { Enumeration } from './enumerate.ts';
import { findObstacle } from './obstacles.ts';
import { puzzleOf } from './puzzle.ts';

/** The winning boards among all orders of the movable tiles. */
function byBruteForce(puzzle) {
  const board = puzzle.start.slice();
  const cells = [...board.keys()].filter((cell) => cell !== puzzle.centre);
  const found = [];
  (function place(depth) {
    if (depth === cells.length && puzzle.wins(board)) found.push(board.join());
    let tried = 0;
    for (let at = depth; at < cells.length; at++) {
      const [here, there] = [board[cells[depth]], board[cells[at]]];
      if (tried & (1 << there)) continue;
      tried |= 1 << there;
      board[cells[depth]] = there;
      board[cells[at]] = here;
      place(depth + 1);
      board[cells[at]] = there;
      board[cells[depth]] = here;
    }
  })(0);
  return found.sort();
}

// Every proof rests on this list being whole.
it('lists each winning arrangement once, with walls, wrapping and sides to spare', () => {
  let withSlack = 0;
  const property = fc.property(plainBoards(fc.constantFrom([3, 3], [4, 2], [2, 4])), (board) => {
    const puzzle = puzzleOf(readBoard(loops, plainText(board)));
    const listed = [];
    const enumeration = new Enumeration(puzzle, (goal) => listed.push(goal.join()));
    while (!findObstacle(puzzle) && !enumeration.finished) enumeration.advance();
    expect(listed.sort()).toEqual(byBruteForce(puzzle));
    if (puzzle.slack > 0 && listed.length > 1) withSlack++;
  });
  fc.assert(property, { numRuns: 150 });
  expect(withSlack).toBeGreaterThan(10);
});
