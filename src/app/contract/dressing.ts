import type { Origin } from '../../attempt/record.ts';
import { withArt } from '../../play/view.ts';
import { loadPack } from '../progress/packs.ts';
import { picturedOf } from '../progress/pictured.ts';
import type { AppView } from './view.ts';

/** A view in the art that goes with a board: its pack's, or the tiles of the screenshot that it was read from. */
export async function dressedFor(view: AppView, board: string, origin?: Origin): Promise<AppView> {
  if (origin?.kind === 'course' && origin.pack) return withArt(view, (await loadPack(origin.pack))?.art);
  const found = !origin || origin.kind === 'opened' ? await picturedOf(board) : undefined;
  return found ? withArt(view, { pictures: found.tiles, isWholeTile: true }) : view;
}
