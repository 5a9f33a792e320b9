import { type Entry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core.js';
import { dress } from './dress.ts';
import { packError } from './errors.ts';
import { type Decoders, type PackFile, readPackFiles, writePackFiles } from './files.ts';
import { makePack, megabytes } from './make.ts';
import { PACK_LIMITS, type Pack } from './pack.ts';

/** The platform's own streams do the work, so no worker and no WebAssembly is needed. */
const PLAIN = { useWebWorkers: false } as const;

/** A fixed date, so that the same pack always gives the same bytes. */
const DATE = new Date(2000, 0, 1);

export function checkZipSize(bytes: number): void {
  if (bytes > PACK_LIMITS.bytes) throw packError('pack.too-large', { megabytes: megabytes(PACK_LIMITS.bytes) });
}

async function entriesOf(bytes: Uint8Array): Promise<Entry[]> {
  const entries: Entry[] = [];
  try {
    const reader = new ZipReader(new Uint8ArrayReader(bytes), { ...PLAIN, checkSignature: true });
    for await (const entry of reader.getEntriesGenerator()) if (entries.push(entry) > PACK_LIMITS.files) break;
  } catch {
    throw packError('pack.not-zip');
  }
  if (entries.length > PACK_LIMITS.files) throw packError('pack.too-many-files', { limit: PACK_LIMITS.files });
  return entries;
}

/** The files of a zip. None is unpacked until it is read, and none to more than the size that it states. */
export async function filesOfZip(bytes: Uint8Array): Promise<PackFile[]> {
  checkZipSize(bytes.length);
  const entries = await entriesOf(bytes);
  checkZipSize(entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0));
  if (entries.some(({ encrypted }) => encrypted)) throw packError('pack.locked');
  return entries.flatMap((entry) => {
    // Windows PowerShell writes its own separator.
    const path = entry.filename.replaceAll('\\', '/').replace(/^\.\//, '');
    if (entry.directory) return [];
    const read = (): Promise<Uint8Array> =>
      entry.getData(new Uint8ArrayWriter()).catch(() => {
        throw packError('pack.damaged');
      });
    return { path, size: entry.uncompressedSize, read };
  });
}

/** The pack in a zip. `name` is the zip's own, which is the title of a pack that states none. */
export async function readPackZip(bytes: Uint8Array, name: string, decoders?: Decoders): Promise<Pack> {
  const found = await readPackFiles(await filesOfZip(bytes), decoders);
  const { pictures } = await dress(found.levels, found.pictures);
  return makePack({ ...found, pictures }, name.replace(/\.zip$/i, ''));
}

export async function writePackZip(pack: Pack): Promise<Uint8Array<ArrayBuffer>> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { ...PLAIN, lastModDate: DATE, extendedTimestamp: false });
  for (const [path, content] of writePackFiles(pack)) {
    await writer.add(
      path,
      new Uint8ArrayReader(typeof content === 'string' ? new TextEncoder().encode(content) : content),
      // Pictures are compressed already.
      typeof content === 'string' ? {} : { level: 0 },
    );
  }
  return writer.close();
}
