import { hashText } from '../../../../core/chance.ts';
import type { Entry } from './entry.ts';

/** The id of a note that is read from a file. */
export const idOfNote = (text: string): string => `n${hashText(text.trim())}`;

export const noteOf = ({ notes }: Pick<Entry, 'notes'>): string =>
  Object.values(notes)
    .filter(({ text }) => text !== '')
    .sort((a, b) => a.edited - b.edited)
    .map(({ text }) => text)
    .join('\n');

/** The entry with `text` in place of the notes that the writer saw. What was written elsewhere meanwhile stays. */
export function withNote(entry: Entry, seen: Entry['notes'], sitting: string, text: string, now: number): Entry {
  const notes = { ...entry.notes };
  const write = (id: string, written: string): void => {
    notes[id] = { text: written, edited: Math.max(now, (notes[id]?.edited ?? 0) + 1) };
  };
  for (const [id, note] of Object.entries(seen))
    if (note.text !== '' && notes[id]?.edited === note.edited) write(id, '');
  // An export may have the note as it was, and is not to bring it back.
  const replaced = noteOf({ notes: seen });
  if (replaced && !notes[idOfNote(replaced)]) write(idOfNote(replaced), '');
  write(sitting, text);
  return { ...entry, notes };
}

/** The entry without the notes of these ids, as Undo leaves it. */
export function withoutNotes(entry: Entry, ids: readonly string[], now: number): Entry {
  const marks = ids.map((id) => [id, { text: '', edited: Math.max(now, entry.notes[id].edited + 1), undone: true }]);
  return { ...entry, notes: { ...entry.notes, ...Object.fromEntries(marks) } };
}
