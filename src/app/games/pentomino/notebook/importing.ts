import { TileboxError } from '../../../../core/errors.ts';
import { readSolutions } from '../../../../games/pentomino/notebook/files.ts';
import { XML_LIMITS } from '../../../../games/pentomino/notebook/xml-document.ts';
import { readTextFile } from '../../../storage/files.ts';
import { Book, type Recorded } from './book.ts';
import { countedOn, type Offer, takeCaptions } from './captions.ts';
import type { Entry } from './entry.ts';
import { type Change, changesBy } from './undoing.ts';

/** What became of one grid, or one solution in XML. */
export interface Imported {
  /** Its place in the text, from 1. */
  readonly place: number;
  /** Its number on paper. */
  readonly label?: string;
  readonly recorded?: Recorded;
  /** What its entry was before. */
  readonly before?: Entry;
  readonly error?: TileboxError;
}

/** What became of one file or paste. */
export interface Report {
  readonly name?: string;
  /** The notebook that it went into: that of its own board. */
  readonly book: Book;
  /** Why it was refused whole. */
  readonly refusal?: TileboxError;
  readonly entries: readonly Imported[];
  /** What it did to the notebook, for Undo. */
  readonly changes: readonly Change[];
}

async function merge(shown: Book, text: string, countsOn: boolean): Promise<Report> {
  const { format, board, readings } = readSolutions(text, shown.board);
  const book = board === shown.board ? shown : new Book(board);
  await book.load();
  const patterns = readings.map(({ solution }) => solution && book.patterns.write(solution));
  const asWritten = readings.map((reading, at): Offer => [book.keyOf(patterns[at] ?? ''), reading]);
  const now = book.now();
  let [offers, earlier] = [asWritten, [] as (Entry | undefined)[]];
  const changes = await book.edit((records) =>
    changesBy(records, () => {
      // A grid that cannot be read is a sheet too, and keeps its number for when it is mended.
      offers = countsOn ? countedOn(records, asWritten) : asWritten;
      const valid = offers.filter((_, at) => patterns[at]);
      earlier = takeCaptions(records, valid, format === 'xml' ? 'import' : 'paper', now);
    }),
  );
  const inTurn = earlier.values();
  const entries = readings.map(({ error }, at): Imported => {
    const [pattern, place, { label }] = [patterns[at], at + 1, offers[at][1]];
    const before = pattern ? inTurn.next().value : undefined;
    return pattern ? { place, label, before, recorded: book.verdict(pattern, before) } : { place, label, error };
  });
  return { book, entries, changes };
}

/**
 * Merges the XML of Henry's Game, or grids of letters, into a notebook: all of a text or none of it. With `countsOn`,
 * the player has asked for numbers on paper for the entries that have none.
 */
export async function importText(book: Book, source: string | File, countsOn: boolean): Promise<Report> {
  const name = typeof source === 'string' ? undefined : source.name;
  try {
    const text = typeof source === 'string' ? source : await readTextFile(source, 2 * XML_LIMITS.text);
    return { ...(await merge(book, text, countsOn)), name };
  } catch (error) {
    if (error instanceof TileboxError) return { name, book, refusal: error, entries: [], changes: [] };
    throw error;
  }
}
