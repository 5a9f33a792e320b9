import { setImmediate as breathe } from 'node:timers/promises';
import type { Command } from 'commander';
import { type Game, writeBoard } from '../../core/game.ts';
import type { Picture } from '../../core/picture.ts';
import { runSearch } from '../../core/search.ts';
import { type PentominoState, pentomino } from '../../games/pentomino/index.ts';
import { picture } from '../../games/pentomino/picture.ts';
import { listSolutions } from '../../games/pentomino/solver/enumerate.ts';
import { explain } from '../../games/pentomino/solver/solve.ts';
import { unusedPieces } from '../../games/pentomino/state.ts';
import { drawBoardIn } from '../common/board.ts';
import { EXIT, exitWith, warn } from '../common/failure.ts';
import { addExamples } from '../common/help.ts';
import { type BoardInput, eachBoard } from '../common/input.ts';
import { interruptible } from '../common/interrupt.ts';
import { fileArgument, jsonOption, wholeNumber } from '../common/options.ts';
import { counted, print, style } from '../common/output.ts';

interface Flags {
  readonly distinct?: boolean;
  readonly limit?: number;
  readonly json?: boolean;
}

const AT_ONCE = 200;

/** The remarks are comments, so that the plain output is board text from end to end. */
function drawSolution(state: PentominoState, number: number): string {
  const unused = unusedPieces(state);
  const heading = `// Solution ${number}${unused.length > 0 ? `, without ${unused.join(' ')}` : ''}`;
  return `${style.bold(heading)}\n${drawBoardIn(picture as Picture, pentomino as unknown as Game, state)}\n`;
}

async function list({ file, label, state, fields }: BoardInput<PentominoState>, flags: Flags): Promise<void> {
  const { distinct = false, limit } = flags;
  const write = (solved: PentominoState, number: number): string =>
    flags.json
      ? JSON.stringify({ file, ...fields, board: writeBoard(pentomino, solved), unused: unusedPieces(solved) })
      : drawSolution(solved, number);
  let found = 0;
  const unprinted: string[] = [];
  const flush = async (): Promise<void> => (unprinted.length > 0 ? print(unprinted.splice(0).join('\n')) : undefined);
  const isStopped = await interruptible(async (signal) => {
    for (const placed of listSolutions(state, distinct)) {
      if (placed) unprinted.push(write({ ...state, placed }, ++found));
      if (found === limit) break;
      if (placed && unprinted.length < AT_ONCE) continue;
      await flush();
      await breathe();
      if (signal.aborted) return true;
    }
    await flush();
    return false;
  });
  const tally = counted(found, distinct ? 'distinct solution' : 'solution');
  if (isStopped) {
    warn(`${label}: Stopped after ${tally}.`);
    exitWith(EXIT.interrupted);
  } else if (found === 0) {
    warn(`${label}: No solution. ${runSearch((context) => explain(state, context))?.text ?? ''}`.trimEnd());
  } else if (!flags.json) await print(style.dim(`// ${tally}${found === limit ? ', as --limit asks' : ' in all'}.`));
}

export function define(command: Command): void {
  command
    .description('Print the solutions of a Pentominoes board as they are found. Ctrl-C stops the list.')
    .addArgument(fileArgument())
    .option('--distinct', 'print only one out of each family of turned and mirrored solutions')
    .option('--limit <n>', 'stop after this many for each board', wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .addOption(jsonOption())
    .action((file: string, flags: Flags) => eachBoard(pentomino, [file], flags, (input) => list(input, flags)));
  addExamples(command, {
    'Three solutions to look at': 'tilebox solutions board.txt --limit 3',
    'Every distinct one, for a script': 'tilebox solutions board.txt --distinct --json',
  });
}
