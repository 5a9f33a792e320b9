import { expect, it } from 'vitest';
import { read } from '../../../../games/pentomino/testing/puzzles.ts';
import { recognise } from './recognise.ts';

const MIXED = 'piece: A ##|piece: B ###|#####';

it.each([
  ['#####|#####', [4, 3, 2, 1], { kind: 'unfinished' }],
  ['#####|#####', [4, 3, 2, 1, 0], { kind: 'piece', letter: 'I', certain: true }],
  ['#####|#####', [0, 1, 2, 3, 9], { kind: 'nothing' }],
  ['#####|IIIII', [0, 1, 2, 3, 4], { kind: 'used', letter: 'I' }],
  ['flip: no|#####|#####', [0, 1, 2, 3, 8], { kind: 'flipped', letter: 'L' }],
  [MIXED, [0, 1], { kind: 'piece', letter: 'A', certain: false }],
  [MIXED, [0, 1, 2], { kind: 'piece', letter: 'B', certain: true }],
])('on %s, the cells %j are %o', (board, cells, expected) => {
  expect(recognise(read(board), cells)).toEqual(expected);
});
