import { createChance, type Deal, readBoard, replay, type SettingValues } from '../src/core/index.ts';
import { wins } from '../src/core/replay.ts';
import { drawShuffle, link } from '../src/games/link/index.ts';
import { GRAVITIES } from '../src/games/link/state.ts';
import { clearRate, equalNeighbours } from '../src/games/link/testing/measures.ts';
import {
  mean,
  median,
  method,
  percentile,
  quick,
  referenceData,
  report,
  runCli,
  scratchFile,
  timed,
  warmMedian,
} from './harness.ts';

interface Answer {
  readonly result: string;
  readonly ms: number;
}

const SECONDS = 2;
const RANDOM_DEALS = quick ? 100 : 1000;
const DEALS = quick ? 3 : 12;
const DIFFICULTIES = ['easy', 'medium', 'hard'];

const deals = (count: number, settings: SettingValues): Deal[] =>
  Array.from({ length: count }, (_, seed) => link.deal({ seed, settings }));

const share = <Item>(items: readonly Item[], holds: (item: Item) => boolean): number =>
  (100 * items.filter(holds).length) / items.length;

const isDecided = ({ result, ms }: Answer): boolean => result !== 'unknown' && ms <= SECONDS * 1000;

async function solveAll(boards: readonly Deal[]): Promise<{ lines: Answer[]; memory: number }> {
  const files = boards.map(({ board }, index) => scratchFile(`${index}.txt`, board));
  const all = { lines: [] as Answer[], memory: 0 };
  // In batches, as Windows limits the length of a command.
  for (let start = 0; start < files.length; start += 250) {
    const batch = files.slice(start, start + 250);
    const run = await runCli<Answer>(['solve', 'link', ...batch, '--time', `${SECONDS}`, '--threads', '1', '--json']);
    all.lines.push(...run.lines);
    all.memory = Math.max(all.memory, run.memory);
  }
  return all;
}

async function measureSolver(): Promise<void> {
  for (const gravity of ['none', 'down']) {
    const boards = deals(RANDOM_DEALS, { size: '18x8', kinds: 36, gravity, winnable: 'no' });
    const { lines, memory } = await solveAll(boards);
    const name = `Random 18×8, gravity ${gravity}`;
    const chance = createChance(gravity);
    const byChance = 100 * mean(boards.map(({ board }) => clearRate(readBoard(link, board), 1, chance)));
    const times = lines.map(({ ms }) => ms);
    report({ name: `${name}: decided in 2 s`, value: share(lines, isDecided), unit: '%', atLeast: 98 });
    report({
      name: `${name}: solved`,
      value: share(lines, ({ result }) => result === 'solved'),
      unit: '%',
      peer: { name: 'random play', value: byChance },
    });
    report({ name: `${name}: median time`, value: median(times), unit: 'ms', under: 20 });
    report({ name: `${name}: 98th percentile`, value: percentile(times, 98), unit: 'ms' });
    report({ name: `${name}: peak memory`, value: memory, unit: 'MB', atMost: 300 });
  }
  const sideways = await solveAll(
    deals(RANDOM_DEALS / 10, { size: '18x8', kinds: 36, gravity: 'left', winnable: 'no' }),
  );
  report({
    name: 'Random 18×8, gravity left: decided in 2 s',
    value: share(sideways.lines, isDecided),
    unit: '%',
    atLeast: 60,
  });
  for (const size of ['18x8', '30x16']) {
    const { lines } = await solveAll(
      GRAVITIES.flatMap((gravity) => deals(DEALS / 3, { size, gravity, difficulty: 'hard' })),
    );
    report({ name: `Hard ${size} deals, every gravity: solved in 2 s`, value: share(lines, isDecided), unit: '%' });
  }
  for (const number of [1, 2]) {
    const name = `Reference deal ${number}: time to prove it unsolvable`;
    const file = referenceData(`link-unsolvable-${number}.txt`, name);
    if (!file) continue;
    const [{ result, ms }] = (await runCli<Answer>(['solve', 'link', file, '--threads', '1', '--json'])).lines;
    report({ name, value: result === 'unsolvable' ? ms : Number.POSITIVE_INFINITY, unit: 'ms', under: SECONDS * 1000 });
  }
}

function measureDeals(): void {
  deals(10, { difficulty: 'hard' });
  for (const [size, under] of [
    ['18x8', 50],
    ['30x16', 500],
  ] as const) {
    const runs = GRAVITIES.flatMap((gravity) =>
      DIFFICULTIES.flatMap((difficulty) =>
        Array.from({ length: DEALS }, (_, seed) => {
          const obstacles = [{}, { margin: 'no' }, { stones: 12 }][seed % 3];
          return timed(() => link.deal({ seed, settings: { size, gravity, difficulty, ...obstacles } }));
        }),
      ),
    );
    const times = runs.map(({ ms }) => ms);
    const won = share(runs, ({ value }) => wins(link, readBoard(link, value.board), value.solution ?? []));
    report({ name: `Deal ${size}: median time`, value: median(times), unit: 'ms', under });
    report({ name: `Deal ${size}: 99th percentile`, value: percentile(times, 99), unit: 'ms', under });
    report({ name: `Deal ${size}: won by its own line`, value: won, unit: '%', atLeast: 100 });
  }
  const neighbours = (winnable: string): number =>
    mean(deals(DEALS * 10, { winnable }).map(({ board }) => equalNeighbours(readBoard(link, board))));
  report({
    name: 'Deal 18x8: equal tiles side by side',
    value: neighbours('yes'),
    peer: { name: 'uniformly random', value: neighbours('no') },
  });
}

function measureDifficulty(): void {
  for (const [size, gravity] of [
    ['7x9', 'none'],
    ['18x8', 'none'],
    ['18x8', 'down'],
  ]) {
    for (const difficulty of DIFFICULTIES) {
      const chance = createChance(difficulty);
      const boards = deals(DEALS * 5, { size, gravity, difficulty }).map(({ board }) => readBoard(link, board));
      const value = 100 * mean(boards.map((state) => clearRate(state, 5, chance)));
      report({ name: `Random play clears ${difficulty} ${size}, gravity ${gravity}`, value, unit: '%' });
    }
  }
}

function measurePlay(): void {
  const [usual, tenfold] = ['18x8', '48x30'].map((size) => {
    const { board, solution = [] } = link.deal({ settings: { size, gravity: 'down' } });
    const state = readBoard(link, board);
    return {
      move: warmMedian(() => replay(link, state, solution)) / solution.length,
      shuffle: warmMedian(() => drawShuffle(state)),
    };
  });
  for (const what of ['move', 'shuffle'] as const) {
    report({
      name: `One ${what} on 48×30`,
      value: tenfold[what],
      unit: 'ms',
      peer: { name: '18×8', value: usual[what] },
    });
  }
}

measureDeals();
measureDifficulty();
measurePlay();
await measureSolver();
method(
  `Random deals are ${RANDOM_DEALS} uniform arrangements of 36 kinds of four, a tenth as many with gravity left, solved by the command line on one thread; ` +
    'a time includes reading the board and checking the line, and memory is the whole process. Deals are timed in a warm ' +
    'process over every gravity and difficulty, a third with no margin and a third with 12 stones. Random play draws ' +
    'each move evenly from the legal ones.',
);
