import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Board, Layer } from '../../board/Board.tsx';
import { type Drag, pointOn } from '../../board/pointer.ts';
import { type Cell, cellsAt, indexOf } from '../../core/grid.ts';
import { readMove, shapeOn } from '../../games/pentomino/placement.ts';
import { sizeOf } from '../../games/pentomino/shape.ts';
import { useMarkup } from '../../ui/markup.ts';
import { drawGhost, drawPiece } from './art.ts';
import { chosenColours } from './colours.ts';
import { type Hand, handOf, type PentominoPlay, TURN } from './hand.ts';
import { onKey } from './keys.ts';
import { placementAt, tileIdOf } from './look.ts';
import { Tray } from './Tray.tsx';

/** In cells. A drag this short could only put a piece back where it was. */
const SLIP = 0.45;

/** Where the held piece would land, or else where a hint wants it. */
function Preview({ hand }: { hand: Hand }): JSX.Element {
  const { venue } = hand.play;
  const state = hand.play.state.value;
  const [letter, aim] = [hand.held.value, hand.aim.value];
  const [advice] = hand.play.coach.hint.value?.moves ?? [];
  const hinted = advice === undefined ? undefined : readMove(state, advice);
  const art =
    letter && aim
      ? drawGhost(letter, aim.cells, aim.fits, venue, state.set)
      : hinted?.cells && drawGhost(hinted.letter, cellsAt(state, hinted.cells), true, venue, state.set);
  return <Layer class="pentomino-preview" width={state.width} height={state.height} art={art ?? ''} />;
}

/** The piece under the pointer, above everything else on the page. */
function Carried({ hand, grid }: { hand: Hand; grid: RefObject<HTMLElement | null> }): JSX.Element | null {
  const { scene, state, venue } = hand.play;
  const [letter, carry] = [hand.held.value, hand.carry.value];
  const from = carry?.from;
  useLayoutEffect(() => {
    const element = from && scene.element(tileIdOf(state.peek(), from));
    element?.classList.add('pentomino-left');
    return () => element?.classList.remove('pentomino-left');
  }, [from]);
  const shape = letter ? hand.shapeOf(letter) : [];
  const art = useMemo(
    () => (letter && carry ? drawPiece(letter, shape, venue, state.peek().set) : ''),
    [letter, shape, !carry],
  );
  const markup = useMarkup(art);
  if (!carry) return null;
  const box = grid.current?.getBoundingClientRect();
  const table = grid.current?.closest('.pentomino-table')?.getBoundingClientRect();
  if (!box || !table) return null;
  const cell = box.width / state.peek().width;
  const { width, height } = sizeOf(shape);
  const [left, top] = [
    box.left + (carry.point.x - carry.grip.x) * cell,
    box.top + (carry.point.y - carry.grip.y) * cell,
  ];
  return (
    <svg
      class="pentomino-carried"
      width={width * cell}
      height={height * cell}
      viewBox={`0 0 ${width * 100} ${height * 100}`}
      style={{ translate: `${left - table.left}px ${top - table.top}px` }}
      aria-hidden="true"
      dangerouslySetInnerHTML={markup}
    />
  );
}

/** Keeps the hand in step with the game and the keys, until the returned function is called. */
function attend(hand: Hand): () => void {
  const { play } = hand;
  const listener = (event: KeyboardEvent): void => onKey(event, hand);
  const area = play.venue.root();
  area.addEventListener('keydown', listener);
  const stops = [
    () => area.removeEventListener('keydown', listener),
    play.state.subscribe(() => hand.settle()),
    // A hinted piece is handed over the right way up.
    play.coach.hint.subscribe((hint) => {
      const move = hint?.moves[0] && !hand.carry.peek() ? readMove(play.state.peek(), hint.moves[0]) : undefined;
      if (move?.cells) hand.hold(move.letter, shapeOn(play.state.peek(), move.cells));
      hand.settle();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** `whenFull` stands in the tray's place once the board is full. */
export function Table({ play, whenFull }: { play: PentominoPlay; whenFull?: ComponentChildren }): JSX.Element {
  const hand = handOf(play);
  const grid = useRef<HTMLDivElement>(null);
  const colours = chosenColours(play.venue).value;
  useLayoutEffect(() => attend(hand), [hand]);
  useEffect(() => void (play.scene.busy.peek() || play.scene.hurry()), [colours]);

  function onDrag({ phase, from, point, dx, dy }: Drag): void {
    const state = play.state.peek();
    const placement = placementAt(state, indexOf(state, from));
    const letter = placement?.letter ?? hand.held.peek();
    if (phase === 'start' && letter) hand.startCarrying(letter, { x: point.x - dx, y: point.y - dy }, placement);
    else if (phase === 'move') hand.carryTo(point);
    else hand.drop(phase === 'cancel');
  }

  function onContextMenu(event: MouseEvent): void {
    if (!hand.held.peek()) return;
    event.preventDefault();
    if ((event as PointerEvent).pointerType !== 'touch') hand.turn(TURN);
  }

  const locate = (event: PointerEvent): Cell => pointOn(grid.current as Element, play.state.peek(), event);
  const { width, height } = play.state.peek();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the right button is one more way to turn, beside a button and a key
    <div class="pentomino-table" style={{ '--shape': (height + 0.52) / (width + 0.52) }} onContextMenu={onContextMenu}>
      <Board
        scene={play.scene}
        gridRef={grid}
        onCell={(cell) => hand.choose(cell)}
        onHover={(cell) => {
          hand.cursor.value = cell;
        }}
        onDrag={onDrag}
        slip={SLIP}
        secondTap="ignored"
      >
        <Preview hand={hand} />
      </Board>
      {play.status.value === 'won' && whenFull ? whenFull : <Tray hand={hand} locate={locate} />}
      <Carried hand={hand} grid={grid} />
    </div>
  );
}
