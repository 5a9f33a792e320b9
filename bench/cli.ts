// How quickly the command line starts.
import { spawnSync } from 'node:child_process';
import { commands } from '../src/cli/commands/index.ts';
import { cliPath, method, quick, report, scratchFile, warmMedian } from './harness.ts';

const runs = quick ? 3 : 15;

function startTime(args: readonly string[]): number {
  const run = (): void => {
    const { status, stderr } = spawnSync(process.execPath, args);
    if (status !== 0) throw new Error(`${args.join(' ')}: ${stderr}`);
  };
  return warmMedian(run, runs, 1);
}

const peer = { name: 'Node with an empty script', value: startTime([scratchFile('empty.mjs', '')]) };
const board = scratchFile('board.txt', '0112\n0122\n');
const lines = [
  ['--help'],
  ...Object.keys(commands).map((name) => [name, '--help']),
  ['replay', 'samegame', board, '0,0'],
  ['solve', 'samegame', board],
];
for (const args of lines) {
  const name = `\`tilebox ${args.join(' ').replace(board, 'FILE')}\``;
  report({ name, value: startTime([cliPath, ...args]), unit: 'ms', under: 150, peer });
}
method(`Times run from the start of the process to its exit: the median of ${runs} runs. FILE is a 4×2 board.`);
