import { expect, test } from 'vitest';
import { type Art, isPictureAddress, kindPictures, namedPicture, withKindsInOrder } from './art.ts';

const artOf = (...files: string[]): Art => ({ pictures: Object.fromEntries(files.map((file) => [file, file])) });
const filesOf = (art: Art, game: string) =>
  Object.fromEntries([...kindPictures(art, game)].map(([kind, { address, name }]) => [kind, [address, name]]));

test('a file name gives a picture its kind and its spoken name', () => {
  const art = artOf('link-1-owl.png', '1.png', '02 red_fox.JPG', 'R-Apple.svg', 'x.png', 'cat.png');
  expect(filesOf(art, 'link')).toEqual({ 1: ['link-1-owl.png', 'owl'], 2: ['02 red_fox.JPG', 'red fox'] });
  expect(filesOf(art, 'samegame')[1]).toEqual(['1.png', undefined]);
  expect(filesOf(art, 'match3')).toEqual({ r: ['R-Apple.svg', 'Apple'] });
  expect(filesOf(art, 'loops')).toEqual({});
});

test('a word finds its picture whatever its case and type', () => {
  expect(namedPicture(artOf('Cat.webp'), 'cat.JPG')).toBe('Cat.webp');
  expect(namedPicture(artOf('cat.png'), 'constructor')).toBeUndefined();
});

test('pictures that name no kind go on the kinds in order', () => {
  const art = withKindsInOrder(artOf('gem10.png', 'background.png', 'gem2.png'), 'match3', ['b', '#', 'y']);
  expect(filesOf(art, 'match3')).toEqual({ y: ['gem2.png', 'gem2'], b: ['gem10.png', 'gem10'] });
  expect(namedPicture(art, 'background')).toBe('background.png');
  expect(withKindsInOrder(art, 'match3', ['r'])).toBe(art);
});

test('only a picture held in the text itself is an address', () => {
  expect(isPictureAddress('data:image/png;base64,AAA=')).toBe(true);
  for (const text of ['cat.png', 'data:text/html;base64,AAAA', 'data:image/png;base64,AA"/><b>'])
    expect(isPictureAddress(text)).toBe(false);
});
