import { pictureSide } from '../../../core/art.ts';
import { packError } from '../../../pack/errors.ts';
import { isBareWebp, pictureFacts, readPicture } from '../../../pack/pictures.ts';

/** A picture that is small enough on the screen is still made anew if it has more bytes than this for each pixel of its limit. */
const MOST_BYTES_A_PIXEL = 0.5;

/** A picture's address, scaled down as the app does it. A photo always loses what its camera noted, such as the place. */
export async function scalePicture(bytes: Uint8Array, name: string): Promise<string> {
  const { type, width = 0, height = 0 } = pictureFacts(bytes);
  if (type === 'svg+xml') return readPicture(bytes);
  const side = pictureSide(name);
  const { default: sharp } = await import('sharp');
  const picture = sharp(bytes, { autoOrient: true, failOn: 'error' });
  // Also for one that stays as it is, as only decoding shows that it is whole.
  const [{ exif, xmp, iptc, comments }, scaled] = await Promise.all([
    picture.metadata(),
    picture.resize(side, side, { fit: 'inside', withoutEnlargement: true }).webp({ quality: 85 }).toBuffer(),
  ]).catch(() => {
    throw packError('pack.broken-picture');
  });
  const isSmall = Math.max(width, height) <= side && bytes.length <= side * side * MOST_BYTES_A_PIXEL;
  const hasNotes = type === 'webp' ? !isBareWebp(bytes) : [exif, xmp, iptc, comments].some(Boolean);
  return readPicture(isSmall && !hasNotes ? bytes : scaled);
}
