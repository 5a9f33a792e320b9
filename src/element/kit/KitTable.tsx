import './kit.css';
import type { JSX } from 'preact';
import { Board } from '../../board/Board.tsx';
import { pathThrough } from '../../board/path.ts';
import type { Drag } from '../../board/pointer.ts';
import { Swipes } from '../../board/Swipes.tsx';
import { type Cell, indexOf, isInside, sameCell, writeCell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';
import type { Handle } from '../../play/handle.ts';
import { useSelection } from '../../play/selection.ts';
import type { KitGame } from './api.ts';
import { messages } from './messages/index.ts';

const spellings = new WeakMap<CommonState, readonly string[]>();

export function nameOf(kit: KitGame, state: CommonState, cell: Cell): string {
  if (kit.cellName) return kit.cellName(state, cell);
  if (!spellings.has(state)) spellings.set(state, kit.game.snapshot(state).cells);
  return spellings.get(state)?.[indexOf(state, cell)] ?? '';
}

/** A path with one more cell. Going back to one that it has shortens it. */
function extended(path: readonly Cell[], cell: Cell): Cell[] {
  const known = path.findIndex((each) => sameCell(each, cell));
  return known < 0 ? [...path, cell] : path.slice(0, known + 1);
}

/** Turns taps, drags and swipes into the moves that a description gives for them. */
export function KitTable({ kit, play }: { kit: KitGame; play: Handle }): JSX.Element {
  const { venue } = play;
  /** The first tile of a pair, or a path as far as it is drawn. */
  const chosen = useSelection<readonly Cell[]>(play);
  const isPlaying = (): boolean => play.status.peek() === 'playing';
  const hasTile = (cell: Cell): boolean => kit.tiles(play.state.peek()).some((tile) => sameCell(tile, cell));

  function tryMove(move: string | undefined, cells: readonly Cell[]): boolean {
    chosen.value = undefined;
    return move !== undefined && isPlaying() && play.move(move, cells);
  }

  function select(cells: readonly Cell[]): void {
    chosen.value = cells;
    const name = nameOf(kit, play.state.peek(), cells[cells.length - 1]);
    if (!play.notice.peek()) venue.announce(messages(venue)('selected', { name }));
  }

  function choose(cell: Cell): void {
    const [state, cells = []] = [play.state.peek(), chosen.peek()];
    const last = cells.at(-1);
    play.say();
    if (!isPlaying()) return;
    if (sameCell(cell, last)) tryMove(kit.path?.(state, cells), cells);
    else if (last && kit.path) select(extended(cells, cell));
    else moveOrSelect(cell, last);
  }

  function moveOrSelect(cell: Cell, first: Cell | undefined): void {
    const state = play.state.peek();
    const hasOtherInput = kit.pair ?? kit.path ?? kit.swipe;
    const alone = (): string | undefined =>
      kit.tap ? kit.tap(state, cell) : hasOtherInput ? undefined : writeCell(cell);
    const move = first ? kit.pair?.(state, first, cell) : alone();
    // After a refusal the second tile is the chosen one, so a change of mind costs no further tap.
    if (!tryMove(move, first ? [first, cell] : [cell]) && (kit.path || (kit.pair && hasTile(cell)))) select([cell]);
  }

  function onDrag({ phase, from, point }: Drag): void {
    const state = play.state.peek();
    const to = { x: Math.floor(point.x), y: Math.floor(point.y) };
    const cells = (phase !== 'start' && chosen.peek()) || [from];
    if (!isPlaying() || !(kit.path || (kit.pair && hasTile(from)))) return;
    if (phase === 'cancel') chosen.value = undefined;
    else if (phase !== 'end') {
      // Only the middle of a cell counts, so that a diagonal stroke does not catch its corners' neighbours.
      const isOnCell = isInside(state, to) && Math.hypot(point.x - to.x - 0.5, point.y - to.y - 0.5) < 0.45;
      chosen.value = kit.path && isOnCell && !sameCell(to, cells.at(-1)) ? extended(cells, to) : cells;
    } else if (kit.path && cells.length > 1) tryMove(kit.path(state, cells), cells);
    else if (!sameCell(from, to)) tryMove(isInside(state, to) ? kit.pair?.(state, from, to) : undefined, [from, to]);
  }

  function onKey({ key }: KeyboardEvent): boolean {
    const letsGo = key === 'Escape' && chosen.peek() !== undefined;
    if (letsGo) chosen.value = undefined;
    return letsGo;
  }

  const path = (kit.path && chosen.value) || play.coach.step.value?.path;
  const board = (
    <Board
      scene={play.scene}
      onCell={choose}
      onDrag={(kit.pair ?? kit.path ?? kit.swipe) && onDrag}
      onKey={onKey}
      secondTap={kit.path && 'confirms'}
      selected={chosen.value?.at(-1)}
      highlights={{ 'kit-chosen': chosen.value }}
      over={path && (() => pathThrough(path))}
    />
  );
  if (!kit.swipe) return board;
  return (
    <Swipes onSwipe={(direction, from) => tryMove(kit.swipe?.(play.state.peek(), direction, from), [])}>{board}</Swipes>
  );
}
