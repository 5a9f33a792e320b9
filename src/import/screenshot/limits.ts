// What can be said of a picture file before it is decoded.
import type { Size } from '../../core/grid.ts';
import { screenshotError } from './messages.ts';

/** The largest picture that is read. */
export const PICTURE_LIMITS = { pixels: 25_000_000, bytes: 64 * 2 ** 20 } as const;

export function checkPictureSize({ width, height }: Size): void {
  if (width * height > PICTURE_LIMITS.pixels) {
    throw screenshotError('screenshot.too-large', { width, height, limit: PICTURE_LIMITS.pixels / 1e6 });
  }
}

/** Whether a file starts as a PNG, JPEG, WebP, GIF, AVIF or HEIC picture does. Twelve bytes are enough. */
export const startsAsPicture = (bytes: Uint8Array): boolean =>
  /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a|.{4}ftyp(avif|hei[cx]|mif1))/s.test(
    String.fromCharCode(...bytes.subarray(0, 12)),
  );
