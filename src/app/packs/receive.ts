import { TileboxError } from '../../core/errors.ts';
import { packErrorText } from '../../course/errors/index.ts';
import { checkPack } from '../../pack/check.ts';
import { levelsInText } from '../../pack/levels.ts';
import { makePack } from '../../pack/make.ts';
import { PACK_LIMITS, type Pack } from '../../pack/pack.ts';
import { dataOfPage, MOST_PAGE_BYTES } from '../../pack/page.ts';
import { hrefOfPack } from '../contract/addresses.ts';
import { go, goInstead } from '../router/route.ts';
import { readBytes, readTextFile } from '../storage/files.ts';
import { t as shell } from '../ui/messages/index.ts';
import { toast } from '../ui/toast.tsx';
import { messagesReady, venue } from '../ui/venue.ts';
import { scalePicture } from '../widgets/art/scale.ts';
import { keepPack } from './keep.ts';
import { t } from './messages/index.ts';

/** Stores a pack and says what became of it. Gives its id here. */
export async function receivePack(pack: Pack): Promise<string> {
  const [{ id, news, before }] = await Promise.all([keepPack(pack), messagesReady()]);
  const change = (wanted: Pack) => (): void => void keepPack(wanted, id).then(() => goInstead(hrefOfPack(id)));
  if (before) toast(t('pack.corrected'), { label: shell('play.undo'), run: change(before) });
  else if (news === 'earlier') toast(t('pack.earlier'), { label: t('pack.use-earlier'), run: change(pack) });
  return id;
}

/** Goes to the pack that `read` gives. A refusal is thrown in the player's words, with the part that is to blame. */
async function open(read: () => Promise<Pack>): Promise<void> {
  try {
    go(hrefOfPack(await receivePack(await read())));
  } catch (error) {
    await messagesReady();
    throw error instanceof TileboxError ? new TileboxError('pack.refused', packErrorText(venue, error)) : error;
  }
}

export const openPackZip = (file: File): Promise<void> =>
  open(async () => {
    const [{ readPackZip }, bytes] = await Promise.all([
      import('../../pack/zip.ts'),
      readBytes(file, PACK_LIMITS.bytes),
    ]);
    return readPackZip(bytes, file.name, { picture: scalePicture });
  });

export const openPackPage = (file: File): Promise<void> =>
  open(async () => checkPack(dataOfPage(await readTextFile(file, MOST_PAGE_BYTES)), 'pack.bad-page'));

/** Opens a text of several boards as a pack. `name` is its file's, and `game` is for boards that name none. */
export const openBoardsAsPack = (text: string, name?: string, game?: string): Promise<void> =>
  open(async () => {
    await messagesReady();
    const title = name?.replace(/\.\w+$/, '') || t('pack.pasted');
    return makePack({ heading: {}, levels: await levelsInText(title, text, game), pictures: {} }, title);
  });
