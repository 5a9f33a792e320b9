import { imageDimensionsFromData } from 'image-dimensions';
import { packError } from './errors.ts';

/** A small file can unpack to more pixels than a phone has memory for. */
const MOST_PIXELS = 50_000_000;

const TYPES = ['png', 'jpeg', 'webp', 'gif'];

/** An editor may put a declaration, a doctype and comments before the root. */
const SVG_ROOT = /<svg[\s>]/;

/** What a picture is, by its bytes and whatever its name says. A drawing in SVG has no size in pixels. */
export function pictureFacts(bytes: Uint8Array): { type: string; width?: number; height?: number } {
  const found = imageDimensionsFromData(bytes);
  if (found && TYPES.includes(found.type)) {
    const { width, height } = found;
    if (width * height <= MOST_PIXELS) return found;
    throw packError('pack.too-many-pixels', { width, height, megapixels: MOST_PIXELS / 1e6 });
  }
  const start = new TextDecoder().decode(bytes.subarray(0, 4096)).trimStart();
  if (start.startsWith('<') && SVG_ROOT.test(start) && !/<html/i.test(start)) return { type: 'svg+xml' };
  throw packError('pack.not-picture');
}

const CHUNK = 0x2000;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + CHUNK) as unknown as number[]);
  }
  return btoa(text);
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** A picture's `data:` address. */
export const readPicture = (bytes: Uint8Array): string =>
  `data:image/${pictureFacts(bytes).type};base64,${toBase64(bytes)}`;

export const pictureBytes = (address: string): Uint8Array<ArrayBuffer> =>
  fromBase64(address.slice(address.indexOf(',') + 1));

const PIXEL_CHUNKS = ['VP8X', 'ICCP', 'ALPH', 'VP8 ', 'VP8L'];

/** Whether a picture is a WebP file that holds nothing but pixels and their colour space, whatever its header says. */
export function isBareWebp(bytes: Uint8Array): boolean {
  const nameAt = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let at = 12;
  while (at + 8 <= bytes.length && PIXEL_CHUNKS.includes(nameAt(at))) {
    const size = view.getUint32(at + 4, true);
    at += 8 + size + (size % 2);
  }
  return nameAt(8) === 'WEBP' && at === bytes.length;
}
