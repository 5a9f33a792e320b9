import { batch, computed, signal } from '@preact/signals';
import { writeBoard } from '../../core/game.ts';
import { type Cell, cellAt, cellsAt, heartOf, indexOf, sameCell } from '../../core/grid.ts';
import { pentomino } from '../../games/pentomino/index.ts';
import { findPiece, moveFrom, readMove, shapeOn, writeMove } from '../../games/pentomino/placement.ts';
import { without } from '../../games/pentomino/rules.ts';
import { poseShape, type Shape, sameShape, sizeOf, writeShape } from '../../games/pentomino/shape.ts';
import { copiesLeft, type PentominoEvent, type PentominoState, type Placement } from '../../games/pentomino/state.ts';
import type { Handle } from '../../play/handle.ts';
import { type Aim, aimAtCell, aimDragged, isOverBoard } from './aim.ts';
import { placementAt } from './look.ts';
import { messages } from './messages/index.ts';

export type PentominoPlay = Handle<PentominoState, PentominoEvent>;

/** A piece under the pointer. Until it is dropped, no move has been made. */
export interface Carry {
  /** Where it still lies, if it came from the board. */
  readonly from?: Placement;
  /** The point of the piece that is held, in cells from its top left. */
  readonly grip: Cell;
  /** The pointer, in cells of the board. */
  readonly point: Cell;
}

export const TURN = 1;
export const TURN_BACK = 3;
export const FLIP = 4;
export type Gesture = typeof TURN | typeof TURN_BACK | typeof FLIP;

/** The piece that the player holds and how each lies in the tray. Advice, touch and keys all act through it. */
export class Hand {
  readonly held = signal<string | undefined>(undefined);
  readonly carry = signal<Carry | undefined>(undefined);
  /** The cell under the mouse or the keyboard's focus. */
  readonly cursor = signal<Cell | undefined>(undefined);
  /** The latest turn or flip, for the tray to act out. */
  readonly gesture = signal<{ letter: string; kind: Gesture } | undefined>(undefined);
  readonly #shapes = signal<Readonly<Record<string, Shape>>>({});

  readonly aim = computed((): Aim | undefined => {
    const [letter, carry, cursor] = [this.held.value, this.carry.value, this.cursor.value];
    const state = this.play.state.value;
    if (!letter) return undefined;
    if (!carry) return cursor && !placementAt(state, indexOf(state, cursor)) ? this.#aimAt(letter, cursor) : undefined;
    const corner = { x: carry.point.x - carry.grip.x, y: carry.point.y - carry.grip.y };
    const aim = aimDragged(state, this.shapeOf(letter), corner, carry.from);
    return isOverBoard(state, aim) ? aim : undefined;
  });

  constructor(readonly play: PentominoPlay) {}

  get #state(): PentominoState {
    return this.play.state.peek();
  }

  /** How a piece lies now. At first it lies flat, which suits a tray. */
  shapeOf(letter: string): Shape {
    const [shape] = findPiece(this.#state.pieces, letter).orientations;
    const { width, height } = sizeOf(shape);
    return (
      this.#shapes.value[letter] ??
      (this.#state.rotate !== false && height > Math.max(width, 3) ? poseShape(shape, TURN_BACK) : shape)
    );
  }

  /** Takes a piece from the tray or, if none is left there, off the board. */
  take(letter: string): void {
    const inTray = copiesLeft(this.#state, findPiece(this.#state.pieces, letter)) > 0;
    const placed = this.#state.placed.findLast((placement) => placement.letter === letter);
    if (placed && !inTray) this.lift(placed);
    else this.hold(letter);
    this.play.venue.cue('select');
    this.#describe(letter);
  }

  hold(letter: string, shape = this.shapeOf(letter)): void {
    batch(() => {
      this.#shapes.value = { ...this.#shapes.peek(), [letter]: shape };
      this.held.value = letter;
    });
  }

  release(): void {
    batch(() => {
      this.held.value = undefined;
      this.carry.value = undefined;
    });
  }

  /** Lets go of a piece that an undo or a hint has put on the board. */
  settle(): void {
    const letter = this.held.peek();
    const from = this.carry.peek()?.from;
    const isGone = from
      ? !this.#state.placed.includes(from)
      : letter && copiesLeft(this.#state, findPiece(this.#state.pieces, letter)) === 0;
    if (isGone || this.play.status.peek() === 'won') this.release();
  }

  turn(kind: Gesture): void {
    const letter = this.held.peek();
    if (!letter) this.play.say(messages(this.play.venue)('hand.empty'));
    else if (kind === FLIP && !this.#state.flip) this.play.refuse(messages(this.play.venue)('hand.no-flip'));
    else if (kind !== FLIP && this.#state.rotate === false) this.play.refuse(messages(this.play.venue)('hand.no-turn'));
    else this.#pose(letter, kind);
  }

  #pose(letter: string, kind: Gesture): void {
    const shape = poseShape(this.shapeOf(letter), kind);
    const carry = this.carry.peek();
    batch(() => {
      this.hold(letter, shape);
      this.gesture.value = { letter, kind };
      if (carry) this.carry.value = { ...carry, grip: centralGrip(shape) };
    });
    this.play.venue.cue('slide');
    this.#describe(letter);
  }

  lift(placement: Placement): void {
    const shape = shapeOn(this.#state, placement.cells);
    if (this.#move(placement.letter, placement)) this.hold(placement.letter, shape);
  }

  /** A cell was chosen: the piece on it is lifted, or else the held one is put there. */
  choose(cell: Cell): void {
    const letter = this.held.peek();
    const placement = placementAt(this.#state, indexOf(this.#state, cell));
    if (placement) this.lift(placement);
    else if (letter) this.#put(letter, this.#aimAt(letter, cell));
    else this.play.say(messages(this.play.venue)('hand.empty'));
  }

  startCarrying(letter: string, point: Cell, from?: Placement): void {
    const shape = from ? shapeOn(this.#state, from.cells) : this.shapeOf(letter);
    const first = from && cellAt(this.#state, from.cells[0]);
    const grip = first ? { x: point.x - first.x + shape[0].x, y: point.y - first.y } : centralGrip(shape);
    batch(() => {
      this.hold(letter, shape);
      this.carry.value = { from, grip, point };
    });
    this.play.venue.cue('select');
  }

  carryTo(point: Cell): void {
    const carry = this.carry.peek();
    if (carry) this.carry.value = { ...carry, point };
  }

  /** Ends a drag. Off the board, the piece goes back to the tray and stays chosen. */
  drop(isCancelled = false): void {
    const [letter, carry, aim] = [this.held.peek(), this.carry.peek(), this.aim.peek()];
    if (!letter || !carry) return;
    if (carry.from) this.release();
    this.carry.value = undefined;
    if (isCancelled) return;
    if (aim) this.#put(letter, aim, carry.from);
    else if (carry.from) this.lift(carry.from);
  }

  /** A hint's own place comes first, so that tapping any of its cells follows it. */
  #aimAt(letter: string, cell: Cell): Aim {
    const state = this.play.state.value;
    const [move] = this.play.coach.hint.value?.moves ?? [];
    const hinted = move?.startsWith(`${letter}:`) ? readMove(state, move).cells : undefined;
    const cells = cellsAt(state, hinted ?? []);
    const isHinted =
      hinted && sameShape(shapeOn(state, hinted), this.shapeOf(letter)) && cells.some((one) => sameCell(one, cell));
    return isHinted ? { cells, fits: true } : aimAtCell(state, this.shapeOf(letter), cell);
  }

  #put(letter: string, { cells, fits }: Aim, from?: Placement): void {
    const indexes = cells.map((cell) => indexOf(this.#state, cell));
    if (!fits) this.play.refuse(messages(this.play.venue)('hand.no-room', { letter }));
    else if (String(indexes) === String(from?.cells) || this.#move(letter, from, indexes)) this.release();
  }

  /** A full board's game has ended, so changing it opens a new game from there: that is how solutions are collected. */
  #move(letter: string, from?: Placement, cells?: readonly number[]): boolean {
    const state = this.#state;
    if (this.play.status.peek() === 'won') {
      this.play.carryOn(writeBoard(pentomino, without(state, from)));
      return false;
    }
    const piece = findPiece(state.pieces, letter);
    return this.play.move(from ? moveFrom(state, piece, from, cells) : writeMove(state, { letter, cells }));
  }

  #describe(letter: string): void {
    const rows = writeShape(this.shapeOf(letter)).split('/');
    const columns = rows.map((row) => [...row].flatMap((mark, x) => (mark === '#' ? x + 1 : [])).join(' '));
    this.play.venue.announce(messages(this.play.venue)('hand.holding', { letter, rows: columns.join('; ') }));
  }
}

function centralGrip(shape: Shape): Cell {
  const { x, y } = heartOf(shape);
  return { x: x + 0.5, y: y + 0.5 };
}

const hands = new WeakMap<PentominoPlay, Hand>();

export function handOf(play: PentominoPlay): Hand {
  const hand = hands.get(play) ?? new Hand(play);
  hands.set(play, hand);
  return hand;
}
