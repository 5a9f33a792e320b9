import { expect, test } from 'vitest';
import { kindPictures } from '../../../core/art.ts';
import { BACKGROUND_SLOT, fileIn, NO_ART, slotsFor, spokenName, withoutPicture, withPicture } from './slots.ts';

const [one, two, three] = ['1', '2', '3'].map((name) => ({ game: 'link', name }));
const [marble, cat] = [{ game: 'samegame', name: '1' }, { name: 'Cat.PNG' }];
const slots = [one, two, three, cat, BACKGROUND_SLOT];
const [WEBP, JPEG] = ['data:image/webp;base64,AA==', 'data:image/jpeg;base64,AA=='];

test('files go where their names say, and the others fill the empty kinds in order', () => {
  const files = ['gem10.png', 'Background.jpg', '2-owl.png', 'cat.svg', 'gem9.png', 'gem11.png'];
  expect(slotsFor(NO_ART, slots, files)).toEqual([three, BACKGROUND_SLOT, two, cat, one, undefined]);
  const art = withPicture(NO_ART, slots, two, WEBP);
  expect(slotsFor(art, slots, ['x.png', 'y.png', 'z.png'])).toEqual([one, three, undefined]);
  expect(slotsFor(art, slots, ['x.png', 'y.png'], two)).toEqual([two, three]);
  expect(slotsFor(art, slots, ['2.png'], cat)).toEqual([cat]);
});

test('a kind is named after its file, unless a camera named that', () => {
  const files = [
    'red_fox.png',
    '1-owl.png',
    '1.png',
    'IMG_2031.JPG',
    'image.png',
    '猫.png',
    'Screenshot 2026-01-02.png',
  ];
  expect(files.map((file) => spokenName(file, one))).toEqual(['red fox', 'owl', '', '', '', '猫', '']);
});

test('a picture replaces the one in its slot, whatever its type and name', () => {
  const first = withPicture(withPicture(NO_ART, slots, cat, WEBP), slots, one, WEBP, 'a/b');
  expect(kindPictures(first, 'link').get('1').name).toBe('a b');
  const second = withPicture(withPicture(first, slots, cat, JPEG), slots, one, JPEG);
  expect(second.pictures).toEqual({ 'Cat.jpg': JPEG, 'link-1.jpg': JPEG });
});

test('emptying a slot leaves its picture on the kinds of another game', () => {
  const art = withoutPicture({ pictures: { '1-owl.webp': WEBP, 'link-1.jpg': JPEG } }, [one, marble], one);
  expect([fileIn(art, one), fileIn(art, marble)]).toEqual([undefined, 'samegame-1-owl.webp']);
});
