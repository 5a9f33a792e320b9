import { expect, test } from 'vitest';
import { games, link } from '../../games/index.ts';
import { readBoard, writeBoard } from '../game.ts';
import { refusalOf } from '../testing/refusal.ts';
import { namedGame } from './header.ts';
import { foldLines, refuseCollapsed } from './one-line.ts';

test.each(games)('a board of $id survives on one line, however that is wrapped', (game) => {
  for (const name of ['A / B', 'a // b', 'http://c', 'd\\/e', '/', '5" disc']) {
    const board = writeBoard(game, { ...readBoard(game, game.deal({ seed: 1 }).board), name });
    const folded = foldLines(board);
    expect([folded.includes('\n'), namedGame(folded)]).toEqual([false, game.id]);
    for (const text of [folded, folded.replace(/(.{30}) /g, '$1\n    ')]) {
      expect(writeBoard(game, readBoard(game, text))).toBe(board);
    }
  }
});

test('the last slash may be left out, and a slash in other board text means what it did', () => {
  expect(readBoard(link, '1 2 / 2 1')).toMatchObject({ width: 2, height: 2 });
  expect(readBoard(link, 'name: A / B\n1 1').name).toBe('A / B');
  expect(readBoard(link, '1 1 // this / that')).toMatchObject({ width: 2, height: 1 });
});

test('text that may have lost its line breaks is refused', () => {
  for (const text of ['1 2 2 1', '\n  game: link 1 2 2 1\n']) {
    expect(refusalOf(() => refuseCollapsed(text)).code).toBe('text.collapsed');
  }
  for (const text of ['1 2 2 1 /', '1 2\n2 1', '2x1c3s2:1,1']) expect(() => refuseCollapsed(text)).not.toThrow();
});
