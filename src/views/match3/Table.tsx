import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Board, focusCell, Layer } from '../../board/Board.tsx';
import { cellAfterKey } from '../../board/Cells.tsx';
import type { Drag } from '../../board/pointer.ts';
import { type Cell, indexOf, isInside, readPair, sameCell, writeCell, writePair } from '../../core/grid.ts';
import { tileOf } from '../../games/match3/engine/pieces.ts';
import { type Match3Event, type Match3State, match3 } from '../../games/match3/index.ts';
import type { Handle } from '../../play/handle.ts';
import { useSelection } from '../../play/selection.ts';
import type { Venue } from '../../ui/venue.ts';
import { goodSwap } from './advice.ts';
import { beltOf, boost } from './boosters/armed.ts';
import { messages } from './messages/index.ts';
import { springBack } from './motion/animate.ts';
import { isLoose, swapArrow } from './tiles.ts';
import { cellName } from './words.ts';

export type Match3Play = Handle<Match3State, Match3Event>;

const IDLE_MS = 6000;
/** How far a swipe goes, in cells, before it swaps. */
const SWIPE = 0.3;

export const idleHintOn = ({ preferences }: Venue): Signal<boolean> => preferences.get('match3.idle-hint', true);

/** A good move, once the player has done nothing for a while. */
function useIdleHint(play: Match3Play, isChoosing: boolean): readonly Cell[] | undefined {
  const [cells, setCells] = useState<readonly Cell[]>();
  const isIdle =
    play.coach.isOffered && idleHintOn(play.venue).value && play.isLive.value && !play.scene.busy.value && !isChoosing;
  useEffect(() => {
    setCells(undefined);
    if (!isIdle) return;
    const timer = setTimeout(() => setCells(goodSwap(play.state.peek())), IDLE_MS);
    return () => clearTimeout(timer);
  }, [isIdle, play.state.value.cells]);
  return isIdle ? cells : undefined;
}

export function Table({ play }: { play: Match3Play }): JSX.Element {
  const { venue } = play;
  const t = messages(venue);
  const grid = useRef<HTMLDivElement>(null);
  const hasSwiped = useRef(false);
  const choice = useSelection<Cell>(play);
  const state = play.state.value;
  const selected = choice.value;
  const { armed } = beltOf(play);
  const idleHint = useIdleHint(play, Boolean(selected ?? armed.value));
  const hinted = play.coach.hint.value?.moves[0];
  const advice = hinted ? readPair(state, hinted) : idleHint;

  /** Whether what stands on a cell can move. If not, it says why. */
  function accepts(cell: Cell): boolean {
    const now = play.state.peek();
    const spelling = now.cells[indexOf(now, cell)];
    if (play.status.peek() !== 'playing' && !armed.peek()) return false;
    if (isLoose(spelling, now)) return true;
    if (now.ids[indexOf(now, cell)]) play.refuse(t('stays', { name: cellName(spelling, venue) }), [cell]);
    else play.say(t('nothing-there'), 'bad');
    return false;
  }

  function swap(from: Cell, to: Cell): void {
    const now = play.state.peek();
    choice.value = undefined;
    if (armed.peek() === 'hammer' || !isInside(now, to) || !accepts(from) || !accepts(to)) return;
    if (armed.peek() === 'swap') {
      const [first, second] = [from, to].map((cell) => tileOf(now.cells[indexOf(now, cell)]));
      if (first === second) play.refuse(t('boosters.alike'), [from, to]);
      else boost(play, `swap:${writePair(from, to)}`, [from, to]);
      return;
    }
    const legal = match3.legalMoves(now);
    if (legal.includes(writePair(from, to)) || legal.includes(writePair(to, from))) {
      play.move(writePair(from, to), [from, to]);
      return;
    }
    venue.cue('refuse');
    play.say(t('match3.no-line'), 'bad');
    const ends = [from, to].map((cell) => ({ ...cell, id: now.ids[indexOf(now, cell)] }));
    play.scene.perform((stage) => springBack(stage, ends));
  }

  function choose(cell: Cell): void {
    const first = choice.value;
    if (armed.peek() === 'hammer') boost(play, `hammer:${writeCell(cell)}`, [cell]);
    else if (first && Math.abs(first.x - cell.x) + Math.abs(first.y - cell.y) === 1) swap(first, cell);
    else if (sameCell(first, cell) || !accepts(cell)) choice.value = undefined;
    else {
      choice.value = cell;
      venue.cue('select');
    }
  }

  function onDrag({ phase, from, dx, dy }: Drag): void {
    if (phase === 'start') hasSwiped.current = false;
    if (hasSwiped.current || phase === 'cancel') return;
    if (Math.max(Math.abs(dx), Math.abs(dy)) >= SWIPE && armed.peek() !== 'hammer') {
      hasSwiped.current = true;
      const isAcross = Math.abs(dx) > Math.abs(dy);
      swap(from, { x: from.x + (isAcross ? Math.sign(dx) : 0), y: from.y + (isAcross ? 0 : Math.sign(dy)) });
    } else if (phase === 'end') choose(from);
  }

  function onKey(event: KeyboardEvent, cell: Cell): boolean {
    if (event.key === 'Escape' && (choice.value || armed.value)) {
      if (armed.value) play.say();
      armed.value = undefined;
      choice.value = undefined;
      return true;
    }
    const next = event.shiftKey && event.key.startsWith('Arrow') && cellAfterKey(event.key, cell, state);
    if (!next || sameCell(next, cell)) return false;
    swap(cell, next);
    focusCell(grid.current, next);
    return true;
  }

  return (
    <Board
      scene={play.scene}
      gridRef={grid}
      onCell={choose}
      onDrag={onDrag}
      onKey={onKey}
      selected={selected}
      highlights={{ 'match3-chosen': selected && [selected], 'match3-nudged': advice }}
    >
      {advice && (
        <Layer width={state.width} height={state.height} class="match3-arrow" art={swapArrow(advice[0], advice[1])} />
      )}
    </Board>
  );
}
