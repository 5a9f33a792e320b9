import { type Command, InvalidArgumentError, Option } from 'commander';
import { match3 } from '../../games/match3/index.ts';
import { BOT_FORMS, BOT_NAMES, isBuiltInBot } from '../../games/match3/playtest/bots.ts';
import type { BotName, PlaytestReport, SkillBot } from '../../games/match3/playtest/report.ts';
import type { PlaytestTask } from '../../games/match3/playtest/task.ts';
import { DEFAULTS } from '../../games/match3/playtest/tester.ts';
import { EXIT, exitWith, reportFailure, UsageError, warn } from '../common/failure.ts';
import { addExamples } from '../common/help.ts';
import { type BoardInput, eachBoard } from '../common/input.ts';
import { wasInterrupted } from '../common/interrupt.ts';
import { runJob } from '../common/jobs.ts';
import { markup } from '../common/kinds.ts';
import { filesArgument, jsonOption, seconds, threadsOption, wholeNumber } from '../common/options.ts';
import { finishEvenIfUnread, msSince, print, printJson } from '../common/output.ts';
import { didYouMean } from '../common/suggest.ts';
import { claimOutput, refuseUnlessForced } from '../common/target.ts';
import { percent, readRange, readTarget } from './levels/rates.ts';
import { CSV_REPORT, csvReport } from './playtest/csv.ts';
import { htmlReport } from './playtest/html.ts';
import { type LevelResults, type Result, replayLink } from './playtest/result.ts';
import { describeLevel, describeLevels } from './playtest/terminal.ts';

type BuiltInBot = BotName | SkillBot;

interface Flags {
  readonly runs: number;
  readonly bot: readonly BuiltInBot[];
  readonly skills?: boolean;
  readonly boosters?: boolean;
  readonly redraw?: boolean;
  readonly seed: string;
  readonly threads: number;
  readonly cap: number;
  readonly pace: number;
  readonly target?: number;
  readonly expect?: readonly [number, number];
  readonly csv?: string;
  readonly decimalComma?: boolean;
  readonly html?: string;
  readonly json?: boolean;
}

const SKILLS: readonly BuiltInBot[] = ['random', 'skill:0.25', 'skill:0.5', 'skill:0.75', 'greedy'];

function readBots(text: string): BuiltInBot[] {
  const bots = text.split(',').map((word) => {
    const name = word.trim().toLowerCase();
    if (isBuiltInBot(name)) return name;
    throw new InvalidArgumentError(
      `Expected some of ${BOT_FORMS}, with a skill from 0 to 1.${didYouMean(word, BOT_NAMES)}`,
    );
  });
  return [...new Set(bots)];
}

async function testLevel({ file, label, board, fields }: BoardInput, bot: BuiltInBot, flags: Flags): Promise<Result> {
  const { runs, seed, cap, pace, target, boosters, redraw, threads, expect } = flags;
  const input = { board, runs, bot, seed, cap, pace, target, boosters, redraw };
  const began = performance.now();
  const answer = await runJob<PlaytestTask>(
    { game: 'match3', task: 'playtest', input },
    { label: flags.bot.length > 1 ? `${label}, ${bot}` : label, threads: Math.min(threads, runs) },
  );
  const report = answer.report as PlaytestReport;
  return {
    file,
    ...fields,
    ...report,
    examples: report.examples.map((run) => ({ ...run, link: replayLink(run) })),
    expected: expect && report.winRate >= expect[0] && report.winRate <= expect[1],
    ms: msSince(began),
  };
}

async function testWithEachBot(input: BoardInput, flags: Flags): Promise<LevelResults> {
  const results: Result[] = [];
  for (const bot of flags.bot) {
    results.push(await testLevel(input, bot, flags));
    if (wasInterrupted()) break;
  }
  // A level is a puzzle only if none of the bots wins it.
  return results.map((result) => ({ ...result, puzzle: results.every(({ puzzle }) => puzzle) }));
}

function checkResults(label: string, results: LevelResults, { runs, expect }: Flags): void {
  if (wasInterrupted()) {
    warn(`${label}: stopped after ${results.at(-1)?.runs} of ${runs} runs.`);
    exitWith(EXIT.interrupted);
    return;
  }
  for (const { bot, winRate } of results.filter(({ expected }) => expected === false)) {
    const who = results.length > 1 ? `${bot} bot` : 'bot';
    warn(`${label}: the ${who}'s win rate, ${percent(winRate)}, is outside ${expect?.join('..')}.`);
    exitWith(EXIT.failedCheck);
  }
}

async function playtest(files: string[], given: Flags): Promise<void> {
  const bot = given.skills ? SKILLS : given.bot;
  const flags = { ...given, bot, boosters: given.boosters ?? bot.length > 1 };
  if (flags.decimalComma && flags.csv === undefined) throw new UsageError('--decimal-comma needs --csv.');
  const reports = [
    {
      file: flags.csv,
      kind: CSV_REPORT,
      textOf: (levels: LevelResults[]) => csvReport(levels.flat(), flags.decimalComma),
    },
    { file: flags.html, kind: markup('a playtest report'), textOf: htmlReport },
  ].flatMap(({ file, kind, textOf }) => (file === undefined ? [] : { output: claimOutput(file, kind), textOf }));
  if (flags.expect) finishEvenIfUnread();

  const levels: LevelResults[] = [];
  await eachBoard(match3, files, flags, async (input) => {
    const results = await testWithEachBot(input, flags);
    levels.push(results);
    if (flags.json) for (const result of results) await printJson(result);
    else await print(`${levels.length > 1 ? '\n' : ''}${describeLevel(results)}`);
    checkResults(input.label, results, flags);
  });
  if (levels.length > 1 && !flags.json) await print(`\n${describeLevels(levels)}`);
  if (levels.length === 0) return;
  for (const { output, textOf } of reports) {
    try {
      if (wasInterrupted() && output.replaces) refuseUnlessForced(output.file, 'the new report is cut short');
      output.write(textOf(levels));
    } catch (error) {
      reportFailure(error);
    }
  }
}

export function define(command: Command): void {
  command
    .description(
      "Have a bot play levels of Sweets many times, and report the bot's win rate. It is no measure of people.",
    )
    .addArgument(filesArgument())
    .option('--runs <n>', 'games for each level', wholeNumber(1, 1e9), DEFAULTS.runs)
    .addOption(
      new Option('--bot <bots>', `one or more of ${BOT_FORMS}`)
        .argParser(readBots)
        .default([DEFAULTS.bot], DEFAULTS.bot),
    )
    .addOption(new Option('--skills', `short for --bot ${SKILLS}`).conflicts('bot'))
    .option('--boosters', 'find what one of each booster adds (default: with several bots)')
    .option('--no-boosters', 'leave that out')
    .option('--redraw', 'draw the colours of typed sweets afresh for each run')
    .option('--seed <text>', 'the same seed gives the same report, on any number of threads', String(DEFAULTS.seed))
    .addOption(threadsOption())
    .option('--target <rate>', 'recommend the move limit that gives this win rate, such as 0.6', readTarget)
    .option('--expect <low..high>', 'exit with status 1 if a win rate is outside this range', readRange)
    .option('--cap <moves>', 'the most moves of a run without a move limit', wholeNumber(1, 1e6), DEFAULTS.cap)
    .option('--pace <seconds>', 'the time of one move, on a level with a clock', seconds, DEFAULTS.pace)
    .option('--csv <file>', 'write a table with a row for each level and bot')
    .option('--decimal-comma', 'write that table with semicolons and decimal commas')
    .option('--html <file>', 'write a page with the difficulty curve and each level')
    .addOption(jsonOption())
    .action(playtest);
  addExamples(command, {
    'Rate a level': 'tilebox playtest level.txt',
    'See how much skill matters': 'tilebox playtest level.txt --bot random,skill:0.5,greedy',
    'Find the move limit at which the bot wins 60%': 'tilebox playtest level.txt --target 0.6',
    'Fail a build when a level is too hard or too easy': 'tilebox playtest level.txt --expect 0.4..0.8',
    'Report on several levels': 'tilebox playtest first.txt second.txt --threads 2 --html report.html',
  });
}
