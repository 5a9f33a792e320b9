import { TileboxError, unlessRefused } from '../../core/errors.ts';
import { writeLevel } from '../../core/text/write.ts';
import { registry } from '../../games/registry.ts';
import { type FoundBoard, findReadings } from '../../import/boards.ts';
import { type Choice, chooseGame, tryGame } from '../../import/choose-game.ts';
import type { ImportNote } from '../../import/messages.ts';
import { gameOfText } from '../../import/named-game.ts';
import type { Likely } from '../../import/reading.ts';
import { allCards, cardOf, gameName } from '../contract/cards.ts';
import type { AppView } from '../contract/view.ts';
import { go, hrefOf } from '../router/route.ts';
import { toast } from '../ui/toast.tsx';
import { errorText, messagesReady, wordCode } from '../ui/venue.ts';
import { t } from './messages/index.ts';

/** What stands between a text and play. */
export interface Obstacle {
  /** Words why the text cannot be opened. */
  problem?(): string;
  /** The games to choose from. */
  readonly games?: readonly string[];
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

async function open(text: string, here?: string, chosen?: string): Promise<Obstacle | undefined> {
  await messagesReady();
  const named = chosen ?? cardOf(gameOfText(text) ?? '')?.id;
  if (named) return openIn(named, text);
  const trial = here === undefined ? undefined : tryGame(await registry[here].game(), text);
  if (trial && !trial.error) return openIn(trial.game.id, text);
  const choice = chooseGame(await Promise.all(allCards().map(({ id }) => registry[id].game())), text, trial);
  return choice.games.length === 1 && !choice.fault ? openIn(choice.games[0].id, text) : obstacleOf(choice, here);
}

/**
 * Opens a text in the game that was `chosen` or that it names, or else in the game that is `here`, or else in the only
 * one that can read it. Where that leaves a doubt or a fault, nothing changes, and the answer says what it is.
 */
export async function openText(text: string, here?: string, chosen?: string): Promise<Obstacle | undefined> {
  try {
    return await open(text, here, chosen);
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    return { problem: () => errorText(error) };
  }
}
