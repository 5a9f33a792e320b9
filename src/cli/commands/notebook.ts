import { type Command, Option } from 'commander';
import { runSearch } from '../../core/search.ts';
import { pentomino } from '../../games/pentomino/index.ts';
import { readSolutions, XML_LIMITS } from '../../games/pentomino/notebook/index.ts';
import { countSolutions } from '../../games/pentomino/solver/count.ts';
import { UsageError, warn } from '../common/failure.ts';
import { eachFile, readText } from '../common/files.ts';
import { addExamples } from '../common/help.ts';
import { readOnlyBoard } from '../common/input.ts';
import { filesArgument, jsonOption, oneOf } from '../common/options.ts';
import { print, printJson } from '../common/output.ts';
import { Collection, type Format } from './notebook/collection.ts';
import { Merger } from './notebook/merger.ts';
import { jsonOf, reportOf } from './notebook/report.ts';

interface Flags {
  readonly board?: string;
  readonly out?: string;
  readonly format?: Format;
  readonly json?: boolean;
}

/** Any board of the twelve pentominoes is counted in a small part of this. */
const COUNT_SLICES = 2000;

async function notebook(files: string[], { board, out, format, json }: Flags): Promise<void> {
  const named = board === undefined ? undefined : await readOnlyBoard(pentomino, board, { json });
  const merger = new Merger(named && { ...named.state, placed: [] });
  const collection = out === undefined ? undefined : new Collection(out, format, merger.board);
  await eachFile(files, async (file) =>
    merger.take(file, readSolutions(await readText(file, 2 * XML_LIMITS.text), merger.board)),
  );
  if (merger.files === 0) return;
  const total = runSearch((context) => countSolutions(merger.board, context), { slices: COUNT_SLICES });
  await (json ? printJson(jsonOf(merger, total)) : print(reportOf(merger, total)));
  if (!collection) return;
  if (merger.files < files.length) throw new UsageError(`${out} was not written, as not every file could be read.`);
  const written = collection.merge(merger);
  if (!json) await print(`\n${written}`);
  else if (process.stderr.isTTY) warn(written);
}

export function define(command: Command): void {
  command
    .description('Check and merge solutions of Pentominoes: which are new, repeated, mirrored or invalid.')
    .addArgument(filesArgument('grids of letters or XML of Henry’s Game'))
    .option('--board <file>', 'board text of the board that the grids fill (default: found from the grids)')
    .option('--out <file>', 'add the solutions to this collection, or begin it')
    .addOption(
      new Option(
        '--format <name>',
        'xml or grids (default: as the collection is; a new one is grids if any were read, unless it ends in .xml)',
      ).argParser(oneOf(['xml', 'grids'])),
    )
    .addOption(jsonOption())
    .action(notebook);
  addExamples(command, {
    'Find the duplicates in a collection': 'tilebox notebook solutions.xml',
    'Merge two collections': 'tilebox notebook mine.xml theirs.xml --out merged.xml',
    'Add today’s finds to a collection': 'tilebox notebook today.txt --out collection.txt',
    'Turn XML into grids of letters': 'tilebox notebook mine.xml --format grids --out mine.txt',
  });
}
