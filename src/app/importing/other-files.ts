import { startsAsPicture } from '../../import/screenshot/limits.ts';
import { go, hrefOf, route } from '../router/route.ts';
import { holdDrop } from './drop-handler.ts';

/** Opens a screenshot or a pack, and gives whether the file was one. A pack that is refused throws. */
export async function openedAsOther(file: File, game?: string): Promise<boolean> {
  // A file that cannot be read is left to the reader of text, which says so.
  const start = new Uint8Array(
    await file
      .slice(0, 16)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );
  const letters = String.fromCharCode(...start);
  if (startsAsPicture(start)) {
    holdDrop([file]);
    go(hrefOf('screenshot', { game: game ?? route.peek().path[0] }));
  } else if (
    /\.zip$/i.test(file.name) ||
    (letters.startsWith('PK\x03\x04') && !/\.(xlsx|docx|od[st])$/i.test(file.name))
  ) {
    await (await import('../packs/receive.ts')).openPackZip(file);
  } else if (/\.html?$/i.test(file.name)) await (await import('../packs/receive.ts')).openPackPage(file);
  else return false;
  return true;
}
