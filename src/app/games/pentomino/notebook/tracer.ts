import { signal } from '@preact/signals';
import type { Drag } from '../../../../board/pointer.ts';
import { Scene } from '../../../../board/scene.ts';
import { type Cell, indexOf, isInside } from '../../../../core/grid.ts';
import { tryReplay } from '../../../../core/replay.ts';
import { pentomino } from '../../../../games/pentomino/index.ts';
import { findPiece, moveFrom, writeMove } from '../../../../games/pentomino/placement.ts';
import { isFull, openCells, type PentominoEvent, type PentominoState } from '../../../../games/pentomino/state.ts';
import { look, placementAt } from '../../../../views/pentomino/look.ts';
import { t as shell } from '../../../ui/messages/index.ts';
import { toast } from '../../../ui/toast.tsx';
import { announce, cue, venue } from '../../../ui/venue.ts';
import type { Book } from './book.ts';
import { type Copied, Copying } from './copying.ts';
import { t } from './messages/index.ts';
import { recognise } from './recognise.ts';
import { wordCopied } from './repeats.ts';
import { onceStored } from './stored.ts';

/** A stroke takes a cell only this near its middle, so that cutting a corner takes no stranger. */
const CATCH_RADIUS = 0.47;
const STROKE_STEP = 0.2;

/** Turns traced cells into pieces, and each full board into an entry. */
export class Tracer {
  readonly scene: Scene<PentominoState, PentominoEvent>;
  readonly traced = signal<readonly number[]>([]);
  readonly problem = signal('');
  readonly copying: Copying;
  /** Where the stroke last was; `undefined` once it has made its piece, so that overshooting does no harm. */
  #pen: Cell | undefined;
  /** Whether recording a sheet is the last thing that was done here. */
  #hasJustRecorded = false;

  constructor(readonly book: Book) {
    this.copying = new Copying(book);
    this.scene = new Scene(look, venue, this.#drafted());
  }

  get #moves(): string[] {
    return this.copying.draft.peek().moves;
  }

  get #state(): PentominoState {
    return this.scene.state.peek();
  }

  /** A tap marks a cell or unmarks it, and takes a piece away. */
  tap(cell: Cell): void {
    const index = indexOf(this.#state, cell);
    const placement = placementAt(this.#state, index);
    // The rules take no move on a full board, which waits here if its number is taken.
    if (placement && isFull(this.#state))
      this.#show(this.#state.placed.flatMap((one) => (one === placement ? [] : writeMove(this.#state, one))));
    else if (placement) this.#play(moveFrom(this.#state, findPiece(this.#state.pieces, placement.letter), placement));
    else if (this.traced.peek().includes(index)) this.traced.value = this.traced.peek().filter((one) => one !== index);
    else this.#mark(cell);
  }

  drag({ phase, from, point, dx, dy }: Drag): void {
    if (phase === 'start') {
      this.#pen = { x: point.x - dx, y: point.y - dy };
      this.#mark(from);
    }
    const pen = this.#pen;
    if (!pen || phase !== 'move') return;
    this.#pen = point;
    const steps = Math.ceil(Math.hypot(point.x - pen.x, point.y - pen.y) / STROKE_STEP);
    for (let step = 1; step <= steps && this.#pen; step++) {
      const [x, y] = [pen.x + ((point.x - pen.x) * step) / steps, pen.y + ((point.y - pen.y) * step) / steps];
      const cell = { x: Math.floor(x), y: Math.floor(y) };
      if (Math.hypot(x - cell.x - 0.5, y - cell.y - 0.5) <= CATCH_RADIUS) this.#mark(cell);
    }
  }

  /** Makes the traced cells the piece that they are so far. */
  accept(letter: string): void {
    const cells = this.traced.peek();
    this.traced.value = [];
    this.#play(writeMove(this.#state, { letter, cells }));
    announce(t('paper.recognised', { letter }));
    if (isFull(this.#state) && !this.copying.holder(this.#state.placed)) this.record();
  }

  /** Records the full board, and clears it for the next sheet. */
  async record(): Promise<void> {
    const recording = this.copying.record(this.#state.placed);
    this.#show([]);
    this.#hasJustRecorded = true;
    const copied = await recording;
    cue(copied.kind === 'new' ? 'sparkle' : 'match');
    announce(wordCopied(this.book, copied));
  }

  /**
   * Takes back the traced cells, or else the last piece, and stops at the empty board. Only straight after a sheet was
   * recorded does it take that back; later it offers to.
   */
  async undo(): Promise<void> {
    const copied = this.copying.latest.peek();
    if (this.traced.peek().length > 0) this.traced.value = [];
    else if (this.#moves.length > 0) this.#show(this.#moves.slice(0, -1));
    else if (copied && this.#hasJustRecorded) await this.#takeBack(copied);
    else {
      const label = copied && t('paper.take-back', { number: copied.label });
      toast(t('paper.empty'), label ? { label, run: () => this.#takeBack(copied) } : undefined);
    }
  }

  clear(): void {
    this.traced.value = [];
    this.#show([]);
  }

  async #takeBack(copied: Copied): Promise<void> {
    // A toast may outlast the moment at which it was true.
    if (copied !== this.copying.latest.peek() || this.#moves.length > 0) return;
    const takingBack = this.copying.takeBack(copied);
    this.#show(this.#moves);
    const redo = await takingBack;
    const run = async (): Promise<void> => {
      if (this.copying.latest.peek()) return;
      await redo();
      this.#show(this.#moves);
    };
    toast(await onceStored(t('paper.taken-back', { number: copied.label })), { label: shell('play.redo'), run });
  }

  #mark(cell: Cell): void {
    const index = indexOf(this.#state, cell);
    if (!isInside(this.#state, cell) || !openCells(this.#state)[index] || this.traced.peek().includes(index)) return;
    const cells = [...this.traced.peek(), index];
    const found = recognise(this.#state, cells);
    this.#hasJustRecorded = false;
    this.problem.value = '';
    this.traced.value = cells;
    if (found.kind === 'unfinished' || (found.kind === 'piece' && !found.certain)) {
      announce(t('paper.marked', { count: cells.length }));
      cue('select', cells.length);
      return;
    }
    this.#pen = undefined;
    if (found.kind === 'piece') this.accept(found.letter);
    else this.#refuse('letter' in found ? t(`paper.${found.kind}`, found) : t('paper.nothing'));
  }

  #refuse(reason: string): void {
    this.traced.value = [];
    this.problem.value = reason;
    this.scene.wiggle([]);
    cue('refuse');
    announce(reason);
  }

  #play(move: string): void {
    this.scene.play(pentomino.apply(this.#state, move));
    this.copying.change({ moves: [...this.#moves, move] });
  }

  #show(moves: string[]): void {
    this.copying.change({ moves });
    this.problem.value = '';
    this.scene.show(this.#drafted());
  }

  /** The draft's position. One that was made on this board drawn another way up may not replay, and is begun afresh. */
  #drafted(): PentominoState {
    const state = tryReplay(pentomino, this.book.board, this.#moves);
    if (!state) this.copying.change({ moves: [] });
    return state ?? this.book.board;
  }
}
