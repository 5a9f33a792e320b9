import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { samegame } from '../src/games/samegame/index.ts';
import { method, quick, referenceData, report, runCli, scratchFile, sum, timed } from './harness.ts';

interface Solved {
  readonly result: string;
  readonly score: number;
  readonly ms: number;
}

const PUBLISHED = {
  nested: { name: 'Nested Monte-Carlo search, level 2', value: 65_937 },
  tree: { name: 'SP-MCTS, two hours a position', value: 73_998 },
};

const solve = (
  files: readonly string[],
  seconds: number,
  threads: number,
  ...more: string[]
): ReturnType<typeof runCli<Solved>> =>
  runCli<Solved>([
    'solve',
    'samegame',
    ...files,
    '--time',
    String(seconds),
    '--threads',
    String(threads),
    '--json',
    ...more,
  ]);

const overrun = (lines: readonly Solved[], seconds: number): number =>
  Math.max(0, ...lines.map(({ ms }) => ms / (seconds * 10) - 100));

const mirroredAndRecoloured = (board: string): string =>
  board.replace(/\d+/g, (row) =>
    Array.from(row, (colour) => (Number(colour) * 3 + 2) % 5)
      .reverse()
      .join(''),
  );

async function scoreRows(
  name: string,
  files: readonly string[],
  budget: { seconds: number; threads: number; total: number; megabytes: number },
  peer: { name: string; value: number },
): Promise<void> {
  const seconds = quick ? budget.seconds / 10 : budget.seconds;
  const chosen = quick ? files.filter((_, i) => i % 7 === 0) : files;
  const { lines, memory } = await solve(chosen, seconds, budget.threads);
  const row = `${chosen.length} ${name}, ${seconds} s each on ${budget.threads === 1 ? 'one thread' : 'two threads'}`;
  const total = sum(lines.map(({ score }) => score));
  report({ name: `${row}: total`, value: total, unit: 'points', ...(quick ? {} : { atLeast: budget.total, peer }) });
  report({ name: `${row}: peak memory`, value: memory, unit: 'MB', atMost: budget.megabytes });
  if (!quick) report({ name: `${row}: most past the deadline`, value: overrun(lines, seconds), unit: '%', atMost: 10 });
}

const standard = referenceData('samegame-standard', 'Standard positions');
if (standard) {
  const files = Array.from({ length: 20 }, (_, i) => join(standard, `${String(i + 1).padStart(2, '0')}.txt`));
  const mirrored = files.map((file, i) =>
    scratchFile(`mirrored-${i}.txt`, mirroredAndRecoloured(readFileSync(file, 'utf8'))),
  );
  const short = { seconds: 3, threads: 1, total: 66_000, megabytes: 500 };
  await scoreRows('standard positions', files, short, PUBLISHED.nested);
  await scoreRows('mirrored and recoloured', mirrored, short, PUBLISHED.nested);
  await scoreRows(
    'standard positions',
    files,
    { seconds: 60, threads: 2, total: 74_000, megabytes: 2000 },
    PUBLISHED.tree,
  );
}

const tatham = referenceData('samegame-tatham.txt', 'Tatham’s boards');
if (tatham) {
  const ids = readFileSync(tatham, 'utf8').trim().split(/\s+/);
  const { lines } = await solve(
    ids.map((id, i) => scratchFile(`tatham-${i}.txt`, id)),
    3,
    1,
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
const { lines, memory } = await solve(largest, 3, 1);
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
report({ name: `Slowest of ${deals.length} clearable 20×15 deals`, value: Math.max(...deals), unit: 'ms', under: 100 });

method(
  'Solver rows run `tilebox solve samegame` once over all their boards; scores come from replaying its moves through the rules, and memory is the peak of the whole process. The published totals were measured by their authors, on other machines. Deals are timed in one process, the first and cold one included.',
);
