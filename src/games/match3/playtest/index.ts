import { runSearch } from '../../../core/search.ts';
import { readLevel } from '../../../core/text/read.ts';
import { format } from '../format.ts';
import type { PlaytestReport, PlaytestRun } from './report.ts';
import { examplesOf, summarise } from './summary.ts';
import type { Tally } from './tally.ts';
import { playRuns } from './task.ts';
import { type PlaytestOptions, Tester } from './tester.ts';

export type { Bot, BotTurn } from './bots.ts';
export type { BotName, PlaytestReport, PlaytestRun, Spread } from './report.ts';
export type { PlaytestOptions } from './tester.ts';

/** Has a bot play a level, given as board text, many times. Each run redraws the `?` cells and the refills. */
export function playtest(level: string, options: PlaytestOptions = {}): PlaytestReport {
  const tester = new Tester(readLevel(format, level), options);
  const tally = runSearch<Tally>((context) => playRuns<never>(tester, context));
  return summarise(tester, tally, examplesOf(tester, tally));
}

/** The run with this number, counted from 0, of the playtest with the same level and options. */
export function playtestRun(level: string, run: number, options: PlaytestOptions = {}): PlaytestRun {
  return new Tester(readLevel(format, level), options).record(run);
}
