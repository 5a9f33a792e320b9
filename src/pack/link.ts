import { TileboxError } from '../core/errors.ts';
import { checkPack } from './check.ts';
import { packError } from './errors.ts';
import { megabytes } from './make.ts';
import { PACK_LIMITS, type Pack } from './pack.ts';
import { fromBase64, toBase64 } from './pictures.ts';

// A link holds a pack's JSON, deflated with a checksum, in the base64 of addresses.

/** Room for the largest pack's text, with every character escaped or in two bytes. */
const MOST_BYTES = 2 * PACK_LIMITS.text;

export const fitsLink = ({ art }: Pack): boolean => Object.keys(art?.pictures ?? {}).length === 0;

export async function writePackLink(pack: Pack): Promise<string> {
  if (!fitsLink(pack)) throw packError('pack.pictures-in-link');
  const deflated = new Blob([JSON.stringify(pack)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function inflate(code: string): Promise<unknown> {
  // A mail may wrap a link, and end its sentence straight after it.
  const base64 = code
    .replace(/[^\w-]/g, '')
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  const reader = new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_BYTES) throw packError('pack.too-much-text', { megabytes: megabytes(PACK_LIMITS.text) });
    text += decoder.decode(read.value, { stream: true });
  }
  return JSON.parse(text);
}

export async function readPackLink(code: string): Promise<Pack> {
  const data = await inflate(code).catch((error: unknown) => {
    throw error instanceof TileboxError ? error : packError('pack.bad-link');
  });
  return checkPack(data, 'pack.bad-link');
}
