import { TileboxError } from '../../../../core/errors.ts';
import { readSolutions } from '../../../../games/pentomino/notebook/files.ts';
import { XML_LIMITS } from '../../../../games/pentomino/notebook/xml-document.ts';
import { readTextFile } from '../../../storage/files.ts';
import { Book, type Recorded } from './book.ts';
import { takeCaptions } from './captions.ts';
import type { Entry } from './entry.ts';
import { countedOn, nextNumber } from './numbers.ts';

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
}

async function merge(shown: Book, text: string, countsOn: boolean): Promise<Report> {
  const { format, board, readings: asWritten } = readSolutions(text, shown.board);
  const book = board === shown.board ? shown : new Book(board);
  const { kept } = await book.load();
  const readings = countsOn ? countedOn(asWritten, nextNumber(kept)) : asWritten;
  const patterns = readings.map(({ solution }) => solution && book.patterns.write(solution));
  const offers = readings.flatMap((reading, at) =>
    patterns[at] ? [[book.keyOf(patterns[at]), reading] as const] : [],
  );
  const now = book.now();
  const earlier = await book.edit((records) =>
    takeCaptions(records, offers, format === 'xml' ? 'import' : 'paper', now),
  );
  const inTurn = earlier.values();
  const entries = readings.map(({ label, error }, at): Imported => {
    const [pattern, place] = [patterns[at], at + 1];
    const before = pattern ? inTurn.next().value : undefined;
    return pattern ? { place, label, before, recorded: book.verdict(pattern, before) } : { place, label, error };
  });
  return { book, entries };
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
    if (error instanceof TileboxError) return { name, book, refusal: error, entries: [] };
    throw error;
  }
}
