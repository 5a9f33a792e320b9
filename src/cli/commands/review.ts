import type { Command } from 'commander';
import { writeBoard } from '../../core/game.ts';
import { replay } from '../../core/replay.ts';
import type { Review } from '../../core/review.ts';
import { registry } from '../../games/registry.ts';
import type { ReviewTask } from '../../host/tasks.ts';
import { drawBoard } from '../common/board.ts';
import { addExamples } from '../common/help.ts';
import { readOnlyBoard } from '../common/input.ts';
import { runJob, whyUnknown } from '../common/jobs.ts';
import { givenMoves, movesArgument, movesOption } from '../common/moves.ts';
import { fileArgument, gameArgument, jsonOption, timeOption } from '../common/options.ts';
import { counted, factList, msSince, print, printJson, style } from '../common/output.ts';

interface Flags {
  readonly time: number;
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

async function review(id: string, file: string, words: string[], flags: Flags): Promise<void> {
  const { game } = await registry[id].solver();
  const { state: start, label, fields } = await readOnlyBoard(game, file, flags);
  const moves = await givenMoves(game, start, words, flags.moves);
  const began = performance.now();
  const answer = await runJob<ReviewTask>(
    { game: id, task: 'review', input: { board: writeBoard(game, start), moves } },
    { label, ms: flags.time * 1000 },
  );
  if (flags.json) return printJson({ ...answer, ms: msSince(began), ...fields });
  const { lastWin, better, score, par } = answer;
  const shown = lastWin?.after ?? moves.length;
  const facts = factList({
    Position: shown === 0 ? 'at the start' : `after move ${shown} of ${moves.length}`,
    Verdict: verdictOf(answer, moves),
    Better: better ?? undefined,
    'Winning line': lastWin?.moves.join(' ') || undefined,
    'Your score': par ? score : undefined,
    "Solver's score": par?.score,
  });
  await print(`${await drawBoard(game, replay(game, start, moves.slice(0, shown)))}\n\n${facts}`);
}

export function define(command: Command): void {
  command
    .description('Find the move that threw a win away, and a move that would have kept it.')
    .addArgument(gameArgument())
    .addArgument(fileArgument())
    .addArgument(movesArgument())
    .addOption(movesOption())
    .addOption(timeOption('the longest to search', 5))
    .addOption(jsonOption())
    .action(review);
  addExamples(command, {
    'Review two moves on a row of five balls': 'echo 11221 | tilebox review samegame - 0,0 0,0',
    'Review a long game, with more time': 'tilebox review link deal.txt --moves game.txt --time 30',
  });
}
