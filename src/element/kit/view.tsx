import './kit.css';
import type { JSX } from 'preact';
import { Board } from '../../board/Board.tsx';
import type { Drag } from '../../board/pointer.ts';
import type { Stage } from '../../board/stage.ts';
import { unlessRefused } from '../../core/errors.ts';
import { advance } from '../../core/game.ts';
import { type Cell, indexOf, isInside, sameCell, writeCell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';
import type { Hint } from '../../core/solver.ts';
import type { Handle } from '../../play/handle.ts';
import { useSelection } from '../../play/selection.ts';
import { scoreStat } from '../../play/stats.tsx';
import type { Advice, Words } from '../../play/view.ts';
import type { Venue } from '../../ui/venue.ts';
import type { BoxGame } from '../games.ts';
import type { KitGame, KitTile } from './api.ts';
import { messages } from './messages/index.ts';

/** Glides the tiles that stay, shrinks those that left and grows the new. */
function showChange(stage: Stage, before: readonly KitTile[], after: readonly KitTile[]): Promise<unknown> {
  const ids = new Set(after.map(({ id }) => id));
  const leaving = before.filter(({ id }) => !ids.has(id)).map(({ id }) => stage.remove(id, { delay: 90 }));
  const staying = after.map((tile) => {
    const shown = stage.tile(tile.id);
    if (!shown) return stage.add(tile);
    stage.put({ ...tile, x: shown.x, y: shown.y });
    if (!sameCell(shown, tile)) return stage.move(tile.id, [tile], { duration: 240 });
    return shown.art === tile.art ? undefined : stage.animate(tile.id, [{ scale: 0.8 }, { scale: 1 }]);
  });
  return Promise.all([...leaving, ...staying]);
}

const spellings = new WeakMap<CommonState, readonly string[]>();

function nameOf(kit: KitGame, state: CommonState, cell: Cell): string {
  if (kit.cellName) return kit.cellName(state, cell);
  if (!spellings.has(state)) spellings.set(state, kit.game.snapshot(state).cells);
  return spellings.get(state)?.[indexOf(state, cell)] ?? '';
}

function KitTable({ kit, play }: { kit: KitGame; play: Handle }): JSX.Element {
  const { venue } = play;
  const t = messages(venue);
  const selection = useSelection<Cell>(play);
  const isPlaying = (): boolean => play.status.peek() === 'playing';
  const hasTile = (cell: Cell): boolean => kit.tiles(play.state.peek()).some((tile) => sameCell(tile, cell));
  const isLegal = (move: string): boolean =>
    unlessRefused(() => advance(kit.game, play.state.peek(), move)) !== undefined;

  function choose(cell: Cell): void {
    const [state, from] = [play.state.peek(), selection.peek()];
    selection.value = undefined;
    play.say();
    if (!isPlaying() || sameCell(cell, from)) return;
    const alone = kit.tap ? kit.tap(state, cell) : kit.pair ? undefined : writeCell(cell);
    const move = from ? kit.pair?.(state, from, cell) : alone;
    const maySelect = kit.pair !== undefined && hasTile(cell);
    // A second tile that makes no move with the first is a change of mind, and no mistake.
    if (move !== undefined && !(maySelect && !isLegal(move))) play.move(move, from ? [from, cell] : [cell]);
    else if (maySelect) {
      selection.value = cell;
      venue.announce(t('selected', { name: nameOf(kit, state, cell) }));
    }
  }

  function onDrag({ phase, from, point }: Drag): void {
    const state = play.state.peek();
    const to = { x: Math.floor(point.x), y: Math.floor(point.y) };
    if (!isPlaying() || !hasTile(from)) return;
    if (phase === 'start') selection.value = from;
    if (phase !== 'end' || sameCell(from, to)) return;
    selection.value = undefined;
    const move = isInside(state, to) ? kit.pair?.(state, from, to) : undefined;
    if (move !== undefined) play.move(move, [from, to]);
  }

  function onKey({ key }: KeyboardEvent): boolean {
    const letsGo = key === 'Escape' && selection.peek() !== undefined;
    if (letsGo) selection.value = undefined;
    return letsGo;
  }

  const selected = selection.value;
  return (
    <Board
      scene={play.scene}
      onCell={choose}
      onDrag={kit.pair && onDrag}
      onKey={onKey}
      selected={selected}
      highlights={{ 'kit-chosen': selected && [selected] }}
    />
  );
}

const cellsIn = (move: string): Cell[] =>
  [...move.matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));

function wordsOf(kit: KitGame): Words {
  function showHint({ moves: [move] }: Hint, state: CommonState, venue: Venue): Advice {
    const t = messages(venue);
    if (move === undefined) return { text: t('hint.lost') };
    const cells = kit.cellsOf?.(state, move) ?? cellsIn(move);
    const spoken = cells.map(({ x, y }) => t('place', { row: y + 1, column: x + 1 })).join('; ');
    return { text: cells.length > 0 ? t('hint.cells') : t('hint.move', { move }), cells, spoken };
  }
  return {
    stats: ({ state, turns, venue }) => [
      scoreStat(state.value, venue),
      { label: messages(venue)('moves'), value: venue.number(turns.value) },
    ],
    teach: () => ({ text: kit.lesson ?? '' }),
    announce: (_events, _before, { score }, venue) => messages(venue)('moved', { score }),
    ending: ({ status, venue }) => ({ title: messages(venue)(status.value === 'won' ? 'won' : 'over') }),
    showHint,
  };
}

/** Fills out a third party's description into a whole view. */
export function boxGameOf(kit: KitGame): BoxGame {
  const { game } = kit;
  return {
    view: {
      game,
      terms: {},
      look: {
        tiles: (state) => kit.tiles(state),
        backdrop: kit.backdrop?.bind(kit),
        cellName: (state, cell) => nameOf(kit, state, cell),
        animate: (stage, events, before, after) =>
          kit.animate
            ? kit.animate(stage, events, before, after)
            : showChange(stage, kit.tiles(before), kit.tiles(after)),
      },
      controls: { Table: ({ play }) => <KitTable kit={kit} play={play} /> },
      words: wordsOf(kit),
    },
    solver: kit.solver?.bind(kit),
    daily: (date) => game.deal({ seed: date }),
    mood: { '--board-surface': kit.surface },
  };
}
