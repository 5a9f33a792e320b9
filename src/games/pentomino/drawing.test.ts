import { expect, it } from 'vitest';
import { inkOn, pathAround } from './drawing.ts';
import { readShape } from './shape.ts';

const cornersOf = (rows) =>
  pathAround(readShape(rows), 5, 10)
    .match(/M[^Z]*/g)
    .map((loop) => loop.match(/(?<=Q)\S+ \S+/g));

it('runs inside the edge of a piece, around inner corners too', () => {
  expect(cornersOf('#./##')).toEqual([['95 5', '95 105', '195 105', '195 195', '5 195', '5 5']]);
});

it('gives a hole and each separate part a loop of its own', () => {
  expect(cornersOf('###/#.#/###').map((loop) => loop.length)).toEqual([4, 4]);
  expect(cornersOf('#./.#').map((loop) => loop.length)).toEqual([4, 4]);
});

it('writes in white on a dark colour', () => {
  expect([inkOn('#102060'), inkOn('#f0b849')]).toEqual(['#ffffff', '#2a1a0e']);
});
