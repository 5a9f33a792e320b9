import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Board, focusCell } from '../../board/Board.tsx';
import { letterOf } from '../../board/keys.ts';
import type { InputKind } from '../../board/pointer.ts';
import { type Cell, indexOf, readCell, sameCell, writeCell } from '../../core/grid.ts';
import { groupAt, groupPoints, type SameGameEvent, type SameGameState, samegame } from '../../games/samegame/index.ts';
import type { Handle } from '../../play/handle.ts';
import { useSelection } from '../../play/selection.ts';
import type { Venue } from '../../ui/venue.ts';
import { signed } from './animate.ts';
import { messages } from './messages/index.ts';
import { tapPreviews } from './preferences.ts';
import { marblesText, pointsText } from './words.ts';

export type SameGamePlay = Handle<SameGameState, SameGameEvent>;

/** The first cell of the next group in reading order, or with `step` -1 of the one before. */
function nextGroup(state: SameGameState, from: Cell, step: 1 | -1): Cell | undefined {
  const starts = samegame.legalMoves(state).map((move) => readCell(state, move));
  if (step < 0) starts.reverse();
  return starts.find((cell) => (indexOf(state, cell) - indexOf(state, from)) * step > 0) ?? starts[0];
}

/** The size and the points of a group, just above it in the column that is pointed at, or below if that is full. */
function Worth({ state, group, venue }: { state: SameGameState; group: readonly Cell[]; venue: Venue }): JSX.Element {
  const [{ x }] = group;
  const rows = group.filter((cell) => cell.x === x).map(({ y }) => y);
  const lowest = Math.max(...group.filter((cell) => Math.abs(cell.x - x) <= 1).map(({ y }) => y));
  const isBelow = Math.min(...rows) === 0 && lowest < state.height - 1;
  const place = {
    '--x': x,
    '--y': isBelow ? lowest + 1 : Math.max(Math.min(...rows), 1),
    '--along': state.width > 1 ? x / (state.width - 1) : 0.5,
  };
  return (
    <p class={`samegame-worth ${isBelow ? 'below' : ''}`} style={place} aria-hidden="true">
      <span>×{group.length}</span> <strong>{signed(groupPoints(state, group.length), venue)}</strong>
    </p>
  );
}

export function Table({ play }: { play: SameGamePlay }): JSX.Element {
  const { venue } = play;
  const t = messages(venue);
  const state = play.state.value;
  const grid = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState<Cell>();
  const tapped = useSelection<Cell>(play);
  const previewed = tapped.value;
  const shown = hovered ?? previewed;
  const group = useMemo(() => (shown ? groupAt(state, shown) : []), [state, shown?.x, shown?.y]);

  function choose(cell: Cell, kind: InputKind): void {
    // Clicks can come faster than renders.
    const now = play.state.peek();
    if (!now.balls[indexOf(now, cell)] || play.status.peek() !== 'playing') {
      tapped.value = undefined;
      return;
    }
    const chosen = groupAt(now, cell);
    const isConfirmed = chosen.some((ball) => sameCell(ball, tapped.peek()));
    if (chosen.length === 0) {
      tapped.value = undefined;
      play.refuse(t(now.group ? 'too-few' : 'lone'), [cell]);
    } else if (kind === 'touch' && tapPreviews(venue).peek() && !isConfirmed) {
      setHovered(undefined);
      tapped.value = cell;
      venue.cue('select');
      play.say(
        t('tap-again', {
          marbles: marblesText(chosen.length, venue),
          points: pointsText(groupPoints(now, chosen.length), venue),
        }),
      );
    } else play.move(writeCell(cell), [cell]);
  }

  function onKey(event: KeyboardEvent, cell: Cell): boolean {
    if (letterOf(event) !== 'n') return false;
    const next = nextGroup(play.state.peek(), cell, event.shiftKey ? -1 : 1);
    if (next) focusCell(grid.current, next);
    return true;
  }

  return (
    <Board
      scene={play.scene}
      gridRef={grid}
      onCell={choose}
      secondTap="confirms"
      onHover={setHovered}
      onKey={onKey}
      selected={previewed}
      highlights={{ 'samegame-lit': group }}
    >
      {group.length > 0 && !play.scene.busy.value && <Worth state={state} group={group} venue={venue} />}
    </Board>
  );
}
