import { kindFileName } from '../../../core/art.ts';
import { checkPictureFile } from '../../../import/screenshot/header.ts';
import { PICTURE_LIMITS } from '../../../import/screenshot/limits.ts';
import { screenshotError } from '../../../import/screenshot/messages.ts';
import type { Area } from '../../../import/screenshot/raster.ts';
import { readBytes } from '../../storage/files.ts';
import { cellArea, type Reading, samplesOf } from './reading.ts';

const TILE_SIDE = 96;

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  return Object.assign(pen as CanvasRenderingContext2D, { imageSmoothingQuality: 'high' });
}

/** A picture file, decoded. One past the limits is refused by its header. */
export async function decodePicture(file: File): Promise<ImageBitmap> {
  checkPictureFile(await readBytes(file, PICTURE_LIMITS.bytes));
  return createImageBitmap(file).catch(() => {
    throw screenshotError('screenshot.damaged');
  });
}

export function pixelsOf(picture: ImageBitmap): ImageData {
  const pen = canvasOf(picture.width, picture.height);
  pen.drawImage(picture, 0, 0);
  return pen.getImageData(0, 0, picture.width, picture.height);
}

function cutOut(picture: ImageBitmap, { x, y, width, height }: Area): string {
  const pen = canvasOf(TILE_SIDE, TILE_SIDE);
  pen.drawImage(picture, x, y, width, height, 0, 0, TILE_SIDE, TILE_SIDE);
  return pen.canvas.toDataURL('image/webp', 0.9);
}

/** The address of a tile of each kind, cut from the picture. */
export const tilesOf = (picture: ImageBitmap, reading: Reading): Map<string, string> =>
  new Map([...samplesOf(reading)].map(([kind, at]) => [kind, cutOut(picture, cellArea(reading, at))]));

/** Tiles under the file names that put them on their kinds. */
export const namedTiles = (game: string, tiles: ReadonlyMap<string, string>): Record<string, string> =>
  Object.fromEntries([...tiles].map(([kind, address]) => [kindFileName(game, kind, '.webp'), address]));
