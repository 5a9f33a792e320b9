import { coreError } from '../../../core/core-errors.ts';
import type { Game } from '../../../core/game.ts';
import { LIMITS } from '../../../core/limits.ts';
import { readLevel } from '../../../core/text/read.ts';
import { registry } from '../../../games/registry.ts';
import type { EditorKit } from '../../contract/view.ts';
import { draftsOf } from '../../importing/drafts.ts';
import { openedAsOther } from '../../importing/other-files.ts';
import { addDraft, type StoredLevel, tidyLevels } from '../../progress/levels.ts';
import { go, hrefOf, type Route } from '../../router/route.ts';
import { readBoardFile } from '../../storage/files.ts';
import { toast } from '../../ui/toast.tsx';
import { errorText } from '../../ui/venue.ts';
import { LevelDocument, revisionOf } from './document.ts';

/** Each game's open level. It outlives its page, so that undo still works after a test game. */
const openDocuments = new Map<string, LevelDocument>();

export const levelHref = (game: string, { id }: StoredLevel): string => hrefOf(`${game}/edit`, { level: id });

function documentOf(game: Game, kit: EditorKit, text: string, record?: StoredLevel): LevelDocument {
  const starter = readLevel(game.format, kit.starter);
  const empty = { ...starter, cells: starter.cells.map(() => kit.blank), places: undefined };
  return new LevelDocument(game, revisionOf(game, text, empty), record);
}

/** A level that an address names, but that is not on this device or is in its bin. */
export interface Absent {
  readonly inBin?: StoredLevel;
}

async function findDocument(game: Game, kit: EditorKit, { query }: Route): Promise<LevelDocument | Absent> {
  const board = query.get('board');
  if (board !== null && board.length <= LIMITS.text) return documentOf(game, kit, board);
  if (board !== null) toast(errorText(coreError('text.too-long')));
  if (query.has('new')) return documentOf(game, kit, kit.starter);

  const stored = await tidyLevels(game.id);
  const open = openDocuments.get(game.id);
  const wanted = query.get('level') ?? open?.record.peek()?.id;
  if (open && wanted === undefined) return open;
  const named =
    stored.find(({ id }) => id === wanted) ?? stored.find(({ replaces }) => replaces.some(([id]) => id === wanted));
  const isThere = named && named.deleted === undefined;
  if (query.has('level') && !isThere) return { inBin: named };
  const record = isThere ? named : stored.find(({ deleted }) => deleted === undefined);
  if (open && record && open.record.peek()?.id === record.id && open.record.peek()?.updated === record.updated) {
    return open;
  }
  return documentOf(game, kit, record?.text ?? kit.starter, record);
}

/** The level that a route names; by default the one last edited. A linked board is a level of its own. */
export async function openDocument(game: Game, kit: EditorKit, route: Route): Promise<LevelDocument | Absent> {
  const found = await findDocument(game, kit, route);
  if (found instanceof LevelDocument) openDocuments.set(game.id, found);
  return found;
}

/** Makes a draft of each board in some files, and opens the last. One that cannot be read is named, and the rest are kept. */
export async function openFiles(game: string, files: readonly File[]): Promise<void> {
  const said: string[] = [];
  let last: StoredLevel | undefined;
  for (const file of files) {
    try {
      if (await openedAsOther(file, game)) return;
      const { texts, remarks } = await draftsOf(await registry[game].game(), await readBoardFile(file));
      for (const text of texts) last = addDraft(game, text);
      said.push(...remarks);
    } catch (error) {
      said.push(errorText(error));
    }
  }
  if (said.length > 0) toast(said.join(' '));
  if (last) go(levelHref(game, last));
}
