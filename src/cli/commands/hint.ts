import type { Command } from 'commander';
import { writeBoard } from '../../core/game.ts';
import { replay } from '../../core/replay.ts';
import type { Goal } from '../../core/solver.ts';
import { registry } from '../../games/registry.ts';
import type { HintTask } from '../../host/tasks.ts';
import { drawBoard } from '../common/board.ts';
import { allOriented, goalOption, orientedReason } from '../common/coaching.ts';
import { addExamples } from '../common/help.ts';
import { readOnlyBoard } from '../common/input.ts';
import { runJob } from '../common/jobs.ts';
import { givenMoves, movesArgument, movesOption } from '../common/moves.ts';
import { fileArgument, gameArgument, jsonOption, timeOption, wholeNumber } from '../common/options.ts';
import { oriented } from '../common/origin.ts';
import { factList, msSince, print, printJson, style } from '../common/output.ts';

interface Flags {
  readonly time: number;
  readonly steps: number;
  readonly goal?: Goal;
  readonly moves?: string;
  readonly json?: boolean;
}

const OUTLOOKS = {
  winning: `${style.green.bold('winning')}: there is a line that wins.`,
  guess: `${style.yellow.bold('guess')}: this is the best that was found.`,
  lost: `${style.red.bold('lost')}: it is proved that no line wins.`,
};

async function hint(id: string, file: string, words: string[], flags: Flags): Promise<void> {
  const { game } = await registry[id].solver();
  const { state: start, label, fields } = await readOnlyBoard(game, file, flags);
  const moves = await givenMoves(game, start, words, flags.moves);
  const state = replay(game, start, moves);
  const { height } = state;
  const began = performance.now();
  const played = { board: writeBoard(game, start), moves };
  const found = await runJob<HintTask>(
    { game: id, task: 'explain', input: { board: writeBoard(game, state), goal: flags.goal, played } },
    { label, ms: flags.time * 1000 },
  );
  const { kind } = found;
  const line = allOriented(found.moves, height);
  const look = allOriented(found.look ?? [], height);
  const reason = found.reason && orientedReason(found.reason, height);
  const culprit = found.culprit && {
    number: found.culprit.number,
    move: oriented(found.culprit.move, height),
    line: allOriented(found.culprit.line, height),
  };
  const move = line[0] ?? null;
  if (flags.json) return printJson({ kind, move, reason, look, line, culprit, ms: msSince(began), ...fields });
  const steps = [
    {
      Outlook: OUTLOOKS[kind],
      Culprit: culprit && `move ${culprit.number}, ${culprit.move}`,
      'Look at': look.join(' ') || undefined,
    },
    { Why: reason?.text, Cells: reason?.cells.join(' ') || undefined, Then: reason?.line?.join(' ') },
    { Move: move ?? undefined, Instead: culprit?.line[0] },
  ];
  await print(`${await drawBoard(game, state)}\n\n${factList(Object.assign({}, ...steps.slice(0, flags.steps)))}`);
}

export function define(command: Command): void {
  command
    .description('Say where to look, why, and the move. At a dead end, say why it is one and which move led there.')
    .addArgument(gameArgument())
    .addArgument(fileArgument())
    .addArgument(movesArgument())
    .addOption(movesOption())
    .option('--steps <n>', '1 says only where to look, 2 also why, and 3 the move', wholeNumber(1, 3), 3)
    .addOption(goalOption())
    .addOption(timeOption('the longest to search', 2))
    .addOption(jsonOption())
    .action(hint);
  addExamples(command, {
    'Why a row of five marbles can no longer be cleared': 'echo 11221 | tilebox hint samegame - 0,0 --goal clear',
    'Only where to look': 'tilebox new pentomino | tilebox hint pentomino - --steps 1',
  });
}
