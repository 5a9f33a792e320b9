import { describe, expect, test } from 'vitest';
import type { Art } from '../core/art.ts';
import { readBoard } from '../core/game.ts';
import { type GameView, withArt } from '../play/view.ts';
import { picturesOf } from '../ui/pictures.ts';
import { Venue } from '../ui/venue.ts';
import { view as link } from './link/view.ts';
import { view as match3 } from './match3/view.ts';
import { view as samegame } from './samegame/view.ts';

const plain = new Venue({ language: () => 'en', root: () => document.body, allowsImages: true });
const address = (text: string) => `data:image/png;base64,${btoa(text)}`;
const art: Art = {
  pictures: {
    '1-owl.png': address('owl'),
    '2.png': address('two'),
    'r-red_fox.png': address('fox'),
    'Cat.webp': address('cat'),
  },
};

/** The name of each cell of a board's first row, and the picture that it shows. */
function firstRow(view: GameView, board: string, given = art) {
  const { look } = withArt(view, given);
  const [state, venue] = [readBoard(view.game, board), plain.withArt(look.art)];
  const tiles = look.tiles(state, venue).filter(({ y }) => y === 0);
  return tiles.map((tile) => {
    const id = /url\(#(.*?)\)/.exec(tile.art)?.[1];
    const held = id && new RegExp(`id="${id}".*?base64,(.*?)"`).exec(picturesOf(given).defs)?.[1];
    // An image of the tile would hide the picture.
    return [look.cellName(state, tile, venue), held && !tile.image ? atob(held) : undefined];
  });
}

describe('art that is handed in', () => {
  test('draws and names the kinds that it has, and leaves the others', () => {
    expect(firstRow(link, '1 2 3\n1 2 3')).toEqual([
      ['owl', 'owl'],
      ['picture 2', 'two'],
      ['drop', undefined],
    ]);
    expect(firstRow(samegame, '10')).toEqual([
      ['owl, alone', 'owl'],
      ['red heart, alone', undefined],
    ]);
    expect(firstRow(link, '1 1', { pictures: {} })).toEqual([
      ['apple', undefined],
      ['apple', undefined],
    ]);
  });

  test('is worn by the specials and locks of Sweets', () => {
    const row = firstRow(match3, 'r r- b r* r!\nb g y b g\ng b g y b');
    expect(row.map(([, picture]) => picture)).toEqual(['fox', 'fox', undefined, 'fox', 'fox']);
    expect(row.map(([name]) => name?.split(',')[0])).toEqual(['red fox', 'red fox', 'blue ball', 'red fox', 'red fox']);
    expect(new Set(row.map(([name]) => name)).size).toBe(5);
  });

  test('can be half of a pair of words, which without its picture shows the name', () => {
    expect(firstRow(link, 'pair: cat.png = gatto\npair: dog.png = cane\n1 2 3 4')).toEqual([
      ['cat', 'cat'],
      ['gatto', undefined],
      ['dog', undefined],
      ['cane', undefined],
    ]);
  });

  test('brings no markup or address of its own into the page', () => {
    const odd = { pictures: { '1.png': '"/><script>', 'background.png': 'x.png' }, colour: 'url(x)' };
    expect(picturesOf(odd)).toMatchObject({ defs: '', table: undefined });
    expect(firstRow(link, '1 1', odd)[0]).toEqual(['apple', undefined]);
    const [tile] = link.look.tiles(readBoard(link.game, 'pair: <b> = &\n1 2'), plain);
    expect(tile.art).toContain('>&#60;b&#62;<');
  });
});
