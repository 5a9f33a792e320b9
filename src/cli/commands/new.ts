import type { Command } from 'commander';
import { type Deal, type DealRequest, type Game, readBoard } from '../../core/game.ts';
import { COMMON_SETTINGS, type SettingType } from '../../core/settings.ts';
import { MOST_WORD_PAIRS } from '../../games/link/state.ts';
import { registry } from '../../games/registry.ts';
import { claimPicture, drawBoard, suffixOf } from '../common/board.ts';
import { UsageError } from '../common/failure.ts';
import { addExamples } from '../common/help.ts';
import { gameArgument, jsonOption, type Settings, setOption, wholeNumber } from '../common/options.ts';
import { print, printJson, style, table } from '../common/output.ts';
import type { WordFlags } from '../common/words.ts';

interface Flags extends WordFlags {
  readonly words?: string;
  readonly preset?: string;
  readonly set?: Settings;
  readonly seed?: string;
  readonly count: number;
  readonly solution?: boolean;
  readonly list?: boolean;
  readonly svg?: string;
  readonly json?: boolean;
}

async function listChoices(game: Game, json?: boolean): Promise<void> {
  const types = Object.entries<SettingType>({ ...game.dealSettings, ...game.format.settings, ...COMMON_SETTINGS });
  if (json) return printJson({ presets: game.presets, settings: types.map(([key]) => key) });
  const presets = Object.entries(game.presets).map(([name, settings]) => [
    name,
    Object.entries(settings)
      .flatMap(([key, value]) => [value ?? []].flat().map((one) => `${key}=${one}`))
      .join(' '),
  ]);
  const values = types.map(([key, { choices, range }]) => [key, choices?.join(', ') ?? range?.join(' to ') ?? '']);
  await print(`${table(['Preset', 'Settings'], presets)}\n\n${table(['Setting', 'Values'], values)}`);
}

/** What deals for one seed: one board, or as many as a list of words needs. */
async function dealerOf(game: Game, flags: Flags): Promise<(request: DealRequest) => Deal[]> {
  if (flags.words === undefined) {
    if (flags.pairs !== undefined || flags.heading !== undefined)
      throw new UsageError('--pairs and --heading need --words.');
    return (request) => [game.deal(request)];
  }
  if (game.id !== 'link') throw new UsageError('Only Link is played with words: use “new link --words”.');
  const { readWordDealer } = await import('../common/words.ts');
  return readWordDealer(flags.words, flags);
}

async function deal(id: string, flags: Flags): Promise<void> {
  const game = await registry[id].game();
  if (flags.list) return listChoices(game, flags.json);
  const firstSeed = flags.seed ?? flags.set?.seed?.[0] ?? String(Math.floor(Math.random() * 1e9));
  const dealBoards = await dealerOf(game, flags);
  let pictures: ReturnType<typeof claimPicture>[] | undefined;
  let printed = 0;
  for (let index = 0; index < flags.count; index++) {
    const seed = index === 0 ? firstSeed : `${firstSeed}-${index + 1}`;
    const deals = dealBoards({ preset: flags.preset, settings: flags.set, seed });
    // Only the first deal tells how many boards a list of words fills.
    const { svg } = flags;
    const length = flags.count * deals.length;
    pictures ??= svg ? Array.from({ length }, (_, place) => claimPicture(svg, game, suffixOf(place, length))) : [];
    for (const { board, solution } of deals) {
      const place = printed++;
      await pictures[place]?.(readBoard(game, board));
      if (flags.json) {
        await printJson({ board, solution, seed });
        continue;
      }
      if (place > 0) await print();
      // Without colour the output is board text as it was dealt, so that it can be saved or piped.
      await print(style.isSupported() ? await drawBoard(game, readBoard(game, board)) : board.trimEnd());
      if (process.stdout.isTTY) await print(style.dim(`// dealt with --seed ${JSON.stringify(seed)}`));
      if (flags.solution && solution) await print(style.dim(`// solution: ${solution.join(' ')}`));
    }
  }
}

export function define(command: Command): void {
  command
    .description('Deal a board. It can be won, where the game has that notion, unless you set winnable=no.')
    .addArgument(gameArgument())
    .option('--preset <name>', 'a named size and style; --list shows them')
    .addOption(setOption('a setting of board text, or one for dealing such as size or unique; may repeat'))
    .option('--seed <text>', 'the same seed gives the same deal (default: a random one)')
    .option('--count <n>', 'how many boards to deal', wholeNumber(1, 1_000_000), 1)
    .option('--words <file>', 'in Link, deal from a list of pairs, one a line; a long list gives several boards')
    .option('--pairs <n>', 'with --words, the most pairs on one board', wholeNumber(1, MOST_WORD_PAIRS))
    .option('--heading', 'with --words, leave out the first row, which names the columns')
    .option('--no-heading', 'with --words, read the first row as a pair, whatever it says')
    .option('--solution', 'print the winning moves too, as a comment')
    .option('--list', 'list the presets and settings instead of dealing')
    .option('--svg <file>', 'write a picture of the board; several are numbered')
    .addOption(jsonOption())
    .action(deal);
  addExamples(command, {
    'Deal a board into a file': 'tilebox new samegame > board.txt',
    'Choose the size and the rules': 'tilebox new link --set size=10x6 --set gravity=down --seed 7',
    'Ten boards with their solutions, for a script': 'tilebox new loops --count 10 --json',
    'Levels of ten pairs from a vocabulary list': 'tilebox new link --words animals.csv --pairs 10',
    'A picture of a puzzle': 'tilebox new pentomino --svg puzzle.svg',
  });
}
