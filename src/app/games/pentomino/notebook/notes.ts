import type { Entry } from './entry.ts';

export const noteOf = ({ notes }: Entry): string =>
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
  write(sitting, text);
  return { ...entry, notes };
}
