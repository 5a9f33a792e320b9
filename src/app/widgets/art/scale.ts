import { pictureSide } from '../../../core/art.ts';
import { inPart, packError } from '../../../pack/errors.ts';
import { PACK_LIMITS } from '../../../pack/pack.ts';
import { isBareWebp, readPicture } from '../../../pack/pictures.ts';
import { readBytes } from '../../storage/files.ts';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/gif,image/svg+xml';

const QUALITY = 0.88;

/**
 * A picture's address, scaled down for the use that its name gives it. It is drawn anew, so that only its pixels are
 * handed on: not the place where a photograph was taken, nor the script of an SVG.
 */
export async function scalePicture(bytes: Uint8Array, name: string): Promise<string> {
  const image = Object.assign(new Image(), { src: readPicture(bytes) });
  await image.decode().catch(() => {
    throw packError('pack.not-picture');
  });
  const { naturalWidth: width, naturalHeight: height, src } = image;
  const scale = Math.min(pictureSide(name) / Math.max(width, height), src.startsWith('data:image/svg') ? Infinity : 1);
  // Those of a pack have been through this already, and would only lose detail.
  if (scale === 1 && isBareWebp(bytes)) return src;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Safari writes a PNG when asked for WebP, which would make a photograph ten times as large.
  return canvas.toDataURL(src.startsWith('data:image/jpeg') ? 'image/jpeg' : 'image/webp', QUALITY);
}

/** Reads and scales a file that is to be the picture `name`. A refusal names the file. */
export async function scaleFile(file: File, name: string): Promise<string> {
  const bytes = await readBytes(file, PACK_LIMITS.bytes);
  return inPart(file.name, () => scalePicture(bytes, name));
}
