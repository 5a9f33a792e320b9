// 2048: a whole game of our own in a <tile-box>, played by keys and swipes. Run: npx vite examples/2048
import { addGame } from 'tilebox/board';
import * as core from 'tilebox/core';

const cell = (text) => (text === '.' || (Number(text) > 1 && Math.log2(text) % 1 === 0) ? text : undefined);
const format = { game: '2048', spaced: true, empty: '.', expected: '. 2 4 8 …', settings: {}, cell };
const WAYS = ['left', 'right', 'up', 'down'];

/** The rows or the columns, as lists of indexes that begin at the edge which the tiles slide to. */
function linesOf({ width, height }, way) {
  const isAcross = way === 'left' || way === 'right';
  const line = (n) =>
    Array.from({ length: isAcross ? width : height }, (_, i) => (isAcross ? n * width + i : i * width + n));
  const lines = Array.from({ length: isAcross ? height : width }, (_, n) => line(n));
  return way === 'left' || way === 'up' ? lines : lines.map((each) => each.reverse());
}

/** A tile is { id, value }, and keeps its id as it slides. Two equal ones that meet become one. */
function slide(state, way) {
  const tiles = state.tiles.map(() => undefined);
  const events = [];
  for (const line of linesOf(state, way)) {
    const queue = line.map((at) => state.tiles[at]).filter(Boolean);
    for (const at of line) {
      const tile = queue.shift();
      const twin = tile && queue[0]?.value === tile.value && queue.shift();
      tiles[at] = twin ? { id: twin.id, value: tile.value * 2 } : tile;
      if (twin) events.push({ type: 'merged', value: tile.value * 2 });
    }
  }
  const score = events.reduce((sum, { value }) => sum + value, state.score);
  return { state: { ...state, tiles, score }, events };
}

/** Chance comes from the state's seed, so a game replays the same, and Undo cannot fish for a better tile. */
function withNewTile(state) {
  const chance = core.createChance(state.seed);
  const at = chance.pick([...state.tiles.keys()].filter((index) => !state.tiles[index]));
  const tile = { id: `new ${state.seed}`, value: chance.fraction() < 0.9 ? 2 : 4 };
  return { ...state, tiles: state.tiles.with(at, tile), seed: chance.seed() };
}

const largest = ({ tiles }) => Math.max(0, ...tiles.map((tile) => tile?.value ?? 0));
const openWays = (state) =>
  WAYS.filter((way) => slide(state, way).state.tiles.some((tile, at) => tile !== state.tiles[at]));

const game = core.defineGame({
  id: '2048',
  format,
  presets: { usual: {} },
  dealSettings: {},
  deal(request) {
    const seed = core.readDealRequest(game, request).chance.seed();
    const empty = { width: 4, height: 4, seed, score: 0, tiles: Array(16).fill() };
    return { board: core.writeBoard(game, withNewTile(withNewTile(empty))) };
  },
  start: (level) => ({
    ...core.commonState(level),
    tiles: level.cells.map((text, id) => (text === '.' ? undefined : { id, value: Number(text) })),
  }),
  snapshot: (state) =>
    core.levelOf(
      state,
      state.tiles.map((tile) => String(tile?.value ?? '.')),
      {},
    ),
  legalMoves: openWays,
  apply(state, move) {
    if (!openWays(state).includes(move)) throw new core.TileboxError('2048.stuck', 'Nothing can slide that way.');
    const { state: slid, events } = slide(state, move);
    return { state: withNewTile(slid), events };
  },
  status: (state) => (largest(state) >= 2048 ? 'won' : openWays(state).length > 0 ? 'playing' : 'over'),
});

/** The empty cells that the best few slides leave. It does not look at the tiles to come. */
function roomAfter(state, way, depth) {
  const next = slide(state, way).state;
  const later = depth > 0 ? openWays(next).map((each) => roomAfter(next, each, depth - 1)) : [];
  return next.tiles.filter((tile) => !tile).length + 0.9 * Math.max(0, ...later);
}

const solver = {
  game,
  defaultGoal: () => 'score',
  *solve(state) {
    yield;
    const [best] = openWays(state).sort((a, b) => roomAfter(state, b, 2) - roomAfter(state, a, 2));
    return { result: 'best', moves: [best], score: slide(state, best).state.score, optimal: false };
  },
};

// Art is SVG, at 100 units to a cell.
const square = (x, y, fill) => `<rect x="${x + 5}" y="${y + 5}" width="90" height="90" rx="12" fill="${fill}"/>`;
const artOf = (value) =>
  square(0, 0, `hsl(${70 - 24 * Math.log2(value)} 85% ${Math.max(92 - 6 * Math.log2(value), 68)}%)`) +
  `<text x="50" y="50" dy=".35em" text-anchor="middle" font-weight="800" fill="#231a3b"
    font-size="${Math.min(46, 124 / String(value).length)}">${value}</text>`;
const cellsOf = (state) => state.tiles.map((tile, at) => ({ ...core.cellAt(state, at), ...tile }));

addGame({
  game,
  solver: () => solver,
  lesson: 'Swipe, or use the arrow keys. Equal tiles merge. Reach 2048.',
  surface: '#3b3160',
  backdrop: (state) =>
    cellsOf(state)
      .map(({ x, y }) => square(x * 100, y * 100, '#50457d'))
      .join(''),
  tiles: (state) => cellsOf(state).flatMap(({ value, ...tile }) => (value ? { ...tile, art: artOf(value) } : [])),
  cellName: (state, at) => String(state.tiles[core.indexOf(state, at)]?.value ?? 'empty'),
  keys: { ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down' },
  swipe: (_state, direction) => direction,
  nameMove: (move) => `slide ${move}.`,
  stats: ({ state }) => [
    { label: 'Score', value: state.value.score },
    { label: 'Largest', value: largest(state.value) },
  ],
  announce: (events) => (events.length > 0 ? `Made ${events.map(({ value }) => value).join(', ')}.` : 'Slid.'),
  ending: ({ status }) => ({ title: status.value === 'won' ? 'You made 2048!' : 'The board is full.' }),
});
