import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { samegame } from '../src/games/samegame/index.ts';
import {
  cliPath,
  mean,
  method,
  quick,
  type Run,
  referenceData,
  report,
  runNode,
  scratchFile,
  sum,
  timed,
} from './harness.ts';
import { releasedPath, timesAsFast } from './support/released.ts';

interface Solved {
  readonly result: string;
  readonly score: number;
  readonly ms: number;
  /** The board after the moves. */
  readonly board: string;
}

interface Budget {
  readonly seconds: number;
  readonly threads: number;
}

const SHORT: Budget = { seconds: quick ? 0.3 : 3, threads: 1 };
const LONG: Budget = { seconds: quick ? 6 : 60, threads: 2 };
/** The rows to measure, as in `SAMEGAME_ROWS=short,sizes`: together they take about an hour. */
const wanted = (process.env.SAMEGAME_ROWS ?? 'short,sizes,long,clear,limits').split(',');

const solve = (
  cli: string,
  files: readonly string[],
  { seconds, threads }: Budget,
  ...more: string[]
): Promise<Run<Solved>> =>
  runNode<Solved>(cli, [
    'solve',
    'samegame',
    ...files,
    '--time',
    `${seconds}`,
    '--threads',
    `${threads}`,
    '--json',
    ...more,
  ]);

const total = ({ lines }: Run<Solved>): number => sum(lines.map(({ score }) => score));

const cleared = ({ lines }: Run<Solved>): number =>
  lines.filter(({ board }) => !/\d/.test(board.split('\n\n')[1])).length;

const overrun = (lines: readonly Solved[], seconds: number): number =>
  Math.max(0, ...lines.map(({ ms }) => ms / (seconds * 10) - 100));

const mirroredAndRecoloured = (board: string): string =>
  board.replace(/\d+/g, (row) =>
    Array.from(row, (colour) => (Number(colour) * 3 + 2) % 5)
      .reverse()
      .join(''),
  );

/** Reports the mean of runs over the same boards. A quick run has no targets but memory. */
function scoreRows(
  name: string,
  runs: readonly Run<Solved>[],
  { seconds, threads }: Budget,
  points: number,
  megabytes: number,
): void {
  const { length } = runs[0].lines;
  const row = `${length} ${name}, ${seconds} s each on ${threads === 1 ? 'one thread' : 'two threads'}`;
  const target = (atLeast: number): { atLeast?: number } => (quick ? {} : { atLeast });
  report({ name: `${row}: total`, value: mean(runs.map(total)), unit: 'points', ...target(points) });
  report({ name: `${row}: fewest cleared`, value: Math.min(...runs.map(cleared)), unit: 'boards', ...target(length) });
  report({
    name: `${row}: peak memory`,
    value: Math.max(...runs.map(({ memory }) => memory)),
    unit: 'MB',
    atMost: megabytes,
  });
  const late = overrun(
    runs.flatMap(({ lines }) => lines),
    seconds,
  );
  if (!quick) report({ name: `${row}: most past the deadline`, value: late, unit: '%', atMost: 10 });
}

async function shortRows(files: readonly string[], released: string | undefined): Promise<void> {
  const runs: Run<Solved>[] = [];
  const releasedRuns: Run<Solved>[] = [];
  for (let seed = 0; seed < (quick ? 1 : 3); seed++) {
    runs.push(await solve(cliPath, files, SHORT, '--seed', `${seed}`));
    if (released) releasedRuns.push(await solve(released, files, SHORT, '--seed', `${seed}`));
  }
  scoreRows('standard positions', runs, SHORT, 80_100, 500);
  if (released) {
    const before = mean(releasedRuns.map(total));
    report({ name: 'The last release, likewise: total', value: before, unit: 'points' });
  }
  const mirrored = files.map((file, i) =>
    scratchFile(`mirrored-${i}.txt`, mirroredAndRecoloured(readFileSync(file, 'utf8'))),
  );
  scoreRows('mirrored and recoloured', [await solve(cliPath, mirrored, SHORT)], SHORT, 80_100, 500);
}

async function sizeRows(released: string): Promise<void> {
  const budget = { seconds: SHORT.seconds / 6, threads: 1 };
  for (const [size, colours] of [
    ['9x10', 4],
    ['15x10', 3],
    ['20x15', 5],
    ['15x15', 7],
    ['30x30', 5],
    ['64x30', 4],
  ] as const) {
    const files = Array.from({ length: quick ? 2 : 8 }, (_, seed) =>
      scratchFile(`size-${seed}.txt`, samegame.deal({ seed, settings: { size, colours, winnable: 'no' } }).board),
    );
    const before = total(await solve(released, files, budget));
    report({
      name: `${files.length} random ${size} boards in ${colours} colours, ${budget.seconds} s each`,
      value: total(await solve(cliPath, files, budget)),
      unit: 'points',
      peer: { name: 'The last release', value: before },
    });
  }
}

async function longRows(files: readonly string[], released: string | undefined): Promise<void> {
  const run = await solve(cliPath, files, LONG);
  scoreRows('standard positions', [run], LONG, 85_000, 2000);
  if (released) {
    const before = total(await solve(released, files, LONG));
    report({ name: `The last release, ${LONG.seconds} s each on two threads: total`, value: before, unit: 'points' });
  }
}

async function clearRows(): Promise<void> {
  const files = Array.from({ length: 200 }, (_, seed) =>
    scratchFile(`clear-${seed}.txt`, samegame.deal({ seed }).board),
  );
  await timesAsFast('`solve --goal clear` on 200 default deals', ['solve', 'samegame', ...files, '--goal', 'clear'], 2);
}

async function limitRows(): Promise<void> {
  const tatham = referenceData('samegame-tatham.txt', 'Tatham’s boards');
  if (tatham) {
    const ids = readFileSync(tatham, 'utf8').trim().split(/\s+/);
    const { lines } = await solve(
      cliPath,
      ids.map((id, i) => scratchFile(`tatham-${i}.txt`, id)),
      { seconds: 3, threads: 1 },
      '--goal',
      'clear',
    );
    const cleared = lines.filter(({ result }) => result === 'solved').length;
    report({ name: 'Tatham’s boards cleared', value: cleared, unit: 'boards', atLeast: ids.length });
    report({
      name: 'Slowest of Tatham’s boards',
      value: Math.max(...lines.map(({ ms }) => ms)),
      unit: 'ms',
      atMost: 3000,
    });
  }

  const largest = ['64x64', '64x30'].map((size) =>
    scratchFile(`${size}.txt`, samegame.deal({ settings: { size, colours: 10, winnable: 'no' } }).board),
  );
  const { lines, memory } = await solve(cliPath, largest, { seconds: 3, threads: 1 });
  report({
    name: '64×64 and 64×30, ten colours, 3 s: most past the deadline',
    value: overrun(lines, 3),
    unit: '%',
    atMost: 10,
  });
  report({ name: '64×64 and 64×30, ten colours, 3 s: peak memory', value: memory, unit: 'MB', atMost: 500 });

  const deals = Array.from(
    { length: quick ? 20 : 200 },
    (_, seed) => timed(() => samegame.deal({ preset: 'large', seed })).ms,
  );
  report({
    name: `Slowest of ${deals.length} clearable 20×15 deals`,
    value: Math.max(...deals),
    unit: 'ms',
    under: 100,
  });
}

const released = await releasedPath('cli/main.js', 'The last release');
const standard = referenceData('samegame-standard', 'Standard positions');
if (standard) {
  const files = Array.from({ length: 20 }, (_, i) => join(standard, `${String(i + 1).padStart(2, '0')}.txt`));
  const chosen = quick ? files.filter((_, i) => i % 7 === 0) : files;
  if (wanted.includes('short')) await shortRows(chosen, released);
  if (wanted.includes('long')) await longRows(chosen, released);
}
if (released && wanted.includes('sizes')) await sizeRows(released);
if (wanted.includes('clear')) await clearRows();
if (wanted.includes('limits')) await limitRows();

method(
  'Solver rows run `tilebox solve samegame` once over all their boards; scores come from replaying its moves through the rules, and memory is the peak of the whole process. The standard positions at 3 s are the mean of three runs, which take turns with those of the last release. Deals are timed in one process, the first and cold one included.',
);
