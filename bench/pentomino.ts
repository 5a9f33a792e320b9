import { readFileSync } from 'node:fs';
import { readBoard } from '../src/core/game.ts';
import { runSearch } from '../src/core/search.ts';
import { BOARDS, rectangle } from '../src/games/pentomino/boards.ts';
import { emptyBoard } from '../src/games/pentomino/deal.ts';
import { pentomino } from '../src/games/pentomino/index.ts';
import { writeHenryXml } from '../src/games/pentomino/notebook/index.ts';
import { type Count, countSolutions, solutions } from '../src/games/pentomino/solver/index.ts';
import type { PentominoState } from '../src/games/pentomino/state.ts';
import { method, quick, referenceData, report, runCli, scratchFile, timed, warmMedian } from './harness.ts';
import { countWithDancingLinks } from './pentomino/dancing-links.ts';
import { reportLargeCounts } from './pentomino/large-counts.ts';
import { timesAsFast } from './support/released.ts';

const count = (board: PentominoState): Count => runSearch((context) => countSolutions(board, context));

const [henry, sixByTen] = [emptyBoard(BOARDS.henry), emptyBoard(BOARDS['6x10'])];
const runs = quick ? 3 : 15;

const ours = warmMedian(() => count(sixByTen), runs);
const peer = timed(() => countWithDancingLinks(sixByTen));
if (peer.value !== count(sixByTen).solutions) throw new Error(`dancing-links counts ${peer.value} solutions of 6×10.`);
report({
  name: 'Count 6×10, one thread, warm',
  value: ours,
  unit: 'ms',
  peer: { name: 'dancing-links', value: peer.ms },
});
report({ name: 'Count Henry’s board, warm', value: warmMedian(() => count(henry), runs), unit: 'ms', under: 30 });

const file = scratchFile('6x10.txt', BOARDS['6x10'].replaceAll('/', '\n'));
const cold = await runCli<{ ms: number }>(['count', file, '--threads', '1', '--json']);
report({ name: 'Count 6×10, first run of `tilebox count`', value: cold.lines[0].ms, unit: 'ms' });
report({
  name: 'That first run, times as fast as the one run of dancing-links',
  value: peer.ms / cold.lines[0].ms,
  unit: '×',
  atLeast: 40,
});
report({ name: 'Peak memory of that process', value: cold.memory, unit: 'MB', atMost: 200 });

await reportLargeCounts();

const listing = ['solutions', file];
await timesAsFast('`solutions` listing all 9,356 of 6×10', listing, 3);
await timesAsFast('`notebook` on that list', ['notebook', scratchFile('all.txt', (await runCli(listing)).stdout)], 3);
await timesAsFast(
  '`sheet --preset 6x10 --count 24`',
  ['sheet', '--preset', '6x10', '--count', '24', '--seed', '1'],
  2,
  'sheet.html',
);

for (const [name, rules, width, height] of [
  ['66 Y pentominoes in 22×15', 'pieces: Y*66', 22, 15],
  ['The one-sided hexominoes in 20×18', 'set: one-sided-hexominoes', 20, 18],
] as const) {
  const board = scratchFile('packing.txt', `${rules}\n${rectangle(width, height).replaceAll('/', '\n')}`);
  const { lines } = await runCli<{ result: string; ms: number }>([
    'solve',
    'pentomino',
    board,
    '--time',
    '3',
    '--threads',
    '1',
    '--json',
  ]);
  report({
    name: `${name}: time to a packing`,
    value: lines[0].result === 'solved' ? lines[0].ms : Infinity,
    unit: 'ms',
    under: 3000,
  });
}

const countless = scratchFile('dominoes.txt', `piece: A ##\npieces: A*\n${rectangle(8, 8).replaceAll('/', '\n')}`);
for (const limit of quick ? [2000] : [2000, 20_000]) {
  const { memory } = await runCli(['solutions', countless, '--distinct', '--json', '--limit', String(limit)]);
  report({ name: `Peak memory listing ${limit.toLocaleString('en')} distinct solutions`, value: memory, unit: 'MB' });
}

const published = referenceData('pentomino-counts.jsonl', 'Published counts matched');
if (published) {
  const rows = readFileSync(published, 'utf8')
    .trim()
    .split('\n')
    .map((line): Count & { board: string } => JSON.parse(line));
  const matches = timed(() =>
    rows.filter(({ board, solutions, distinct }) => {
      const counted = count(readBoard(pentomino, board));
      return counted.solutions === solutions && counted.distinct === distinct;
    }),
  );
  report({ name: 'Published counts matched', value: matches.value.length, atLeast: rows.length });
  report({ name: 'Time for all of them', value: matches.ms, unit: 'ms' });
}

const all = [...solutions(henry)];
for (const entries of quick ? [all.length] : [all.length, 10 * all.length]) {
  const xml = scratchFile(
    'solutions.xml',
    writeHenryXml(Array.from({ length: entries }, (_, at) => all[at % all.length])),
  );
  const { ms, memory } = await runCli(['notebook', xml, '--json'], { nodeFlags: ['--max-old-space-size=256'] });
  report({ name: `\`tilebox notebook\` on ${entries.toLocaleString('en')} entries`, value: ms, unit: 'ms' });
  report({ name: 'Peak memory of that process', value: memory, unit: 'MB' });
}

method(
  `Warm times are the median of ${runs} whole counts, with set-up, after three to warm up. dancing-links runs once, ` +
    'with the same use of symmetry: X lies only on one place out of each family of images, and each solution is weighted. ' +
    'The other counts are the time that a fresh `tilebox count --threads 1` reports. Commands beside the last release are whole runs.',
);
