import sharp from 'sharp';
import { expect, test } from 'vitest';
import { pictureBytes } from '../../../pack/pictures.ts';
import { scalePicture } from './scale.ts';

const plain = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } });
const handedOn = async (bytes) => Buffer.from(pictureBytes(await scalePicture(bytes, 'apple')));

test('a small WebP file stays as it is, unless it holds notes that its header does not own to', async () => {
  const bare = await plain.clone().webp({ lossless: true }).toBuffer();
  expect(await handedOn(bare)).toEqual(bare);
  const noted = Buffer.concat([bare, Buffer.from('EXIF\x06\0\0\0secret', 'latin1')]);
  noted.writeUInt32LE(noted.length - 8, 4);
  expect((await handedOn(noted)).includes('secret')).toBe(false);
});
