import { imageDimensionsFromData } from 'image-dimensions';
import { checkPictureSize } from './limits.ts';
import { screenshotError } from './messages.ts';

/** Refuses a picture file that is too large or of another type, by its header alone. */
export function checkPictureFile(bytes: Uint8Array): void {
  const header = imageDimensionsFromData(bytes);
  if (!header) throw screenshotError('screenshot.damaged');
  if (!['png', 'jpeg', 'webp'].includes(header.type))
    throw screenshotError('screenshot.format', { found: header.type.toUpperCase() });
  checkPictureSize(header);
}
