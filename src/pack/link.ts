import * as v from 'valibot';
import { TileboxError } from '../core/errors.ts';
import { readLevel } from '../core/text/read.ts';
import { registry } from '../games/registry.ts';
import { inPart, packError } from './errors.ts';
import { levelOf } from './levels.ts';
import { checkLimits, megabytes } from './make.ts';
import { PACK_LIMITS, PACK_VERSION, type Pack } from './pack.ts';
import { packSchema } from './schema.ts';

// A link holds a pack's JSON, deflated with a checksum, in the base64 of addresses.

/** The route that opens a link, with the pack as its query's `p`. */
export const LINK_ROUTE = 'pack';

/** Room for the largest pack's text, with every character escaped or in two bytes. */
const MOST_BYTES = 2 * PACK_LIMITS.text;

export const fitsLink = ({ art }: Pack): boolean => Object.keys(art?.pictures ?? {}).length === 0;

export async function writePackLink(pack: Pack): Promise<string> {
  if (!fitsLink(pack)) throw packError('pack.pictures-in-link');
  const deflated = new Blob([JSON.stringify(pack)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function inflate(code: string): Promise<unknown> {
  // A mail may wrap a link, and end its sentence straight after it.
  const base64 = code
    .replace(/[^\w-]/g, '')
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_BYTES) throw packError('pack.too-much-text', { megabytes: megabytes(PACK_LIMITS.text) });
    text += decoder.decode(read.value, { stream: true });
  }
  return JSON.parse(text);
}

/** Checks a pack that came as JSON, and every board in it. */
export async function checkPack(data: unknown): Promise<Pack> {
  const { version } = Object(data);
  if (version > PACK_VERSION) throw packError('pack.newer', { version });
  if (!v.is(packSchema, data)) throw packError('pack.bad-link');
  const pack = v.parse(packSchema, data);
  checkLimits(pack);
  const isSound = pack.levels.every(({ game }) => Object.hasOwn(registry, game));
  if (!isSound || new Set(pack.levels.map(({ id }) => id)).size < pack.levels.length) throw packError('pack.bad-link');
  const levels = [];
  for (const [index, stated] of pack.levels.entries()) {
    const game = await registry[stated.game].game();
    const { board } = await inPart(`#${index + 1}`, () => {
      const level = readLevel(game.format, stated.board);
      return levelOf(game, { level, state: game.start(level) });
    });
    levels.push({ ...stated, board });
  }
  return { ...pack, levels };
}

export async function readPackLink(code: string): Promise<Pack> {
  const data = await inflate(code).catch((error: unknown) => {
    throw error instanceof TileboxError ? error : packError('pack.bad-link');
  });
  return checkPack(data);
}
