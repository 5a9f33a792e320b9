import { type Command, InvalidArgumentError } from 'commander';
import { pentomino } from '../../games/pentomino/index.ts';
import { dealPuzzles } from '../../games/pentomino/sheet/dealing.ts';
import { LONGEST_TITLE, writeSheet } from '../../games/pentomino/sheet/document.ts';
import { type Puzzle, puzzleOf } from '../../games/pentomino/sheet/puzzle.ts';
import { sayInEnglish } from '../../games/pentomino/sheet/words.ts';
import { printable, UsageError, warn } from '../common/failure.ts';
import { addExamples } from '../common/help.ts';
import { eachBoard } from '../common/input.ts';
import { markup } from '../common/kinds.ts';
import { filesArgument, jsonOption, type Settings, setOption, timeOption, wholeNumber } from '../common/options.ts';
import { counted, print, printJson } from '../common/output.ts';
import { claimOutput } from '../common/target.ts';

interface Flags {
  readonly out: string;
  readonly preset?: string;
  readonly set?: Settings;
  readonly count?: number;
  readonly seed?: string;
  readonly title?: string;
  readonly perPage?: number;
  readonly square?: number;
  readonly cutOuts: boolean;
  readonly answers: boolean;
  readonly impossible?: boolean;
  readonly time: number;
  readonly json?: boolean;
}

const MOST_PUZZLES = 500;
const USUAL_COUNT = 4;

function millimetres(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) >= 2 && Number(text) <= 50) return Number(text);
  throw new InvalidArgumentError('Expected millimetres from 2 to 50, such as 12 or 25.4.');
}

function shortTitle(text: string): string {
  if (text.length <= LONGEST_TITLE) return text;
  throw new InvalidArgumentError(`Expected at most ${LONGEST_TITLE} characters.`);
}

function stopAfter(seconds: number): () => boolean {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() > end;
}

async function readPuzzles(files: readonly string[], flags: Flags): Promise<{ puzzles: Puzzle[]; notes: string[] }> {
  const [puzzles, notes]: [Puzzle[], string[]] = [[], []];
  await eachBoard(pentomino, files, flags, ({ state, label, fields }) => {
    notes.push(...fields.notes);
    // Past the limit nothing is written, so there is no need to search.
    const puzzle = puzzleOf(state, puzzles.length < MOST_PUZZLES ? stopAfter(flags.time) : () => true);
    if (puzzles.push(puzzle) > MOST_PUZZLES || puzzle.answer) return;
    warn(`${label}: ${puzzle.isSettled ? 'It has no solution.' : 'No solution was found in time: give more --time.'}`);
  });
  if (process.exitCode) throw new UsageError(`${flags.out} was not written, as not every board could be read.`);
  return { puzzles, notes };
}

function deal({ preset, set, count = USUAL_COUNT, time }: Flags, seed: string): Puzzle[] {
  const puzzles: Puzzle[] = [];
  for (const puzzle of dealPuzzles({ preset, settings: set, seed }, () => stopAfter(time)))
    if (puzzles.push(puzzle) === count) return puzzles;
  warn(`Only ${counted(puzzles.length, 'different puzzle')} could be dealt on this board.`);
  return puzzles;
}

async function sheet(files: string[], flags: Flags): Promise<void> {
  const { out, preset, set, count, json } = flags;
  const output = claimOutput(out, markup('a worksheet'));
  const { puzzles, notes } = await readPuzzles(files, flags);
  const deals = files.length === 0 || [preset, set, count].some((flag) => flag !== undefined);
  if (puzzles.length + (deals ? (count ?? USUAL_COUNT) : 0) > MOST_PUZZLES)
    throw new UsageError(`A worksheet takes at most ${MOST_PUZZLES} puzzles.`);
  const seed = deals ? (flags.seed ?? set?.seed?.[0] ?? String(Math.floor(Math.random() * 1e9))) : undefined;
  if (seed !== undefined) puzzles.push(...deal(flags, seed));
  const impossible = puzzles.filter(({ answer, isSettled }) => isSettled && !answer).length;
  if (impossible > 0 && !flags.impossible) {
    throw new UsageError(
      `${out} was not written, as ${counted(impossible, 'puzzle')} cannot be solved. Give --impossible if that is meant.`,
    );
  }
  const { html, pages } = writeSheet(puzzles, { ...flags, say: sayInEnglish, locale: 'en-GB' });
  output.write(html);
  if (json) return printJson({ out, puzzles: puzzles.length, pages, seed, notes });
  const dealt = seed === undefined ? '' : `, dealt with --seed ${printable(JSON.stringify(seed))}`;
  await print(`Wrote ${counted(puzzles.length, 'puzzle')} on ${counted(pages, 'page')} to ${printable(out)}${dealt}.`);
  await print('Open it in a browser, and print at 100% on A4 or Letter.');
}

export function define(command: Command): void {
  command
    .description('Make a Pentominoes worksheet to print: puzzles, pieces to cut out, and answers on their own page.')
    .addArgument(filesArgument().argOptional().default([]))
    .requiredOption('--out <file>', 'the HTML file to write')
    .option('--preset <name>', 'deal puzzles on this board; tilebox new pentomino --list shows them')
    .addOption(setOption('a setting for the deals, such as grade=easy or date=2027-01-25; may repeat'))
    .option('--count <n>', `how many puzzles to deal (default: ${USUAL_COUNT})`, wholeNumber(1, MOST_PUZZLES))
    .option('--seed <text>', 'the same seed gives the same puzzles (default: a random one)')
    .option('--title <text>', 'the heading of the pages', shortTitle)
    .option('--per-page <n>', 'how many puzzles go on a page (default: as many as fit)', wholeNumber(1, 12))
    .option('--square <mm>', 'the side of a square, to match pieces that you have', millimetres)
    .option('--no-cut-outs', 'leave out the pieces to cut out')
    .option('--no-answers', 'leave out the answers')
    .option('--impossible', 'allow puzzles that have no solution')
    .addOption(timeOption('how long to look for each answer', 5))
    .addOption(jsonOption())
    .action(sheet);
  addExamples(command, {
    'Six puzzles with one answer each': 'tilebox sheet --preset 5x6 --count 6 --out class.html',
    'Your own boards': 'tilebox sheet cat.txt dog.txt --title "Class 4b" --out animals.html',
    'A week of the calendar': 'tilebox sheet --preset calendar --set date=2027-01-25 --count 7 --out week.html',
  });
}
