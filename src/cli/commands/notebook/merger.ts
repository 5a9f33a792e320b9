import { notebookId } from '../../../games/pentomino/notebook/identity.ts';
import { type Caption, henrysBoard, Notebook, type SolutionFile } from '../../../games/pentomino/notebook/index.ts';
import { labelKey } from '../../../games/pentomino/notebook/label.ts';
import { Patterns } from '../../../games/pentomino/pattern.ts';
import type { PentominoState, Placement } from '../../../games/pentomino/state.ts';
import { UsageError } from '../../common/failure.ts';

/** Where an entry stands: `index` counts through all files, `entry` within its own. `label` is its number on paper. */
export interface Source {
  readonly index: number;
  readonly file: string;
  readonly entry: number;
  readonly label?: string;
}

/** An entry, and the earlier one that it has to do with. */
export type Pair = readonly [later: Source, first: Source];

/** The entries of all files, sorted into one notebook. */
export class Merger {
  readonly invalid: (Source & { reason: string; line?: number; column: number })[] = [];
  readonly repeats: Pair[] = [];
  readonly mirrors: Pair[] = [];
  /** Different solutions under one number. */
  readonly clashes: Pair[] = [];
  /** Each solution, and each repeat that brings a number or a note of its own. */
  readonly captioned: (Caption & { solution: readonly Placement[] })[] = [];
  readonly taken: [file: string, read: SolutionFile][] = [];
  board: PentominoState;
  notebook: Notebook;
  read = 0;
  hasGrids = false;
  readonly #isBoardGiven: boolean;
  readonly #kept: Source[] = [];
  readonly #holderOfLabel = new Map<string, { source: Source; solution: number }>();
  readonly #said = new Set<string>();

  /** Without a board, that of the first file is taken. */
  constructor(board?: PentominoState) {
    this.#isBoardGiven = board !== undefined;
    this.board = board ?? henrysBoard;
    this.notebook = new Notebook(this.board);
  }

  get files(): number {
    return this.taken.length;
  }

  take(file: string, read: SolutionFile): void {
    const { format, board, readings } = read;
    if (this.files === 0 && !this.#isBoardGiven) [this.board, this.notebook] = [board, new Notebook(board)];
    if (notebookId(board) !== notebookId(this.board))
      throw new UsageError('Its solutions are of another board, and a notebook is about one.');
    // The same board may be drawn another way up.
    const [theirs, ours] = [new Patterns(board), new Patterns(this.board)];
    for (const [at, { solution, error, ...caption }] of readings.entries()) {
      const source = { index: ++this.read, file, entry: at + 1, label: caption.label };
      if (error)
        this.invalid.push({
          ...source,
          reason: error.reason,
          line: error.place?.line,
          column: error.place?.column ?? 1,
        });
      else this.#add(source, caption, board === this.board ? solution : ours.read(theirs.write(solution)));
    }
    this.hasGrids ||= format === 'grids';
    this.taken.push([file, read]);
  }

  #add(source: Source, caption: Caption, solution: readonly Placement[]): void {
    const { kind, index } = this.notebook.add(solution);
    const own = kind === 'repeat' ? index : this.#kept.push(source) - 1;
    if (kind !== 'new') (kind === 'repeat' ? this.repeats : this.mirrors).push([source, this.#kept[index]]);
    const said = `${own} ${JSON.stringify(caption)}`;
    const isNews = kind !== 'repeat' || (Object.keys(caption).length > 0 && !this.#said.has(said));
    if (!isNews) return;
    this.#said.add(said);
    this.captioned.push({ ...caption, solution });
    if (caption.label === undefined) return;
    const holder = this.#holderOfLabel.get(labelKey(caption.label));
    if (!holder) this.#holderOfLabel.set(labelKey(caption.label), { source, solution: own });
    else if (holder.solution !== own) this.clashes.push([source, holder.source]);
  }
}
