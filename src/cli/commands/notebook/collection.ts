import { unlessRefused } from '../../../core/errors.ts';
import { notebookId } from '../../../games/pentomino/notebook/identity.ts';
import {
  henrysBoard,
  readSolutions,
  type SolutionFile,
  writeGrids,
  writeHenryXml,
} from '../../../games/pentomino/notebook/index.ts';
import { Patterns } from '../../../games/pentomino/pattern.ts';
import { rewritten, textOf } from '../../common/encoding.ts';
import { printable, UsageError, warn } from '../../common/failure.ts';
import { counted, grouped } from '../../common/output.ts';
import { refuseUnlessForced, Target } from '../../common/target.ts';
import { Merger } from './merger.ts';

export type Format = SolutionFile['format'];
type Entries = Merger['captioned'];

/** All that the XML of Henry's Game holds, unless somebody has added to it. */
const PLAIN_XML = /<\?xml[^>]*>|<\/?(Solutions?|Shape|R\d)(\s+(X|Y|Type|xmlns[:\w]*)="[^"]*")*\s*\/?>/g;

/** The file of `--out`. If it holds solutions already, new ones are added after them, and the rest stays as it is. */
export class Collection {
  readonly #target: Target;
  readonly #asked: Format | undefined;
  readonly #bytes: Buffer | undefined;
  readonly #held: (SolutionFile & { readonly text: string }) | undefined;

  constructor(file: string, format: Format | undefined, expected: Merger['board']) {
    this.#target = new Target(file);
    this.#asked = format;
    this.#bytes = this.#target.read();
    this.#held = this.#bytes && this.#recognise(this.#bytes, expected);
  }

  /** Writes what the files hold into the collection, and says what was written. */
  merge(given: Merger): string {
    const { file } = this.#target;
    const isSameBoard = !this.#held || notebookId(this.#held.board) === notebookId(given.board);
    if (!isSameBoard) refuseUnlessForced(file, 'its solutions are of another board');
    if (String(this.#target.read()) !== String(this.#bytes)) refuseUnlessForced(file, 'it has just been changed');
    const held = isSameBoard ? this.#held : undefined;
    const format = this.#asked ?? held?.format ?? (!given.hasGrids || /\.xml$/i.test(file) ? 'xml' : 'grids');
    const all = held ? new Merger() : given;
    if (held) all.take(file, held);
    const [entries, solutions, clashes] = [all.captioned.length, all.notebook.solutions.length, all.clashes.length];
    if (held) for (const [name, solutionFile] of given.taken) all.take(name, solutionFile);

    const mustAppend = held?.format === format && (format === 'grids' || !isPlainXml(held));
    const text = mustAppend
      ? this.#appended(held, all, all.captioned.slice(entries), solutions)
      : this.#whole(all, format);
    if (text !== held?.text) this.#target.write(rewritten(text, mustAppend ? this.#bytes : undefined));
    for (const [{ label }] of held ? all.clashes.slice(clashes) : [])
      warn(`${file}: no. ${label} is now on two solutions.`);
    const { length } = all.notebook.solutions;
    const written = held
      ? `Added ${counted(length - solutions, 'solution')} to ${printable(file)}, which now has ${grouped(length)}.`
      : `Wrote ${counted(length, 'solution')} to ${printable(file)}.`;
    return format === 'xml' ? `${written} XML leaves out numbers, notes and dates.` : written;
  }

  #recognise(bytes: Buffer, expected: Merger['board']): (SolutionFile & { text: string }) | undefined {
    const refuse = (why: string): undefined => void refuseUnlessForced(this.#target.file, why);
    let text: string;
    try {
      text = textOf(bytes);
    } catch (error) {
      return refuse(`it cannot be read as text (${(error as Error).message})`);
    }
    const read = unlessRefused(() => readSolutions(text, expected));
    const isEmptyXml = read?.format === 'xml' && read.readings.length === 0 && /<solutions/i.test(text);
    if (!read || !(isEmptyXml || read.readings.some(({ solution }) => solution)))
      return refuse('it cannot be read as a collection of solutions');
    const held = { ...read, text };
    if (!this.#asked || this.#asked === read.format || isPlainXml(held)) return held;
    return refuse(`it holds more than ${this.#asked === 'xml' ? 'XML' : 'grids'} would keep of it`);
  }

  #whole(all: Merger, format: Format): string {
    return format === 'xml' ? this.#xml(all, 0) : this.#grids(all, all.captioned);
  }

  #appended(
    { format, text, readings }: SolutionFile & { text: string },
    all: Merger,
    news: Entries,
    from: number,
  ): string {
    if (news.length === 0) return text;
    const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    const lines = (added: string): string => added.replaceAll('\n', lineEnd);
    const xmlEntries = (): string => lines(/^ {2}<Solution>.*<\/Solution>\n/ms.exec(this.#xml(all, from))?.[0] ?? '');
    const longer =
      format === 'xml'
        ? text.replace(/(?<=^\s*<\?xml[^>]*encoding=.)[\w-]+/, 'utf-8').replace(/(?=<\/[^<]*(<!--[^<]*)*$)/, xmlEntries)
        : text + lines((/[\r\n]$/.test(text) ? '' : '\n') + this.#grids(all, news).slice(this.#grids(all, []).length));
    // A file may be laid out so that what is added cannot be read in it, or may have grown past the limits.
    const reread = unlessRefused(() => readSolutions(longer, all.board))?.readings ?? [];
    const added = format === 'xml' ? all.notebook.solutions.length - from : news.length;
    const valid = (some: SolutionFile['readings']): number => some.filter(({ solution }) => solution).length;
    if (valid(reread) === valid(readings) + added) return longer;
    refuseUnlessForced(this.#target.file, 'it could not be read back with the new solutions after its own');
    return this.#whole(all, format);
  }

  #xml({ board, notebook }: Merger, from: number): string {
    if (notebookId(board) !== notebookId(henrysBoard))
      throw new UsageError(
        `${this.#target.file} was not written, as XML holds only Henry’s board. Give --format grids.`,
      );
    const [own, upright] = [new Patterns(board), new Patterns(henrysBoard)];
    return writeHenryXml(notebook.solutions.slice(from).map((solution) => upright.read(own.write(solution))));
  }

  #grids({ board }: Merger, entries: Entries): string {
    const [text, ...rest] = writeGrids(board, entries);
    if (rest.length === 0) return text;
    throw new UsageError(`${this.#target.file} was not written, as it would be too large to read back.`);
  }
}

/** Whether a file holds nothing but valid solutions in XML, so that writing it anew loses only its repeats. */
function isPlainXml({ format, text, readings }: SolutionFile & { text: string }): boolean {
  return format === 'xml' && readings.every(({ solution }) => solution) && text.replace(PLAIN_XML, '').trim() === '';
}
