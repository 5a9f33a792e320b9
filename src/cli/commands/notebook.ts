import { type Command, Option } from 'commander';
import { runSearch } from '../../core/search.ts';
import { pentomino } from '../../games/pentomino/index.ts';
import { notebookId } from '../../games/pentomino/notebook/identity.ts';
import { henrysBoard, writeGrids, writeHenryXml, XML_LIMITS } from '../../games/pentomino/notebook/index.ts';
import { Patterns } from '../../games/pentomino/pattern.ts';
import { countSolutions } from '../../games/pentomino/solver/count.ts';
import { rereadMark } from '../common/encoding.ts';
import { printable, UsageError, warn } from '../common/failure.ts';
import { checkOutput, eachFile, isSameFile, readText, writeAtomically } from '../common/files.ts';
import { addExamples } from '../common/help.ts';
import { readOnlyBoard } from '../common/input.ts';
import { filesArgument, jsonOption, oneOf } from '../common/options.ts';
import { counted, print, printJson } from '../common/output.ts';
import { Merger } from './notebook/merger.ts';
import { jsonOf, reportOf } from './notebook/report.ts';

interface Flags {
  readonly board?: string;
  readonly out?: string;
  readonly format?: 'xml' | 'grids';
  readonly json?: boolean;
}

/** Any board of the twelve pentominoes is counted in a small part of this. */
const COUNT_SLICES = 2000;

function xmlOf({ board, notebook }: Merger, out: string): string {
  if (notebookId(board) !== notebookId(henrysBoard))
    throw new UsageError(`${out} was not written, as XML holds only Henry’s board. Give --format grids.`);
  const [own, upright] = [new Patterns(board), new Patterns(henrysBoard)];
  return writeHenryXml(notebook.solutions.map((solution) => upright.read(own.write(solution))));
}

function gridsOf({ board, captioned }: Merger, out: string): string {
  const [text, ...rest] = writeGrids(board, captioned);
  if (rest.length > 0) throw new UsageError(`${out} was not written, as it would be too large to read back.`);
  return text;
}

/** Writes the merged notebook, and says what was written. */
async function writeOut(merger: Merger, out: string, format: Flags['format'], given: number): Promise<string> {
  if (merger.files < given) throw new UsageError(`${out} was not written, as not every file could be read.`);
  const flawed = new Set(merger.invalid.map(({ file }) => file));
  if ([...flawed].some((file) => isSameFile(file, out))) {
    throw new UsageError(
      `${out} was not replaced, as its invalid entries would be lost. Mend them, or name another file.`,
    );
  }
  const isXml = format ? format === 'xml' : !merger.hasGrids || /\.xml$/i.test(out);
  // XML in the place of grids would lose their numbers and notes.
  const mayReplaceInput = !isXml || !merger.hasGrids;
  await writeAtomically(out, isXml ? xmlOf(merger, out) : rereadMark() + gridsOf(merger, out), { mayReplaceInput });
  const written = `Wrote ${counted(merger.notebook.solutions.length, 'solution')} to ${printable(out)}.`;
  return isXml ? `${written} XML leaves out numbers, notes and dates.` : written;
}

async function notebook(files: string[], { board, out, format, json }: Flags): Promise<void> {
  const named = board === undefined ? undefined : await readOnlyBoard(pentomino, board, { json });
  checkOutput(out);
  const merger = new Merger(named && { ...named.state, placed: [] });
  await eachFile(files, async (file) => merger.take(file, await readText(file, 2 * XML_LIMITS.text)));
  if (merger.files === 0) return;
  const total = runSearch((context) => countSolutions(merger.board, context), { slices: COUNT_SLICES });
  await (json ? printJson(jsonOf(merger, total)) : print(reportOf(merger, total)));
  if (out === undefined) return;
  const written = await writeOut(merger, out, format, files.length);
  if (!json) await print(`\n${written}`);
  else if (process.stderr.isTTY) warn(written);
}

export function define(command: Command): void {
  command
    .description('Check and merge solutions of Pentominoes: which are new, repeated, mirrored or invalid.')
    .addArgument(filesArgument('grids of letters or XML of Henry’s Game'))
    .option('--board <file>', 'board text of the board that the grids fill (default: found from the grids)')
    .option('--out <file>', 'write the merged collection')
    .addOption(
      new Option(
        '--format <name>',
        'xml or grids (default: grids if any were read, unless --out ends in .xml)',
      ).argParser(oneOf(['xml', 'grids'])),
    )
    .addOption(jsonOption())
    .action(notebook);
  addExamples(command, {
    'Find the duplicates in a collection': 'tilebox notebook solutions.xml',
    'Merge two collections': 'tilebox notebook mine.xml theirs.xml --out merged.xml',
    'Turn XML into grids of letters': 'tilebox notebook mine.xml --format grids --out mine.txt',
  });
}
