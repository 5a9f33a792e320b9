import type { JSX, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { focusBoard } from '../../board/keys.ts';
import { DRAG_AFTER_PX } from '../../board/pointer.ts';
import { withoutFlings } from '../../board/touch.ts';
import type { Cell } from '../../core/grid.ts';
import { sizeOf, writeShape } from '../../games/pentomino/shape.ts';
import { copiesLeft, type Piece } from '../../games/pentomino/state.ts';
import { useMarkup } from '../../ui/markup.ts';
import type { Venue } from '../../ui/venue.ts';
import { drawPiece } from './art.ts';
import { colourOf } from './colours.ts';
import { FLIP, type Gesture, type Hand, TURN, TURN_BACK } from './hand.ts';
import { messages } from './messages/index.ts';

interface TrayProps {
  readonly hand: Hand;
  /** Where a pointer is, in cells of the board. */
  locate(event: PointerEvent): Cell;
}

/** A finger would hide the piece, so it is carried this many cells above it. */
const ABOVE_FINGER = 1.6;
/** Pieces are drawn to one scale, in a box of at least this many cells; only longer ones shrink. */
const SLOT_CELLS = 3.7;

const GESTURES: Record<Gesture, Keyframe> = {
  [TURN]: { rotate: '-90deg', offset: 0 },
  [TURN_BACK]: { rotate: '90deg', offset: 0 },
  [FLIP]: { scale: '-1 1', offset: 0 },
};

function labelOf({ letter, copies, unlimited }: Piece, left: number, venue: Venue): string {
  const t = messages(venue);
  if (unlimited) return t('tray.unlimited', { letter });
  return copies > 1 ? t('tray.copies', { letter, count: left }) : t(left ? 'tray.piece' : 'tray.placed', { letter });
}

/** Scrolls a crowded tray, and nothing around it, until a slot shows. */
function reveal(slot: HTMLElement): void {
  const tray = slot.parentElement as HTMLElement;
  const [inner, outer] = [slot.getBoundingClientRect(), tray.getBoundingClientRect()];
  if (inner.left < outer.left || inner.right > outer.right)
    tray.scrollLeft += inner.left - outer.left - outer.width / 2;
}

function Slot({ hand, locate, piece }: TrayProps & { piece: Piece }): JSX.Element {
  const { letter } = piece;
  const { venue } = hand.play;
  const left = copiesLeft(hand.play.state.value, piece);
  const shape = hand.shapeOf(letter);
  const { width, height } = sizeOf(shape);
  const side = Math.max(width + 0.2, height + 0.2, SLOT_CELLS) * 100;
  const { set } = hand.play.state.value;
  const art = useMemo(
    () => drawPiece(letter, shape, venue, set),
    [letter, writeShape(shape), colourOf(letter, venue, set)],
  );
  const drawing = useRef<SVGSVGElement>(null);
  const press = useRef<{ event: PointerEvent; isDrag: boolean } | undefined>(undefined);
  const gesture = hand.gesture.value;
  useLayoutEffect(() => {
    if (gesture?.letter === letter && !venue.preferences.reducedMotion.peek())
      drawing.current?.animate([GESTURES[gesture.kind]], 130);
  }, [gesture]);
  const isHeld = hand.held.value === letter;
  useLayoutEffect(() => {
    if (isHeld && drawing.current?.parentElement) reveal(drawing.current.parentElement);
  }, [isHeld]);

  function onPointerDown(event: TargetedPointerEvent<HTMLButtonElement>): void {
    press.current = event.button === 0 && left > 0 ? { event, isDrag: false } : undefined;
    if (press.current) event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: TargetedPointerEvent<HTMLButtonElement>): void {
    const pressed = press.current;
    if (!pressed || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { x, y } = locate(event);
    const point = { x, y: event.pointerType === 'touch' ? y - ABOVE_FINGER : y };
    const wasDrag = pressed.isDrag;
    const [dx, dy] = [event.clientX - pressed.event.clientX, event.clientY - pressed.event.clientY];
    const tray = event.currentTarget.parentElement as HTMLElement;
    const scrolls = event.pointerType === 'touch' && Math.abs(dx) > Math.abs(dy) && tray.matches('.crowded');
    pressed.isDrag ||= !scrolls && Math.hypot(dx, dy) > DRAG_AFTER_PX;
    if (wasDrag) hand.carryTo(point);
    else if (pressed.isDrag) hand.startCarrying(letter, point);
  }

  function onClick(event: MouseEvent): void {
    const byKey = event.detail === 0;
    if (press.current?.isDrag && !byKey) return;
    if (hand.held.peek() === letter && !byKey && hand.play.state.peek().rotate !== false) hand.turn(TURN);
    else hand.take(letter);
    if (byKey) focusBoard(venue);
  }

  return (
    <button
      type="button"
      class={`pentomino-slot ${left === 0 ? 'used' : ''}`}
      data-piece={letter}
      data-repeats
      aria-pressed={isHeld}
      aria-label={labelOf(piece, left, venue)}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={() => hand.drop()}
      onPointerCancel={() => hand.drop(true)}
      {...withoutFlings}
      onClick={onClick}
    >
      <svg
        ref={drawing}
        viewBox={`${width * 50 - side / 2} ${height * 50 - side / 2} ${side} ${side}`}
        aria-hidden="true"
        dangerouslySetInnerHTML={useMarkup(art)}
      />
      {piece.copies > 1 && <span aria-hidden="true">{piece.unlimited ? '∞' : `×${left}`}</span>}
    </button>
  );
}

/** The set of pieces. Each keeps its place, and leaves its shadow there while it is on the board. */
export function Tray(props: TrayProps): JSX.Element {
  const { pieces } = props.hand.play.state.value;
  return (
    <fieldset
      class={`pentomino-tray ${pieces.length > 12 ? 'crowded' : pieces.length <= 6 ? 'few' : ''}`}
      aria-label={messages(props.hand.play.venue)('tray')}
    >
      {pieces.map((piece) => (
        <Slot key={piece.letter} {...props} piece={piece} />
      ))}
    </fieldset>
  );
}
