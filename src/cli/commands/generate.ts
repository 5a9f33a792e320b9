import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { unlessRefused } from '../../core/errors.ts';
import { readBoard } from '../../core/game.ts';
import { FEATURE_NAMES, type FeatureName } from '../../games/match3/factory/features.ts';
import { GENERATED_SIZE, MOST_FEATURES } from '../../games/match3/factory/generate.ts';
import type { GenerateTask } from '../../games/match3/factory/task.ts';
import { match3 } from '../../games/match3/index.ts';
import { EXIT, exitWith, printable, warn } from '../common/failure.ts';
import { addExamples } from '../common/help.ts';
import { inTurn } from '../common/interrupt.ts';
import { runJob } from '../common/jobs.ts';
import { exactly } from '../common/kinds.ts';
import { jsonOption, oneOf, wholeNumber } from '../common/options.ts';
import { counted, msSince, print, printJson, style } from '../common/output.ts';
import { claimFolder, claimOutput } from '../common/target.ts';
import { curveOption, percent, rateAlong } from './levels/rates.ts';

interface Flags {
  readonly count: number;
  readonly target: readonly number[];
  readonly with?: readonly FeatureName[];
  readonly size?: string;
  readonly seed?: string;
  readonly out?: string;
  readonly json?: boolean;
}

function readSize(text: string): string {
  if (unlessRefused(() => GENERATED_SIZE.parse(text.toLowerCase()))) return text.toLowerCase();
  throw new InvalidArgumentError(
    `Expected a size such as 8x9, with each side from ${GENERATED_SIZE.range?.join(' to ')}.`,
  );
}

function save(folder: string, number: string, board: string): string {
  const file = join(folder, `${number}-${readBoard(match3, board).name?.toLowerCase().replaceAll(' ', '-')}.txt`);
  claimOutput(file, exactly('this level', board)).write(board);
  return file;
}

async function generate(flags: Flags): Promise<void> {
  const { count, size, out, json, seed = String(Math.floor(Math.random() * 1e9)) } = flags;
  if (out !== undefined) claimFolder(out);
  const unlike: string[] = [];
  const labels = Array.from({ length: count }, (_, index) => `Level ${index + 1} of ${count}`);
  await inTurn(labels, 'levels', String, async (label, index) => {
    const began = performance.now();
    const input = { target: rateAlong(flags.target, index, count), with: flags.with, size, seed, index, unlike };
    const level = await runJob<GenerateTask>({ game: 'match3', task: 'generate', input }, { label });
    if (!level) {
      warn(`${label}: Stopped before it was made.`);
      return exitWith(EXIT.interrupted);
    }
    unlike.push(level.board);
    const number = String(index + 1).padStart(Math.max(String(count).length, 2), '0');
    const file = out === undefined ? undefined : save(out, number, level.board);
    const rating = `${counted(level.moves, 'move')}; the greedy bot wins ${percent(level.winRate)}`;
    if (json) await printJson({ file, ...level, seed, ms: msSince(began) });
    else if (file) await print(`${printable(file)}: ${rating} (target ${percent(level.target)})`);
    else await print(`${unlike.length > 1 ? '\n' : ''}// ${rating}.\n${level.board.trimEnd()}`);
  });
  if (!json && process.stdout.isTTY) await print(style.dim(`// made with --seed ${JSON.stringify(seed)}`));
}

export function define(command: Command): void {
  const readFeatures = (text: string, earlier: FeatureName[] = []): FeatureName[] => [
    ...earlier,
    ...text.split(',').map((name) => oneOf(FEATURE_NAMES)(name.trim())),
  ];
  command
    .description("Make whole levels of Sweets, along a curve of the greedy bot's win rate.")
    .option('--count <n>', 'how many levels', wholeNumber(1, 1000), 1)
    .addOption(curveOption('the win rates from the first level to the last').default([0.8, 0.5], '0.8..0.5'))
    .option(
      '--with <things>',
      `what each level has, or some of them if more than ${MOST_FEATURES}: ${FEATURE_NAMES.join(', ')}`,
      readFeatures,
    )
    .option('--size <WxH>', 'the size of each board (default: 7 to 9 cells each way)', readSize)
    .option('--seed <text>', 'the same seed gives the same levels (default: a random one)')
    .option('--out <folder>', 'write each level to a file there')
    .addOption(jsonOption())
    .action(generate);
  addExamples(command, {
    'Make twenty levels that get harder': 'tilebox generate --count 20 --target 0.9..0.4 --out levels',
    'Make one with jelly and locks': 'tilebox generate --target 0.6 --with jelly,locks --size 7x9 --seed 1',
  });
}
