import { TileboxError, unlessRefused } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { readLevel } from '../../core/text/read.ts';
import { writeLevel } from '../../core/text/write.ts';
import { findReadings } from '../../import/boards.ts';
import { importError } from '../../import/messages.ts';
import { errorText, messagesReady } from '../ui/venue.ts';
import { t } from './messages/index.ts';
import { notesText } from './open.ts';

const MOST_DRAFTS = 100;

/** Whether the editor, which reads plain board text, finds in a text the board that the importer did. */
export const readsAs = (game: Game, text: string, board: string): boolean =>
  board === unlessRefused(() => writeLevel(game.format, readLevel(game.format, text)));

/**
 * The texts that a file gives the editor, and what to say of them. Board text stays as it was typed, even with a
 * fault in it, as the editor is the place to mend that.
 */
export async function draftsOf(game: Game, file: string): Promise<{ texts: string[]; remarks: string[] }> {
  await messagesReady();
  // The editor's text box knows only one line ending, and a download should be what it shows.
  const text = file.replace(/\r\n?/g, '\n');
  const boards = findReadings(game, text);
  if (boards.length > MOST_DRAFTS) throw importError('import.too-many-boards', { limit: MOST_DRAFTS });
  const isAlone = boards.length === 1;
  const texts: string[] = [];
  const remarks = new Set<string>();
  for (const read of boards) {
    try {
      const readings = read();
      const found = readings.map(({ level }) => writeLevel(game.format, level));
      // Under a text that stays as it is, the editor asks which reading is meant. Among others, each is a draft.
      texts.push(...(isAlone && (found.length > 1 || readsAs(game, text, found[0])) ? [text] : found));
      remarks.add(found.length > 1 ? t('import.ambiguous') : notesText(readings[0].notes));
    } catch (error) {
      if (!(error instanceof TileboxError)) throw error;
      if (isAlone) texts.push(text);
      // The editor shows the reader's own faults beside the text.
      if (!isAlone || error.code.startsWith('import.')) remarks.add(errorText(error));
    }
  }
  return { texts, remarks: [isAlone ? '' : t('drafts', { count: texts.length }), ...remarks].filter(Boolean) };
}
