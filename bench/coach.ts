import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createChance } from '../src/core/chance.ts';
import { whyLost } from '../src/core/explain.ts';
import { advance, readBoard } from '../src/core/game.ts';
import type { CommonState } from '../src/core/level.ts';
import type { Reason } from '../src/core/reason.ts';
import { reviewGame } from '../src/core/review.ts';
import { runSearch } from '../src/core/search.ts';
import type { Solver } from '../src/core/solver.ts';
import { registry } from '../src/games/registry.ts';
import { runTimed } from '../src/host/timed.ts';
import { method, quick, report, root } from './harness.ts';

const FEW_CELLS = 8;
const GAMES_A_LEVEL = quick ? 2 : 12;
/** The command line's default. */
const REVIEW_MS = 8000;
const MOST_MOVES = 30;

function levelsOf(id: string): string[] {
  const folder = join(root, 'src/app/games', id, 'levels');
  return readdirSync(folder)
    .filter((name) => /^\d.*\.txt$/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

/** A game of random moves, none of which lifts a piece, to its end or as far as `most` moves. */
function randomGame(solver: Solver, start: CommonState, seed: string, most = Infinity): [CommonState[], string[]] {
  const chance = createChance(seed);
  const [states, moves] = [[start], [] as string[]];
  for (let state = start; moves.length < most; states.push(state)) {
    const move = chance.shuffle(solver.game.legalMoves(state)).find((each) => !solver.revives?.(state, each));
    if (!move) break;
    moves.push(move);
    state = advance(solver.game, state, move);
  }
  return [states, moves];
}

/** The earliest position of a lost game that a short search proves lost. */
function firstDeadEnd(solver: Solver, states: readonly CommonState[]): CommonState {
  const isDead = (state: CommonState): boolean =>
    runSearch((context) => solver.solve(state, { goal: 'clear' }, context), { slices: 30 }).result === 'unsolvable';
  let dead = states.length - 1;
  while (dead > 0 && isDead(states[dead - 1])) dead--;
  return states[dead];
}

const isShort = ({ cells, line }: Reason): boolean => cells.length > 0 && cells.length <= FEW_CELLS && !line;

async function measureReasons(id: string, atLeast?: number): Promise<void> {
  const solver = await registry[id].solver();
  const reasonFor = (state: CommonState): Reason =>
    runSearch((context) => whyLost(solver, state, context), { slices: 400 });
  const lost = levelsOf(id)
    .flatMap((board, level) =>
      Array.from({ length: GAMES_A_LEVEL * (id === 'link' ? 4 : 1) }, (_, game) => {
        return randomGame(solver, readBoard(solver.game, board), `${level}/${game}`)[0];
      }),
    )
    .filter((states) => solver.game.status(states[states.length - 1]) !== 'won');
  const moments = {
    'right after the move that lost': lost.map((states) => reasonFor(firstDeadEnd(solver, states))),
    'where play gets stuck': lost.map((states) => reasonFor(states[states.length - 1])),
  };
  for (const [moment, reasons] of Object.entries(moments)) {
    const name = `${id}: dead ends with a reason of at most eight cells, ${moment} (${reasons.length} games)`;
    report({ name, value: (100 * reasons.filter(isShort).length) / reasons.length, unit: '%', atLeast });
    const codes = reasons.map((reason) => `${reason.code}${isShort(reason) ? '' : ' (long)'}`).sort();
    const counts = [...new Set(codes)].map((code) => `${code} ${codes.filter((each) => each === code).length}`);
    method(`Reasons of ${id}, ${moment}: ${counts.join(', ')}.`);
  }
}

async function measureReview(id: string, preset?: string, settings?: Record<string, string>): Promise<void> {
  const solver = await registry[id].solver();
  const { board } = solver.game.deal({ preset, settings, seed: 1 });
  const endless = id === 'loops' || id === 'match3';
  const [, moves] = randomGame(solver, readBoard(solver.game, board), 'review', endless ? MOST_MOVES : Infinity);
  const began = performance.now();
  let first: number | undefined;
  const { grades } = await runTimed((context) => reviewGame(solver, { board, moves }, context), {
    ms: REVIEW_MS,
    onProgress({ best }) {
      if (best?.grades.some(({ pending }) => !pending)) first ??= performance.now() - began;
    },
  });
  const whole = performance.now() - began;
  const name = `${id}${preset ? ` (${preset})` : ''}, ${moves.length} moves`;
  const share = (count: number): number => (100 * count) / grades.length;
  report({ name: `${name}: first grades`, value: first ?? whole, unit: 'ms', atMost: 1000 });
  report({ name: `${name}: the whole review`, value: whole, unit: 'ms', atMost: 10_000 });
  const graded = share(grades.filter(({ pending }) => !pending).length);
  report({ name: `${name}: moves graded`, value: graded, unit: '%', atLeast: 100 });
  report({ name: `${name}: costs proved`, value: share(grades.filter(({ exact }) => exact).length), unit: '%' });
}

await measureReasons('pentomino', 80);
await measureReasons('link', 80);
await measureReasons('samegame');
for (const id of Object.keys(registry)) await measureReview(id);
await measureReview('match3', 'moves', { goal: 'collect r 45' });
method(
  'Dead ends come from seeded random play on every course level. A reason counts as short if it has one to eight ' +
    'cells and plays out no moves. Loops has no dead ends, as every shift can be undone, and in Sweets none can be ' +
    'proved without knowing the refills. Reviews are of random play on the default deal, on one thread.',
);
