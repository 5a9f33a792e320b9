import { defineCollection } from '../../../storage/collection.ts';
import { type Entry, entrySchema, mergeNotebooks, migrateEntry, notebookOfKey } from './entry.ts';

/**
 * One record for each solution of every notebook, so that a damaged record costs one entry at most. The key spells out
 * the board and the solution in letters: a backup can be read without this program, and a repeat cannot be stored twice.
 */
export const solutions = defineCollection<Entry>({
  name: 'pentomino-solutions',
  version: 3,
  schema: entrySchema,
  migrate: migrateEntry,
  mergeAll: mergeNotebooks,
  groupOf: (key) => `${notebookOfKey(key)} `,
});
