import type { Command } from 'commander';
import { isClockMove } from '../../core/clock.ts';
import { writeBoard } from '../../core/game.ts';
import type { Measure } from '../../core/judge.ts';
import { replay } from '../../core/replay.ts';
import type { Review } from '../../core/review.ts';
import type { Goal } from '../../core/solver.ts';
import { registry } from '../../games/registry.ts';
import type { ReviewTask } from '../../host/tasks.ts';
import { drawBoard } from '../common/board.ts';
import { allOriented, goalOption, orientedReason } from '../common/coaching.ts';
import { addExamples } from '../common/help.ts';
import { readOnlyBoard } from '../common/input.ts';
import { runJob, whyUnknown } from '../common/jobs.ts';
import { givenMoves, movesArgument, movesOption } from '../common/moves.ts';
import { fileArgument, gameArgument, jsonOption, timeOption } from '../common/options.ts';
import { oriented } from '../common/origin.ts';
import { counted, factList, msSince, print, printJson, style } from '../common/output.ts';

interface Flags {
  readonly time: number;
  readonly goal?: Goal;
  readonly moves?: string;
  readonly json?: boolean;
}

function verdictOf({ verdict, lostAt, lastWin, openEnded }: Review, moves: readonly string[]): string {
  if (openEnded) return 'none: this game has no win to keep or lose.';
  if (verdict === 'kept')
    return `${style.green.bold('kept')}: the game ${lastWin?.moves.length ? 'can still be' : 'is'} won.`;
  if (verdict === 'hopeless') return `${style.red.bold('hopeless')}: it could not be won from the start.`;
  if (lostAt) return `${style.red.bold('lost')}: move ${lostAt}, ${moves[lostAt - 1]}, threw the win away.`;
  const known = lastWin ? ` It could still be won after ${counted(lastWin.after, 'move')}.` : '';
  return `${style.yellow.bold('unknown')}: ${whyUnknown()}${known}`;
}

/** A review with its rows as the user counts them. */
function orientedReview(review: Review, height: number): Review {
  const { better, lastWin, par, grades } = review;
  return {
    ...review,
    better: better && oriented(better, height),
    lastWin: lastWin && { ...lastWin, moves: allOriented(lastWin.moves, height) },
    par: par && { ...par, moves: allOriented(par.moves, height) },
    grades: grades.map((grade) => ({
      ...grade,
      move: oriented(grade.move, height),
      best: oriented(grade.best, height),
      line: grade.line && allOriented(grade.line, height),
      reason: grade.reason && orientedReason(grade.reason, height),
    })),
  };
}

const COSTS: Record<Measure, (cost: number) => string> = {
  win: () => 'the win',
  points: (cost) => counted(cost, 'point'),
  moves: (cost) => counted(cost, 'move'),
  chance: (cost) => `${Math.round(cost * 100)}% of the chance to win`,
  none: () => 'nothing',
};

/** A paragraph for each mistake. */
function mistakesOf({ grades, measure }: Review): string[] {
  return grades.flatMap(({ move, cost, exact, best, mistake, losesWin, choices, reason }, index) => {
    if (!mistake) return [];
    return factList({
      [`Move ${index + 1}`]: `${move} cost ${exact ? '' : 'about '}${COSTS[measure](cost)}; ${best} was better.`,
      Choices: choices && `${choices.kept} of the ${choices.all} moves kept the win.`,
      [losesWin ? 'After it' : 'Why']: reason && (measure === 'chance' ? `Of ${best}: ${reason.text}` : reason.text),
      Cells: reason?.cells.join(' ') || undefined,
      Then: reason?.line?.join(' '),
    });
  });
}

function tallyOf({ grades }: Review): string | undefined {
  const turns = grades.filter(({ move, mistake }) => mistake || !isClockMove(move));
  const pending = turns.filter((grade) => grade.pending).length;
  const unseen = pending > 0 ? ` ${pending} not graded: ${whyUnknown()}` : '';
  const mistakes = turns.filter((grade) => grade.mistake).length;
  return turns.length > 0 ? `${mistakes} in ${counted(turns.length, 'move')}.${unseen}` : undefined;
}

async function review(id: string, file: string, words: string[], flags: Flags): Promise<void> {
  const { game } = await registry[id].solver();
  const { state: start, label, fields } = await readOnlyBoard(game, file, flags);
  const moves = await givenMoves(game, start, words, flags.moves);
  const began = performance.now();
  const found = await runJob<ReviewTask>(
    { game: id, task: 'review', input: { board: writeBoard(game, start), moves, goal: flags.goal } },
    { label, ms: flags.time * 1000 },
  );
  const answer = orientedReview(found, start.height);
  if (flags.json) return printJson({ ...answer, ms: msSince(began), ...fields });
  const { lastWin, better, score, par, hasChance } = answer;
  // Where chance is to come, the verdict rests on what the player could not see.
  const shown = lastWin && !hasChance ? lastWin.after : moves.length;
  const facts = factList({
    Position: shown === 0 ? 'at the start' : `after move ${shown} of ${moves.length}`,
    ...((!hasChance || answer.openEnded) && {
      Verdict: verdictOf(answer, allOriented(moves, start.height)),
      Better: better ?? undefined,
      'Winning line': lastWin?.moves.join(' ') || undefined,
    }),
    'Your score': par ? score : undefined,
    "Solver's score": par?.score,
    Mistakes: tallyOf(answer),
  });
  const board = await drawBoard(game, replay(game, start, moves.slice(0, shown)));
  await print([board, facts, ...mistakesOf(answer)].join('\n\n'));
}

export function define(command: Command): void {
  command
    .description('Grade every move by what it cost, say why, and find the one that threw a win away.')
    .addArgument(gameArgument())
    .addArgument(fileArgument())
    .addArgument(movesArgument())
    .addOption(movesOption())
    .addOption(goalOption())
    .addOption(timeOption('the longest to search', 8))
    .addOption(jsonOption())
    .action(review);
  addExamples(command, {
    'Review two moves on a row of five balls': 'echo 11221 | tilebox review samegame - 0,0 0,0',
    'Review a long game, with more time': 'tilebox review link deal.txt --moves game.txt --time 30',
  });
}
