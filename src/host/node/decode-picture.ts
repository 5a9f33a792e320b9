import sharp from 'sharp';
import { checkPictureFile } from '../../import/screenshot/header.ts';
import { screenshotError } from '../../import/screenshot/messages.ts';
import type { Pixels } from '../../import/screenshot/raster.ts';

/** The pixels of a PNG, JPEG or WebP file, the way up that a viewer shows them. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  checkPictureFile(bytes);
  const picture = sharp(bytes, { autoOrient: true, failOn: 'truncated' }).toColourspace('srgb').ensureAlpha().raw();
  const { data, info } = await picture.toBuffer({ resolveWithObject: true }).catch(() => {
    throw screenshotError('screenshot.damaged');
  });
  return { width: info.width, height: info.height, data };
}
