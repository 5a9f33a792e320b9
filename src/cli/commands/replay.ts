import type { Command } from 'commander';
import { writeBoard } from '../../core/game.ts';
import { replay } from '../../core/replay.ts';
import { registry } from '../../games/registry.ts';
import { claimPicture, drawBoard } from '../common/board.ts';
import { addExamples } from '../common/help.ts';
import { readOnlyBoard } from '../common/input.ts';
import { givenMoves, movesArgument, movesOption } from '../common/moves.ts';
import { fileArgument, gameArgument, jsonOption } from '../common/options.ts';
import { oriented } from '../common/origin.ts';
import { factList, grouped, print, printJson, style } from '../common/output.ts';

interface Flags {
  readonly moves?: string;
  readonly svg?: string;
  readonly json?: boolean;
}

const MOVES_SHOWN = 12;

/** `closedShapes` becomes “Closed shapes”. */
const labelOf = (key: string): string =>
  key[0].toUpperCase() + key.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function wordingOf(fact: unknown): string {
  if (Array.isArray(fact)) return fact.map(wordingOf).join(', ') || 'none';
  if (typeof fact !== 'object' || fact === null) return String(fact);
  return Object.entries(fact)
    .map(([key, value]) => `${key} ${wordingOf(value)}`)
    .join(' ');
}

function sampleOf(moves: readonly string[]): string {
  if (moves.length === 0) return 'none';
  return `${grouped(moves.length)}: ${moves.slice(0, MOVES_SHOWN).join(' ')}${moves.length > MOVES_SHOWN ? ' …' : ''}`;
}

async function playMoves(id: string, file: string, words: string[], flags: Flags): Promise<void> {
  const game = await registry[id].game();
  const savePicture = flags.svg ? claimPicture(flags.svg, game) : undefined;
  const input = await readOnlyBoard(game, file, flags);
  const state = replay(game, input.state, await givenMoves(game, input.state, words, flags.moves));
  await savePicture?.(state);
  const { score } = state;
  const status = game.status(state);
  const legalMoves = game.legalMoves(state).map((move) => oriented(move, state.height));
  const facts = game.facts?.(state) ?? {};
  if (flags.json)
    return printJson({ ...facts, status, score, board: writeBoard(game, state), legalMoves, ...input.fields });
  // The board's own lines show its words.
  const { labels: _, ...otherFacts } = facts;
  const summary = factList({
    Status: status === 'won' ? style.green.bold(status) : status,
    Score: score,
    ...Object.fromEntries(Object.entries(otherFacts).map(([key, fact]) => [labelOf(key), wordingOf(fact)])),
    'Legal moves': sampleOf(legalMoves),
  });
  await print(`${await drawBoard(game, state)}\n\n${summary}`);
}

export function define(command: Command): void {
  command
    .description('Play moves on a board, and show the position, its score and the moves that are legal in it.')
    .addArgument(gameArgument())
    .addArgument(fileArgument())
    .addArgument(movesArgument())
    .addOption(movesOption())
    .option('--svg <file>', 'write a picture of the position')
    .addOption(jsonOption())
    .action(playMoves);
  addExamples(command, {
    'Check a board and list its moves': 'tilebox replay samegame board.txt',
    'Play three shifts': 'tilebox replay loops puzzle.txt R2 U1 L0',
    'Check what the solver found': 'tilebox solve link deal.txt --json | tilebox replay link deal.txt --moves -',
  });
}
