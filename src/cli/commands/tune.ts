import type { Command } from 'commander';
import { readLevel } from '../../core/text/read.ts';
import type { TuneTask } from '../../games/match3/factory/task.ts';
import { match3 } from '../../games/match3/index.ts';
import { hasFixedOpening } from '../../games/match3/playtest/summary.ts';
import { DEFAULTS } from '../../games/match3/playtest/tester.ts';
import { rewritten, textOf } from '../common/encoding.ts';
import { EXIT, exitWith, UsageError, warn } from '../common/failure.ts';
import { fileLabel } from '../common/files.ts';
import { addExamples } from '../common/help.ts';
import { type BoardInput, eachBoard } from '../common/input.ts';
import { hearsInterrupt, inTurn } from '../common/interrupt.ts';
import { runJob } from '../common/jobs.ts';
import { filesArgument, jsonOption, wholeNumber } from '../common/options.ts';
import { print, printJson, table } from '../common/output.ts';
import { isForced, Target } from '../common/target.ts';
import { type Edit, editText } from './levels/edit-text.ts';
import { curveOption, isTarget, percent, rateAlong } from './levels/rates.ts';

interface Flags {
  readonly target?: readonly number[];
  readonly write?: boolean;
  readonly runs: number;
  readonly seed: string;
  readonly minMoves: number;
  readonly maxMoves: number;
  readonly reseed?: boolean;
  readonly json?: boolean;
}

/** A level whose nearest limit is further than this from its target is not written. */
const NEAR_ENOUGH = 0.08;

function ownTarget({ level }: BoardInput): number {
  const given = level.settings.find(({ key }) => key === 'x-target')?.value ?? '';
  if (isTarget(given)) return Number(given);
  throw new UsageError('Give --target, such as 0.9..0.4, or a line such as “x-target: 0.6” in the level.');
}

function rewrite(target: Target, edits: readonly Edit[]): void {
  const bytes = target.read() ?? Buffer.of();
  const text = textOf(bytes);
  const edited = editText(text, edits);
  if (edited === undefined) {
    throw new UsageError(
      'It was not written: it is not board text, or has just been changed. --json gives the tuned board.',
    );
  }
  if (edited !== text) target.write(rewritten(edited, bytes));
}

async function tune(files: string[], flags: Flags): Promise<void> {
  const { runs, seed, minMoves, maxMoves, reseed, json } = flags;
  if (flags.write && files.includes('-'))
    throw new UsageError('--write needs files: standard input cannot be written.');
  if (minMoves > maxMoves) throw new UsageError('--min-moves is above --max-moves.');
  // A file that cannot be read keeps its place on the curve, so that the others get the targets meant for them.
  const groups: { file: string; first: number; inputs: BoardInput[]; target?: Target }[] = [];
  let count = 0;
  for (const file of files) {
    const inputs: BoardInput[] = [];
    await eachBoard(match3, [file], flags, (input) => void inputs.push(input));
    groups.push({
      file,
      first: count,
      inputs,
      target: flags.write && inputs.length > 0 ? new Target(file) : undefined,
    });
    count += inputs.at(-1)?.fields.index ?? 1;
  }

  const rows: (string | number)[][] = [];
  async function tuneBoard(input: BoardInput, first: number): Promise<Edit | undefined> {
    const { file, label, board, level, fields } = input;
    const index = (fields.index ?? 1) - 1;
    const target = flags.target ? rateAlong(flags.target, first + index, count) : ownTarget(input);
    const order = { board, target, runs, seed, minMoves, maxMoves, reseed };
    const tuned = await runJob<TuneTask>({ game: 'match3', task: 'tune', input: order }, { label });
    if (!tuned) return undefined;
    const fixedOpening = hasFixedOpening(level);
    if (fixedOpening && !json) warn(`${label}: it has no “?” cell, so the rate is that of this one opening.`);
    const isNear = Math.abs(tuned.winRate - target) <= NEAR_ENOUGH;
    if (json) await printJson({ file, ...fields, ...tuned, fixedOpening, near: isNear });
    rows.push([label, percent(target), percent(tuned.winRate), tuned.moves, tuned.stars.join(' ')]);
    if (!isNear) {
      const why = `no limit comes near ${percent(target)}; the nearest gives ${percent(tuned.winRate)}.`;
      if (flags.write && !isForced()) throw new UsageError(`${why} It is as it was: --force sets that limit.`);
      warn(`${label}: ${why}`);
    }
    return { index, before: level, after: readLevel(match3.format, tuned.board) };
  }

  await inTurn(
    groups,
    'files',
    ({ file }) => fileLabel(file),
    async ({ file, first, inputs, target }) => {
      const edits: Edit[] = [];
      await inTurn(
        inputs,
        `boards of ${fileLabel(file)}`,
        ({ label }) => label,
        async (input) => {
          const edit = await tuneBoard(input, first);
          if (edit) edits.push(edit);
        },
      );
      if (await hearsInterrupt()) {
        warn(`Stopped at ${fileLabel(file)}, which is as it was.`);
        exitWith(EXIT.interrupted);
      } else if (target && edits.length > 0) rewrite(target, edits);
    },
  );
  if (json || rows.length === 0) return;
  await print(table(['Level', 'Target', "Bot's win rate", 'Moves', 'Stars'], rows));
  if (!flags.write) await print('\nNo file was changed. Add --write to set these limits and stars.');
}

export function define(command: Command): void {
  command
    .description("Set the limits and stars of levels of Sweets, along a curve of the greedy bot's win rate.")
    .addArgument(filesArgument())
    .addOption(curveOption("the win rates from the first level to the last (default: each level's x-target)"))
    .option('--write', 'change the files; without it they are only rated')
    .option('--runs <n>', 'games for each level', wholeNumber(1, 1e9), DEFAULTS.runs)
    .option('--seed <text>', 'the seed of those games', String(DEFAULTS.seed))
    .option('--min-moves <n>', 'the least limit to give', wholeNumber(1, 1e6), 1)
    .option('--max-moves <n>', 'the greatest limit to give', wholeNumber(1, 1e6), DEFAULTS.cap)
    .option('--reseed', 'also give each level the seed of a run that wins three stars')
    .addOption(jsonOption())
    .action(tune);
  addExamples(command, {
    'See what limits would give a falling curve': 'tilebox tune first.txt second.txt --target 0.9..0.4',
    'Set the limit and stars of a level': 'tilebox tune level.txt --target 0.6 --write',
  });
}
