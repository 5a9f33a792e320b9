import type { Stage } from '../../board/stage.ts';
import type { Tile } from '../../board/tile.ts';
import { cellAt, cellsAt, heartOf } from '../../core/grid.ts';
import { isRowShift, lineCells } from '../../games/loops/shifts.ts';
import type { LoopsEvent, LoopsState, PoppedEvent, Shift, SpawnedEvent } from '../../games/loops/state.ts';
import { looksOf, tilesOf } from './tiles.ts';

const PULSE: Keyframe[] = [{ scale: 1 }, { scale: 1.13, offset: 0.35 }, { scale: 1 }];
/** Past this many tiles, a shape lights up without a ripple. */
const MOST_RIPPLED = 150;

/** 1 for a shift toward higher coordinates, -1 for one toward lower. */
const signOf = ({ direction }: Shift): number => (direction === 'R' || direction === 'D' ? 1 : -1);

const moved = (tile: Tile, shift: Shift, by: number): Tile =>
  isRowShift(shift) ? { ...tile, x: tile.x + by } : { ...tile, y: tile.y + by };

/**
 * A line's tiles, and a twin of the one that is cut by the edge when they stand `offset` cells off their places.
 * The board clips both, so that tile seems to wrap around.
 */
function lineWithTwin(state: LoopsState, tiles: readonly Tile[], shift: Shift, offset: number): Tile[] {
  const line = lineCells(state, shift)
    .sort((a, b) => a - b)
    .map((index) => tiles[index]);
  const cut = line[offset < 0 ? 0 : line.length - 1];
  return [...line, { ...moved(cut, shift, offset < 0 ? line.length : -line.length), id: 'twin' }];
}

/** Shows a position with one line held `offset` cells off its place. */
export function holdLine(stage: Stage, state: LoopsState, shift: Shift, offset: number): void {
  const tiles = tilesOf(state, stage.venue);
  const held = lineWithTwin(state, tiles, shift, offset).map((tile) => moved(tile, shift, offset));
  const ids = new Set(held.map(({ id }) => id));
  stage.sync([...tiles.filter(({ id }) => !ids.has(id)), ...held]);
}

/** Sends a ripple through the tiles that a move has lit, or through all of a board that is now wholly lit. */
function lightUp(stage: Stage, before: LoopsState, after: LoopsState): Promise<unknown> {
  const wasLit = new Set(looksOf(before).flatMap(({ lit }, index) => (lit ? before.tiles[index].id : [])));
  const looks = looksOf(after);
  const isWhole = looks.every(({ lit, sides }) => lit || !sides);
  const shapes = new Set(looks.flatMap(({ lit, shape }) => (lit && shape) || []));
  const fresh = [...shapes]
    .flatMap(({ cells }) => cells.map((index) => after.tiles[index].id))
    .filter((id) => isWhole || !wasLit.has(id));
  if (fresh.length > 1) stage.sound('match', fresh.length >> 2);
  const step = Math.min(30, 420 / fresh.length);
  const rippled = fresh.length > MOST_RIPPLED ? [] : fresh;
  return Promise.all(rippled.map((id, order) => stage.animate(id, PULSE, { duration: 260, delay: order * step })));
}

/** Slides a line home from `offset` cells off its place in `after`. */
export async function settleLine(
  stage: Stage,
  [before, after]: readonly [LoopsState, LoopsState],
  shift: Shift,
  offset: number,
): Promise<void> {
  const tiles = tilesOf(after, stage.venue);
  const line = lineWithTwin(after, tiles, shift, offset);
  stage.sync([...tiles, line[line.length - 1]]);
  const from = { transform: `translate${isRowShift(shift) ? 'X' : 'Y'}(${offset * 100}%)` };
  const timing = { duration: 70 + 100 * Math.abs(offset), easing: 'cubic-bezier(.2,.7,.3,1)' };
  await Promise.all(line.map(({ id }) => stage.animate(id, [from, { transform: 'none' }], timing)));
  stage.sync(tiles);
  if (after !== before) await lightUp(stage, before, after);
}

async function pop(stage: Stage, { tiles, points }: PoppedEvent, before: LoopsState): Promise<unknown> {
  const indexes = tiles.map(({ index }) => index);
  const { colour } = looksOf(before)[indexes[0]];
  const step = Math.min(35, 320 / tiles.length);
  stage.sound(tiles.length < 10 ? 'pop' : 'blast', tiles.length >> 1);
  stage.float(`+${stage.venue.number(points)}`, heartOf(cellsAt(before, indexes)));
  if (tiles.length >= 10) stage.shake(Math.min(7, tiles.length / 3));
  return Promise.all(
    tiles.map(async ({ id, index }, order) => {
      await stage.remove(id, { delay: order * step, duration: 170 });
      if (order < MOST_RIPPLED) stage.burst(cellAt(before, index), colour, 5);
    }),
  );
}

function spawn(stage: Stage, event: SpawnedEvent, after: LoopsState): Promise<unknown> {
  const tiles = tilesOf(after, stage.venue);
  const step = Math.min(25, 200 / event.tiles.length);
  return Promise.all(event.tiles.map(({ index }, order) => stage.add(tiles[index], { delay: order * step })));
}

export async function animate(
  stage: Stage,
  events: readonly LoopsEvent[],
  before: LoopsState,
  after: LoopsState,
): Promise<void> {
  for (const event of events) {
    if (event.type === 'popped') await pop(stage, event, before);
    else if (event.type === 'spawned') await spawn(stage, event, after);
    else {
      stage.sound('slide');
      await settleLine(stage, [before, after], event, -signOf(event));
    }
  }
}
