import { expect, it } from 'vitest';
import { readBoard } from '../../core/game.ts';
import { cellLooks } from './art.ts';
import { loops, shapesOf } from './index.ts';
import { picture } from './picture.ts';

it('gives each shape one colour, and no two shapes the same', () => {
  for (let seed = 0; seed < 20; seed++) {
    const state = readBoard(loops, loops.deal({ seed, settings: { mode: 'free', size: '8x8' } }).board);
    const looks = cellLooks(state);
    const colours = shapesOf(state).map(({ cells }) => [...new Set(cells.map((cell) => looks[cell].colour))]);
    expect(colours.flat()).toHaveLength(colours.length);
    expect(new Set(colours.flat()).size).toBe(colours.length);
  }
});

it('lights closed shapes, and in Netslide what is joined to the centre', () => {
  const lit = (text) => cellLooks(readBoard(loops, text)).map((look) => Number(look.lit));
  expect(lit('6c2\n395')).toEqual([1, 1, 0, 1, 1, 0]);
  expect(lit('5x1:14154')).toEqual([0, 0, 1, 1, 1]);
});

it('draws closed shapes in heavy lines for a terminal', () => {
  const glyphs = picture.glyphs(readBoard(loops, '6c2\n395'));
  expect(glyphs.map(({ text }) => text).join('')).toBe(' ┏━━┓  ╶─ ┗━━┛  │ ');
});
