import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { isColour } from '../../core/art.ts';
import { registry } from '../../games/registry.ts';
import { createNodeHost } from '../../host/node/host.ts';
import type { SolveTask } from '../../host/tasks.ts';
import { dress } from '../../pack/dress.ts';
import type { FoundLevel } from '../../pack/levels.ts';
import { makePack } from '../../pack/make.ts';
import { PACK_LIMITS, type Pack } from '../../pack/pack.ts';
import { writePackPage } from '../../pack/page.ts';
import { proveLevels, type Solve } from '../../pack/prove.ts';
import { EXIT, exitWith, printable, UsageError, warn } from '../common/failure.ts';
import { addExamples } from '../common/help.ts';
import { interruptible, wasInterrupted } from '../common/interrupt.ts';
import { markup, zip } from '../common/kinds.ts';
import { filesArgument, jsonOption, oneOf, timeOption } from '../common/options.ts';
import { counted, print, printJson } from '../common/output.ts';
import { packagePath } from '../common/package.ts';
import { progressBar } from '../common/progress.ts';
import { claimOutput } from '../common/target.ts';
import { nameOf, readSources } from './pack/sources.ts';

interface Flags {
  readonly out: string;
  readonly title?: string;
  readonly about?: string;
  readonly id?: string;
  readonly colour?: string;
  readonly art?: string;
  readonly game?: string;
  readonly hints?: boolean;
  readonly time: number;
  readonly json?: boolean;
}

/** A search for the best score never ends by itself, and a par need not be a record. */
const PAR_MS = 500;

const isZip = (file: string): boolean => extname(file).toLowerCase() === '.zip';

function outFile(text: string): string {
  if (/\.(html?|zip)$/i.test(text)) return text;
  throw new InvalidArgumentError('Expected a name that ends in .html or .zip.');
}

const shortText = (limit: number) => (text: string) => {
  if (text.length <= limit) return text;
  throw new InvalidArgumentError(`Expected at most ${limit} characters.`);
};

function colour(text: string): string {
  const value = text.replace(/^#?/, '#');
  if (isColour(value)) return value;
  throw new InvalidArgumentError('Expected six hexadecimal digits, such as 2a6f97.');
}

async function prove(levels: readonly FoundLevel[], seconds: number): ReturnType<typeof proveLevels> {
  const host = createNodeHost();
  const bar = await progressBar('Solving the levels');
  return interruptible((signal) => {
    const solve: Solve = (game, board, goal) => {
      const ms = Math.min(seconds * 1000, goal === 'score' ? PAR_MS : Number.POSITIVE_INFINITY);
      return host.run<SolveTask>({ game, task: 'solve', input: { board, goal } }, { ms, signal });
    };
    return proveLevels(levels, solve, { atOnce: availableParallelism(), onProgress: bar.update });
  }).finally(bar.stop);
}

async function contentOf(pack: Pack, out: string): Promise<string | Uint8Array> {
  if (!isZip(out)) return writePackPage(readFileSync(packagePath('dist/pack.html'), 'utf8'), pack);
  const { writePackZip } = await import('../../pack/zip.ts');
  return zip.sealBytes(await writePackZip(pack));
}

async function pack(files: string[], flags: Flags): Promise<void> {
  const { out, json } = flags;
  const output = claimOutput(out, isZip(out) ? zip : markup('a pack’s game'));
  const found = await readSources(files, flags);
  if (process.exitCode) throw new UsageError(`${out} was not written, as not every file could be read.`);
  const { pictures, unused } = await dress(found.levels, found.pictures);
  const stated = (['title', 'about', 'id', 'colour', 'hints'] as const).filter((key) => flags[key] !== undefined);
  const heading = { ...found.heading, ...Object.fromEntries(stated.map((key) => [key, flags[key]])) };
  const withLevels = (levels: readonly FoundLevel[]): Pack =>
    makePack({ heading, levels, pictures }, found.name ?? nameOf(out));
  // A pack that is past a limit is refused before any search.
  withLevels(found.levels);

  const { levels, unwinnable, unproved } = await prove(found.levels, flags.time);
  if (wasInterrupted()) {
    warn(`Stopped, so ${out} was not written.`);
    return exitWith(EXIT.interrupted);
  }
  for (const { label } of unwinnable) warn(`${label}: This level cannot be won.`);
  if (unwinnable.length > 0)
    throw new UsageError(`${out} was not written, as ${counted(unwinnable.length, 'level')} cannot be won.`);
  const made = withLevels(levels);
  output.write(await contentOf(made, out));

  const notes = [
    ...levels.flatMap(({ label, notes = [] }) => notes.map(({ text }) => `${label}: ${text}`)),
    ...unproved.map(({ label }) => `${label}: No win was found in time, so it may have none. Give more --time.`),
    ...unused.map((file) => `${file}: No level shows this picture.`),
  ];
  const counts = { levels: levels.length, pictures: Object.keys(pictures).length };
  if (json) return printJson({ out, id: made.id, title: made.title, ...counts, unproved: unproved.length, notes });
  notes.forEach(warn);
  const art = counts.pictures > 0 ? ` and ${counted(counts.pictures, 'picture')}` : '';
  await print(printable(`Wrote “${made.title}”, with ${counted(counts.levels, 'level')}${art}, to ${out}.`));
}

export function define(command: Command): void {
  command
    .description('Make a pack of levels to hand out: one HTML file that is the finished game, or a zip for the app.')
    .addArgument(filesArgument('levels in their order: board text, a folder, or a pack’s zip or HTML file'))
    .requiredOption('--out <file>', 'the .html or .zip file to write', outFile)
    .option(
      '--title <text>',
      'the title (default: that in pack.txt, or the name of the folder or file)',
      shortText(PACK_LIMITS.title),
    )
    .option('--about <text>', 'a line under the title', shortText(PACK_LIMITS.lesson))
    .option('--art <folder>', 'pictures for the tiles and the background')
    .option('--colour <rrggbb>', 'the colour of the table and the cover', colour)
    .addOption(new Option('--hints', 'allow hints, whatever pack.txt says').hideHelp())
    .option('--no-hints', 'turn hints off')
    .option('--id <text>', 'what players’ stars are kept under (default: the title)')
    .option('--game <game>', 'the game of the boards that name none', oneOf(Object.keys(registry)))
    .addOption(timeOption('how long to look for a win in each level', 5))
    .addOption(jsonOption())
    .action(pack);
  addExamples(command, {
    'Two levels as one file to play': 'tilebox pack one.txt two.txt --title "Week 1" --out week-1.html',
    'The same for the app, without hints': 'tilebox pack one.txt two.txt --no-hints --out week-1.zip',
  });
}
