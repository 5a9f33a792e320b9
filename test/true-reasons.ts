// What each kind of reason claims, checked by trying everything through the rules alone.
import { expect } from 'vitest';
import { advance, writeBoard } from '../src/core/game.ts';
import { indexOf, parseCell, readPair, region } from '../src/core/grid.ts';
import { replay } from '../src/core/replay.ts';
import { settledCells } from '../src/games/link/gravity.ts';
import { looseSides } from '../src/games/loops/shapes.ts';
import { readMove } from '../src/games/pentomino/placement.ts';
import { mayStayOpen, openCells } from '../src/games/pentomino/state.ts';
import { groupAt, groupPoints } from '../src/games/samegame/index.ts';
import { canWin, forwardMoves } from './exhaustive.ts';

/** Whether some position that can be reached passes a test. */
function canReach(game, state, passes, movesOf = forwardMoves, seen = new Set()) {
  if (passes(state)) return true;
  const key = JSON.stringify([state.ids, state.balls]);
  if (seen.has(key)) return false;
  seen.add(key);
  return movesOf(game, state).some((move) => canReach(game, advance(game, state, move), passes, movesOf, seen));
}

const marbles = ({ state, cells }) => cells.map((cell) => state.balls[cell].id);
const sorted = (ids) => ids.toSorted((a, b) => a - b);
const groupsOf = (game, state) =>
  game.legalMoves(state).map((move) => groupAt(state, parseCell(move)).map(({ id }) => id));
const takenBy = (game, state, line) =>
  line.map((move, turn) =>
    sorted(groupAt(replay(game, state, line.slice(0, turn)), parseCell(move)).map(({ id }) => id)),
  );
const ofColour = (state, colour) => state.balls.flatMap((ball, cell) => (ball?.colour === colour ? cell : []));

function isTakenInLine(claim) {
  expect(takenBy(claim.game, claim.state, claim.moves)).toContainEqual(sorted(marbles(claim)));
  expect(claim.params.points).toBe(groupPoints(claim.state, claim.cells.length));
}

const ways = (game, state, cell) =>
  forwardMoves(game, state).filter((move) => readMove(state, move).cells.includes(cell));

/** Whether pieces can cover all of these cells, whatever becomes of the others. */
function canCover(game, state, cells) {
  const cell = cells.find((each) => openCells(state)[each]);
  return (
    cell === undefined || ways(game, state, cell).some((move) => canCover(game, advance(game, state, move), cells))
  );
}

const soundWays = ({ game, state, cells }) =>
  ways(game, state, cells[0]).filter((move) => canWin(game, advance(game, state, move)));
const looseEnds = (state) => {
  const sides = state.tiles.map((tile) => tile.sides);
  return sides.reduce((sum, _, cell) => sum + looseSides(state, sides, cell).toString(2).replaceAll('0', '').length, 0);
};

function isWholeKind({ game, state, cells, moves }) {
  expect(state.cells.flatMap((kind, cell) => (kind === state.cells[cells[0]] ? cell : []))).toEqual(cells);
  const own = moves.slice(0, cells.length / 2);
  expect(sorted(own.flatMap((move) => readPair(state, move).map((cell) => indexOf(state, cell))))).toEqual(cells);
  for (const move of own) expect(game.legalMoves(state)).toContain(move);
}

function takesSurely({ game, state, moves, params, cells }) {
  const { events } = game.apply(state, moves[0]);
  const wave = events.slice(
    0,
    events.findIndex(({ type }) => type === 'score'),
  );
  const hit = wave.filter(({ type }) => ['remove', 'change', 'jelly'].includes(type));
  expect(sorted([...new Set(hit.map(({ at }) => indexOf(state, at)))])).toEqual(cells);
  expect(hit.filter(({ type, tile }) => type === 'remove' && tile[0] !== '#')).toHaveLength(params.sweets);
  expect(hit.filter(({ tile }) => tile?.[0] === '#')).toHaveLength(params.blockers);
  expect(hit.filter(({ type }) => type === 'jelly')).toHaveLength(params.jelly);
}

const isLost = ({ game, state }) => expect(canWin(game, state)).toBe(false);

const CHECKS = {
  'coach.over': ({ game, state }) => expect(game.status(state)).toBe('over'),
  'coach.no-win': isLost,
  'coach.wins': ({ game, state, line }) => expect(game.status(replay(game, state, line))).toBe('won'),
  'coach.best-found': ({ proved }) => expect(proved).toBe(false),
  'coach.fewer-points': ({ params }) => expect(params.points).toBeGreaterThan(0),

  'samegame.last-marble'({ state, cells, params }) {
    expect(ofColour(state, params.colour)).toEqual(cells);
    expect(cells.length).toBeLessThan(state.group ?? 2);
  },
  'samegame.stranded'(claim) {
    const lacksOne = (state) => marbles(claim).some((id) => !state.balls.some((ball) => ball?.id === id));
    expect(canReach(claim.game, claim.state, lacksOne)).toBe(false);
  },
  'samegame.no-group': ({ game, state }) => expect(game.legalMoves(state)).toEqual([]),
  'samegame.plays-out'(claim) {
    isLost(claim);
    const end = replay(claim.game, claim.state, claim.line);
    expect(sorted(end.balls.flatMap((ball) => ball?.id ?? []))).toEqual(sorted(marbles(claim)));
  },
  'samegame.whole-colour'(claim) {
    expect(ofColour(claim.state, claim.params.colour)).toEqual(claim.cells);
    expect(takenBy(claim.game, claim.state, claim.moves)[0]).toEqual(sorted(marbles(claim)));
  },
  'samegame.rescues'(claim) {
    const { game, state, moves } = claim;
    expect(groupsOf(game, state).flat()).not.toContain(marbles(claim)[0]);
    expect(groupsOf(game, advance(game, state, moves[0])).flat()).toContain(marbles(claim)[0]);
  },
  'samegame.joins'(claim) {
    const { game, state, moves } = claim;
    expect(groupsOf(game, state).map(sorted)).not.toContainEqual(sorted(marbles(claim)));
    expect(groupsOf(game, advance(game, state, moves[0])).map(sorted)).toContainEqual(sorted(marbles(claim)));
  },
  'samegame.saves': isTakenInLine,
  'samegame.takes-largest': isTakenInLine,
  'samegame.broke-up': isTakenInLine,
  'samegame.missed-group': isTakenInLine,
  'samegame.missed-bonus': ({ game, state }) => expect(canWin(game, state)).toBe(true),

  'link.blocked'({ game, state, cells }) {
    const alone = state.cells.map((kind, cell) => (kind > 0 && !cells.includes(cell) ? 0 : kind));
    expect(canWin(game, { ...state, cells: settledCells({ ...state, cells: alone }) })).toBe(false);
    CHECKS['link.buried']({ game, state, cells });
  },
  'link.buried': ({ game, state, cells }) =>
    expect(canReach(game, state, ({ ids }) => cells.every((cell) => !ids.includes(state.ids[cell])))).toBe(false),
  'link.plays-out'(claim) {
    isLost(claim);
    const { game, state, cells, line } = claim;
    expect(sorted(replay(game, state, line).ids.filter(Boolean))).toEqual(sorted(cells.map((cell) => state.ids[cell])));
  },
  'link.cut-off': isLost,
  'link.last-pair': isWholeKind,
  'link.whole-kind': isWholeKind,
  'link.only-pair': ({ game, state }) => expect(game.legalMoves(state)).toHaveLength(1),
  'link.opens'({ game, state, cells, moves }) {
    const isOpen = (at) =>
      game
        .legalMoves(at)
        .some((move) =>
          readPair(at, move).every((cell) => cells.some((own) => state.ids[own] === at.ids[indexOf(at, cell)])),
        );
    expect([state, advance(game, state, moves[0])].map(isOpen)).toEqual([false, true]);
  },

  'pentomino.uncovered'({ game, state, cells: [cell] }) {
    expect([openCells(state)[cell], mayStayOpen(state, cell), ways(game, state, cell)]).toEqual([true, false, []]);
  },
  'pentomino.pocket'(claim) {
    const { state, cells } = claim;
    expect(sorted(region(state, cells[0], (_, to) => openCells(state)[to]))).toEqual(cells);
    CHECKS['pentomino.clash'](claim);
  },
  'pentomino.clash'({ game, state, cells }) {
    expect(cells.filter((cell) => mayStayOpen(state, cell) || !openCells(state)[cell])).toEqual([]);
    expect(canCover(game, state, cells)).toBe(false);
  },
  ...Object.fromEntries(
    ['chessboard', 'row-stripes', 'column-stripes', 'diagonal-stripes'].map((name) => [`pentomino.${name}`, isLost]),
  ),
  'pentomino.cornered': (claim) => expect(soundWays(claim)).toEqual([]),
  'pentomino.plays-out'(claim) {
    isLost(claim);
    CHECKS['pentomino.uncovered']({ ...claim, state: replay(claim.game, claim.state, claim.line) });
  },
  'pentomino.fits-nowhere': ({ game, state, params }) =>
    expect(forwardMoves(game, state).filter((move) => move.startsWith(params.piece))).toEqual([]),
  'pentomino.only-way': ({ game, state, cells, moves }) => expect(ways(game, state, cells[0])).toEqual([moves[0]]),
  'pentomino.only-sound-way'(claim) {
    expect(soundWays(claim)).toEqual([claim.moves[0]]);
    expect(ways(claim.game, claim.state, claim.cells[0])).toHaveLength(claim.params.count);
  },
  'pentomino.fewest-ways'({ game, state, cells, params, moves }) {
    const needed = [...state.outline.keys()].filter((cell) => openCells(state)[cell] && !mayStayOpen(state, cell));
    const all = forwardMoves(game, state).map((move) => readMove(state, move).cells);
    expect(Math.min(...needed.map((cell) => all.filter((way) => way.includes(cell)).length))).toBe(params.count);
    expect(ways(game, state, cells[0])).toContain(moves[0]);
  },

  'loops.finishes': ({ game, state, moves }) => expect(game.status(advance(game, state, moves[0]))).toBe('won'),
  'loops.joins': ({ game, state, moves, params }) =>
    expect([looseEnds(state), looseEnds(advance(game, state, moves[0]))]).toEqual([params.before, params.after]),
  'loops.prepares': ({ game, state, moves }) =>
    expect(looseEnds(advance(game, state, moves[0]))).toBeGreaterThanOrEqual(looseEnds(state)),

  'match3.wins': ({ game, state, moves }) => expect(game.status(advance(game, state, moves[0]))).toBe('won'),
  ...Object.fromEntries(['pair', 'makes', 'fires', 'line'].map((name) => [`match3.${name}`, takesSurely])),
};

/** Fails unless a reason holds in a position. `moves` is the line that it speaks of. */
export function checkReason(game, state, reason, moves) {
  const cells = reason.cells.map((cell) => indexOf(state, parseCell(cell)));
  expect(reason.text).not.toMatch(/undefined|[{}]/);
  try {
    CHECKS[reason.code]({ ...reason, game, state, cells, moves });
  } catch (error) {
    throw new Error(`${JSON.stringify(reason)}\n${writeBoard(game, state)}`, { cause: error });
  }
}
