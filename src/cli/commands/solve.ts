import { randomUUID } from 'node:crypto';
import type { Command } from 'commander';
import { type Game, readBoard, writeBoard } from '../../core/game.ts';
import { compareSolutions } from '../../core/known-lines.ts';
import type { CommonState, Level } from '../../core/level.ts';
import type { Goal, Solution } from '../../core/solver.ts';
import type { PentominoSolution } from '../../games/pentomino/solver/index.ts';
import { registry } from '../../games/registry.ts';
import type { CheckedSolution, SolveTask } from '../../host/tasks.ts';
import { HEAD_START_MS, workAhead } from '../common/ahead.ts';
import { claimPicture, drawBoard } from '../common/board.ts';
import { goalOption } from '../common/coaching.ts';
import { reportFailure, warn } from '../common/failure.ts';
import { addExamples } from '../common/help.ts';
import { type BoardInput, eachBoard } from '../common/input.ts';
import { inTurn } from '../common/interrupt.ts';
import { runJob, whyUnknown } from '../common/jobs.ts';
import { type BoardLines, KeptLines } from '../common/kept-lines.ts';
import { filesArgument, gameArgument, jsonOption, threadsOption, timeOption } from '../common/options.ts';
import { oriented } from '../common/origin.ts';
import { counted, duration, factList, grouped, msSince, print, printJson, style, table } from '../common/output.ts';

interface Flags {
  readonly time: number;
  readonly threads: number;
  readonly goal?: Goal;
  readonly seed?: string;
  readonly keep?: string;
  readonly svg?: string;
  readonly json?: boolean;
}

/** In a batch, each board that only needs a win first gets one thread for a tenth of its time, and at most this long. */
const MOST_GLANCE_SECONDS = 0.2;

type Answer = CheckedSolution & Pick<PentominoSolution, 'unused'> & { readonly label: string; readonly ms: number };

function verdictOf({ result, moves, optimal, reason }: Answer): string {
  const inMoves = counted(moves.length, 'move');
  switch (result) {
    case 'solved':
      return `${style.green.bold('solved')} in ${inMoves}${optimal ? ', proved optimal' : ''}`;
    case 'best':
      return `${style.green.bold('best')} score ${optimal ? 'possible, proved' : 'found'}, in ${inMoves}`;
    case 'next':
      return `${style.green.bold('next')}: play ${moves[0]}. ${reason?.text} What falls in then cannot be known.`;
    case 'unsolvable':
      return `${style.red.bold('unsolvable')}: ${reason?.text ?? 'it is proved that no line wins.'}`;
    case 'unknown':
      return `${style.yellow.bold('unknown')}: ${whyUnknown()}`;
  }
}

/** The position after the moves, unless they leave nothing to look at. */
function positionToShow(game: Game, start: CommonState, { board }: Answer): CommonState {
  const end = readBoard(game, board);
  return game.snapshot(end).cells.every((cell) => cell === game.format.empty) ? start : end;
}

async function printAnswer(game: Game, start: CommonState, answer: Answer): Promise<void> {
  const { label, moves, score, ms } = answer;
  const facts = factList({
    File: label,
    Result: verdictOf(answer),
    Score: moves.length > 0 && score !== 0 ? score : undefined,
    Time: duration(ms),
    Unused: answer.unused?.join(' ') || undefined,
    Moves: moves.join(' ') || undefined,
  });
  await print(`${await drawBoard(game, positionToShow(game, start, answer))}\n\n${facts}`);
}

function summaryOf(answers: readonly Answer[]): string {
  const total = (part: (answer: Answer) => number): number => answers.reduce((sum, each) => sum + part(each), 0);
  return table(
    ['File', 'Result', 'Moves', 'Score', 'Time'],
    [
      ...answers.map(({ label, result, moves, score, ms }) => [label, result, moves.length, score, duration(ms)]),
      ['Total', '', total(({ moves }) => moves.length), total(({ score }) => score), duration(total(({ ms }) => ms))],
    ],
  );
}

/** A board with no seed and no cell left to draw was copied from somewhere, and its refills will not be ours. */
const isFromElsewhere = ({ settings, cells }: Level): boolean =>
  !settings.some(({ key }) => key === 'seed') && !cells.some((cell) => cell.includes('?'));

async function solveOne(game: Game, input: BoardInput, flags: Flags, lines?: BoardLines): Promise<Answer> {
  const { state, level, label } = input;
  // A search that is taken up again must not repeat the last one's choices.
  const { time, threads, goal, seed = lines && randomUUID() } = flags;
  const blind = isFromElsewhere(level);
  const keep = ({ result, moves }: Solution, others: Solution['others'] = []): void => {
    // A single move that leads nobody knows where is no line.
    if (result === 'next') return;
    try {
      lines?.save([moves, ...others]);
    } catch (error) {
      // The search goes on, so that its answer is at least printed.
      lines = undefined;
      reportFailure(error, label);
    }
  };
  let best: Solution | undefined;
  const describe = (found: Solution): string | undefined => {
    if (!best || compareSolutions(found, best) > 0) {
      best = found;
      keep(best);
    }
    if (best.result === 'solved') return `solved in ${counted(best.moves.length, 'move')}`;
    return best.result === 'best' ? `best ${grouped(best.score)}` : undefined;
  };
  const began = performance.now();
  const { others, ...solution } = await runJob<SolveTask>(
    { game: game.id, task: 'solve', input: { board: writeBoard(game, state), goal, blind, known: lines?.known } },
    { label, ms: time * 1000, threads, headStart: HEAD_START_MS, seed, describe },
  );
  const ms = msSince(began);
  keep(solution, others);
  return { label, ...solution, moves: solution.moves.map((move) => oriented(move, state.height)), ms };
}

/** Searches a board that a glance has not settled, in the time that is left. */
async function finish(
  game: Game,
  input: BoardInput,
  flags: Flags,
  glance?: Answer,
  lines?: BoardLines,
): Promise<Answer> {
  if (glance?.result === 'solved' || glance?.result === 'unsolvable') return glance;
  const spent = glance?.ms ?? 0;
  const began = performance.now() - spent;
  // A glance may have had to wait for its thread to start.
  const time = Math.max(flags.time - spent / 1000, flags.time / 2);
  return { ...(await solveOne(game, input, { ...flags, time }, lines)), ms: msSince(began) };
}

async function solve(id: string, files: string[], flags: Flags): Promise<void> {
  // The solver is loaded first, so that the first board's time is spent on that board.
  const solver = await registry[id].solver();
  const { game } = solver;
  const answers: Answer[] = [];
  const inputs: BoardInput[] = [];
  await eachBoard(game, files, flags, (input) => void inputs.push(input));
  const pictures = inputs.map(({ suffix }) => (flags.svg ? claimPicture(flags.svg, game, suffix) : undefined));
  const states = inputs.map(({ state }) => state);
  const kept = flags.keep !== undefined && states.length > 0 ? new KeptLines(flags.keep, game, states) : undefined;
  if (kept?.strangers)
    warn(`${flags.keep}: ${counted(kept.strangers, 'line')} cannot be played here, and will stay unused.`);
  const mayGlance = !kept && !solver.shortens && flags.threads > 1 && inputs.length > flags.threads;
  const glance = { ...flags, threads: 1, time: Math.min(flags.time / 10, MOST_GLANCE_SECONDS) };
  const glanceAt = workAhead(inputs, flags.threads, async (input) =>
    mayGlance && (flags.goal ?? solver.defaultGoal(input.state)) === 'clear'
      ? solveOne(game, input, glance)
      : undefined,
  );
  await inTurn(
    inputs,
    'boards',
    ({ label }) => label,
    async (input, index) => {
      const { file, state, fields } = input;
      const answer = await finish(game, input, flags, await glanceAt(index), kept?.of(state));
      if (flags.json) await printJson({ file, ...answer, label: undefined, ...fields });
      else {
        if (answers.push(answer) > 1) await print();
        await printAnswer(game, state, answer);
      }
      await pictures[index]?.(positionToShow(game, state, answer));
    },
  );
  if (answers.length > 1) await print(`\n${summaryOf(answers)}`);
}

export function define(command: Command): void {
  command
    .description('Find a win or the best score, or prove that there is no win. Ctrl-C prints the best so far.')
    .addArgument(gameArgument())
    .addArgument(filesArgument())
    .addOption(timeOption('the longest to search each board', 3))
    .addOption(threadsOption())
    .addOption(goalOption())
    .option('--seed <text>', 'vary the chance of the search')
    .option('--keep <file>', 'start from the lines in this file, and add better ones to it')
    .option('--svg <file>', 'write a picture of the result, or of the start if it is cleared; several are numbered')
    .addOption(jsonOption())
    .action(solve);
  addExamples(command, {
    'The best score in a minute': 'tilebox solve samegame board.txt --time 60',
    'A search that can be taken up again': 'tilebox solve samegame board.txt --time 600 --keep lines.json',
    'Any way to clear the board': 'tilebox solve samegame board.txt --goal clear',
    'A Netslide game ID': 'echo 3x3:2v8hebd12vcv2 | tilebox solve loops -',
    'A picture of a filled board': 'tilebox new pentomino | tilebox solve pentomino - --svg solution.svg',
  });
}
