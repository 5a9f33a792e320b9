import { rectangle } from '../../src/games/pentomino/boards.ts';
import type { ExplainedCount } from '../../src/games/pentomino/solver/index.ts';
import { report, runCli, scratchFile } from '../harness.ts';

interface Question {
  readonly name: string;
  /** Board text, with `|` after each setting and `/` between rows. */
  readonly board: string;
  readonly solutions: string;
  /** Without this, only the total is counted. */
  readonly distinct?: string;
}

const DOMINOES = 'piece: A ##|pieces: A*200|';
const DIAMOND = [0, 1, 2, 3, 4, 5, 4, 3, 2, 1, 0]
  .map((half) => '.'.repeat(5 - half) + '#'.repeat(2 * half + 1) + '.'.repeat(5 - half))
  .join('/');

const TOTALS: readonly Question[] = [
  { name: 'Dominoes, 10×10', board: DOMINOES + rectangle(10, 10), solutions: '258584046368' },
  {
    name: 'Any trominoes, 9×12',
    board: `set: trominoes|copies: any|${rectangle(12, 9)}`,
    solutions: '20574308184277971',
  },
  { name: 'Any tetrominoes, 8×8', board: `set: tetrominoes|copies: any|${rectangle(8, 8)}`, solutions: '19077209438' },
];

const BOTH_COUNTS: readonly Question[] = [
  { name: 'Dominoes, 8×8', board: DOMINOES + rectangle(8, 8), solutions: '12988816', distinct: '1629189' },
  { name: 'The diamond of 61', board: `piece: 1 #|pieces: FILNPTUVWXYZ1|${DIAMOND}`, solutions: '80', distinct: '10' },
];

/** Counts in a fresh process on one thread, and checks the answer. */
async function count({ name, board, solutions, distinct }: Question): Promise<{ ms: number; memory: number }> {
  const settings = board.split('|');
  const file = scratchFile(
    'board.txt',
    [...settings.slice(0, -1), ...settings[settings.length - 1].split('/')].join('\n'),
  );
  const flags = ['--threads', '1', '--json', ...(distinct ? [] : ['--no-distinct'])];
  const { lines, memory } = await runCli<Partial<ExplainedCount> & { ms: number }>(['count', file, ...flags]);
  const found = lines[0].exact ?? lines[0];
  if (String(found.solutions) !== solutions || found.distinct?.toString() !== distinct) {
    throw new Error(`${name}: counted ${found.solutions}, and ${found.distinct} distinct.`);
  }
  return { ms: lines[0].ms, memory };
}

export async function reportLargeCounts(): Promise<void> {
  const memories: number[] = [];
  const time = async (question: Question): Promise<number> => {
    const { ms, memory } = await count(question);
    memories.push(memory);
    return ms;
  };
  for (const question of TOTALS) {
    report({ name: `${question.name}, the total`, value: await time(question), unit: 'ms', under: 3000 });
  }
  for (const question of BOTH_COUNTS)
    report({ name: `${question.name}, both counts`, value: await time(question), unit: 'ms', under: 3000 });
  report({ name: 'Peak memory of these counts', value: Math.max(...memories), unit: 'MB', atMost: 1000 });
}
