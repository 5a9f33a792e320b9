import { TileboxError, unlessRefused } from '../../core/errors.ts';
import { writeLevel } from '../../core/text/write.ts';
import { registry } from '../../games/registry.ts';
import { type FoundBoard, findReadings } from '../../import/boards.ts';
import { type Choice, chooseGame, tryGame } from '../../import/choose-game.ts';
import type { ImportNote } from '../../import/messages.ts';
import { gameOfText } from '../../import/named-game.ts';
import type { Likely } from '../../import/reading.ts';
import { readWordList } from '../../import/words/list.ts';
import { allCards, cardOf, gameName } from '../contract/cards.ts';
import type { AppView } from '../contract/view.ts';
import { go, hrefOf } from '../router/route.ts';
import { toast } from '../ui/toast.tsx';
import { errorText, messagesReady, wordCode } from '../ui/venue.ts';
import { routeIn } from '../widgets/copy-link.ts';
import { t } from './messages/index.ts';

/** A text to open, and the name of its file. */
export interface Given {
  readonly text: string;
  readonly name?: string;
}

/** What stands between a text and play. */
export interface Obstacle {
  /** Words why the text cannot be opened. */
  problem?(): string;
  /** The games to choose from. */
  readonly games?: readonly string[];
  /** Whether it may be a list of words, to make a game of. */
  readonly isWordList?: boolean;
  /** The boards to choose from, each with its likely readings. */
  readonly several?: { readonly view: AppView; readonly boards: readonly (() => Likely[])[] };
}

/** What the importer assumed about one board, in the current language. */
export const notesText = (notes: readonly ImportNote[]): string =>
  notes
    .flatMap(({ code, params, text }) => (code === 'import.several' ? [] : (wordCode(code, params) ?? text)))
    .join(' ');

/** Opens a board, and says what was assumed in reading it. */
export function playBoard({ game }: AppView, { level, notes }: FoundBoard): void {
  go(hrefOf(game.id, { board: writeLevel(game.format, level) }));
  const assumed = notesText(notes);
  if (assumed) toast(assumed);
}

async function openIn(id: string, text: string): Promise<Obstacle | undefined> {
  const view = await cardOf(id)?.load();
  await messagesReady();
  if (!view) return undefined;
  const boards = findReadings(view.game, text);
  const readings = boards.length === 1 ? boards[0]() : [];
  if (readings.length !== 1) return { several: { view, boards } };
  playBoard(view, readings[0]);
  return undefined;
}

export async function holdsSeveral(id: string, text: string): Promise<boolean> {
  const game = await registry[id].game();
  return (unlessRefused(() => findReadings(game, text))?.length ?? 0) > 1;
}

async function obstacleOf({ games, fault }: Choice, here?: string): Promise<Obstacle> {
  const ids = games.map(({ id }) => id);
  if (!fault) return ids.length > 0 ? { games: ids } : { problem: () => t('unreadable') };
  const { game, error } = fault;
  // A game's view brings the words for its errors.
  await cardOf(game?.id ?? '')?.load();
  await messagesReady();
  const isElsewhere = game !== undefined && game.id !== here;
  return {
    games: ids,
    problem: () =>
      isElsewhere ? t('unreadable-as', { game: gameName(game.id), reason: errorText(error) }) : errorText(error),
  };
}

/** Whether a text is pairs of words. The marks of a board with two columns would repeat. */
function isWordList(text: string): boolean {
  const { words = [], notes = [] } = unlessRefused(() => readWordList(text)) ?? {};
  const isWordy = words.filter((pair) => /\p{L}{3}|\p{sc=Han}|\d\s*[-+×*÷]\s*\d/u.test(pair.join('\n'))).length;
  const repeats = notes.some(({ code, params }) => code === 'words.repeats' && Number(params.count) > words.length / 4);
  return isWordy > Math.max(1, words.length / 2) && new Set(words.flat()).size > 1.4 * words.length && !repeats;
}

const namesSeveralGames = (text: string): boolean =>
  new Set(
    text
      .toLowerCase()
      .match(/^game: *\w+/gm)
      ?.map((line) => line.replaceAll(' ', '')),
  ).size > 1;

export const openAsPack = async ({ text, name }: Given, game?: string): Promise<undefined> =>
  void (await (await import('../packs/receive.ts')).openBoardsAsPack(text, name, game));

async function open(given: Given, here?: string, chosen?: string): Promise<Obstacle | undefined> {
  const { text } = given;
  await messagesReady();
  const linked = gameOfText(text) === undefined || !text.includes('\n') ? routeIn(text) : undefined;
  if (linked) return void go(linked);
  if (namesSeveralGames(text)) return openAsPack(given);
  const named = chosen ?? cardOf(gameOfText(text) ?? '')?.id;
  if (named) return openIn(named, text);
  const trial = here === undefined ? undefined : tryGame(await registry[here].game(), text);
  const isList = isWordList(text);
  if (trial && !trial.error && !isList) return openIn(trial.game.id, text);
  const choice = chooseGame(await Promise.all(allCards().map(({ id }) => registry[id].game())), text, trial);
  if (isList) return { isWordList: true, games: choice.games.map(({ id }) => id) };
  return choice.games.length === 1 && !choice.fault ? openIn(choice.games[0].id, text) : obstacleOf(choice, here);
}

/**
 * Opens a text in the game that was `chosen` or that it names, or else in the game that is `here`, or else in the only
 * one that can read it. Where that leaves a doubt or a fault, nothing changes, and the answer says what it is.
 */
export async function openText(given: Given, here?: string, chosen?: string): Promise<Obstacle | undefined> {
  try {
    return await open(given, here, chosen);
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    return { problem: () => errorText(error) };
  }
}
