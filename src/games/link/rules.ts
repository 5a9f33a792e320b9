import { createChance } from '../../core/chance.ts';
import { isClockMove, passTime } from '../../core/clock.ts';
import { coreError } from '../../core/core-errors.ts';
import type { Status, Step } from '../../core/game.ts';
import { type Cell, cellAt, indexOf, readPair, type Size, writeCell, writePair } from '../../core/grid.ts';
import { linkError } from './errors.ts';
import { settledCells, settledSources } from './gravity.ts';
import { matchingOf, wordOf } from './matching.ts';
import { findPath, MOST_TURNS, openPairs } from './paths.ts';
import { cellsByKind, EMPTY, type LinkEvent, type LinkState, STONE, type TileMove } from './state.ts';
import { MOST_STREAK, readKind, writeKind } from './text.ts';

type LinkStep = Step<LinkState, LinkEvent>;

const PAIR_POINTS = 10;
/** Each pair of a streak earns this much more than the one before, up to the cap. */
const BONUS_STEP = 2;
const MOST_BONUS = 10;
export const SHUFFLE = 'shuffle:';
export const SHUFFLE_EXAMPLE = 'shuffle:1,2,./2,#,1';

const isCleared = (state: LinkState): boolean => state.cells.every((kind) => kind <= 0);

const bonusAfter = (streak: number): number => Math.min(streak * BONUS_STEP, MOST_BONUS);

/** The score after so many more pairs, taken with no time between them. */
export function scoreAfter({ score, streak, quick }: LinkState, pairs: number): number {
  let total = score;
  for (let pair = 0; pair < pairs; pair++) total += PAIR_POINTS + bonusAfter(quick || pair === 0 ? streak + pair : 0);
  return total;
}

export const isShuffle = (move: string): boolean => /^shuffle/i.test(move);

/** Whether the rules allow a shuffle now. They may even when no pair is left. */
export const mayShuffle = (state: LinkState): boolean =>
  state.shuffles !== 0 && state.timeLeft !== 0 && !isCleared(state);

export function status(state: LinkState): Status {
  if (isCleared(state)) return 'won';
  return state.timeLeft === 0 || openPairs(state).next().done ? 'over' : 'playing';
}

export function legalMoves(state: LinkState): string[] {
  if (state.timeLeft === 0) return [];
  return Array.from(openPairs(state), ([a, b]) => writePair(cellAt(state, a), cellAt(state, b)));
}

/** Rearranges the tiles: each cell takes the content of its source. */
function rearrange(state: LinkState, sources: readonly number[]): { state: LinkState; tiles: TileMove[] } {
  const ids = sources.map((source) => state.ids[source]);
  const tiles: TileMove[] = [];
  sources.forEach((source, index) => {
    if (ids[index] && source !== index)
      tiles.push({ id: ids[index], from: cellAt(state, source), to: cellAt(state, index) });
  });
  return { state: { ...state, ids, cells: sources.map((source) => state.cells[source]) }, tiles };
}

function checkMatch(state: LinkState, a: number, b: number): void {
  if (matchingOf(state).matches(a, b)) return;
  const [first, second] = [wordOf(state, a), wordOf(state, b)];
  if (!first || !second) throw linkError('link.different-kinds');
  throw first === second ? linkError('link.twins', { word: first }) : linkError('link.not-partners', { first, second });
}

/** The path that joins a pair, or the error that says why they are none. */
function pathOf(state: LinkState, pair: readonly [Cell, Cell]): Cell[] {
  const [first, second] = pair.map((cell) => {
    const index = indexOf(state, cell);
    if (state.cells[index] === EMPTY) throw linkError('link.empty-cell', { cell: writeCell(cell) });
    if (state.cells[index] === STONE) throw linkError('link.stone', { cell: writeCell(cell) });
    return index;
  });
  if (first === second) throw linkError('link.same-tile');
  checkMatch(state, state.cells[first], state.cells[second]);
  const path = findPath(state, ...pair);
  if (!path) throw linkError('link.blocked');
  if (path.length - 2 > MOST_TURNS) throw linkError('link.too-many-turns', { turns: path.length - 2 });
  return path;
}

function takePair(before: LinkState, move: string): LinkStep {
  const pair = readPair(before, move);
  const path = pathOf(before, pair);
  const [a, b] = pair.map((cell) => indexOf(before, cell));
  const bonus = bonusAfter(before.streak);
  const points = PAIR_POINTS + bonus;
  const taken: LinkState = {
    ...before,
    cells: before.cells.with(a, EMPTY).with(b, EMPTY),
    ids: before.ids.with(a, 0).with(b, 0),
    score: before.score + points,
    streak: before.quick ? Math.min(before.streak + 1, MOST_STREAK) : 0,
    idle: 0,
  };
  const { state, tiles } =
    taken.gravity === 'none' ? { state: taken, tiles: [] } : rearrange(taken, settledSources(taken));
  const events: LinkEvent[] = [
    { type: 'removed', kind: before.cells[a], ids: [before.ids[a], before.ids[b]], path, points, bonus },
  ];
  if (tiles.length > 0) events.push({ type: 'moved', tiles });
  return { state, events };
}

/** The move that shuffles the tiles into these cells: the whole grid, with `/` between rows. */
export function writeShuffle({ width }: Size, cells: readonly number[]): string {
  return SHUFFLE + cells.map((kind, index) => (index ? (index % width ? ',' : '/') : '') + writeKind(kind)).join('');
}

function readShuffle(state: LinkState, move: string): number[] {
  const cells = move
    .slice(SHUFFLE.length)
    .split(/[,/]/, state.cells.length + 1)
    .map(readKind);
  if (!move.toLowerCase().startsWith(SHUFFLE) || !cells.every((kind) => kind !== undefined)) {
    throw coreError('move.malformed', { found: move, expected: SHUFFLE_EXAMPLE });
  }
  const shapeOf = (text: string): string => text.replace(/[^,/#]/g, '');
  if (shapeOf(move) !== shapeOf(writeShuffle(state, state.cells))) throw linkError('link.bad-shuffle');
  return settledCells({ ...state, cells });
}

function shuffle(before: LinkState, move: string): LinkStep {
  if (before.shuffles === 0) throw linkError('link.no-shuffles');
  const origins = cellsByKind(before.cells);
  const vacant = before.cells.indexOf(EMPTY);
  const sources = readShuffle(before, move).map((kind, index) =>
    kind === STONE ? index : kind === EMPTY ? vacant : (origins[kind].pop() ?? -1),
  );
  if (sources.includes(-1) || origins.some(({ length }) => length > 0)) throw linkError('link.bad-shuffle');
  const chance = createChance(before.seed);
  chance.fraction();
  const shuffles = before.shuffles && before.shuffles - 1;
  const { state, tiles } = rearrange({ ...before, seed: chance.seed(), shuffles, streak: 0, idle: 0 }, sources);
  return { state, events: [{ type: 'shuffled', tiles }] };
}

function wait(state: LinkState, move: string): LinkStep {
  const timeLeft = passTime(state.timeLeft, move);
  const idle = state.idle + (state.timeLeft ?? 0) - timeLeft;
  const streakLasts = state.streak > 0 && idle <= (state.quick ?? 0);
  return {
    state: { ...state, timeLeft, streak: streakLasts ? state.streak : 0, idle: streakLasts ? idle : 0 },
    events: [],
  };
}

export function apply(state: LinkState, move: string): LinkStep {
  if (state.timeLeft === 0 || isCleared(state)) throw coreError('move.game-ended');
  if (isShuffle(move)) return shuffle(state, move);
  // A board without a pair can still be shuffled, and the time before that shuffle counts.
  if (isClockMove(move)) {
    if (!mayShuffle(state) && status(state) === 'over') throw coreError('move.game-ended');
    return wait(state, move);
  }
  try {
    return takePair(state, move);
  } catch (error) {
    // A legal pair shows that the game goes on, so only a refused one needs the search for pairs.
    throw status(state) === 'over' ? coreError('move.game-ended') : error;
  }
}
