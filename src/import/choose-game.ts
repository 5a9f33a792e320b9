import { outcomeOf, TileboxError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { readSetting, splitLines } from '../core/text/lines.ts';
import { wordsOf } from '../core/text/title.ts';
import { findReadings } from './boards.ts';
import { isCell } from './reading.ts';

/** How a text fares in one game. */
export interface Trial {
  readonly game: Game;
  /** Why none of its first boards can be read. */
  readonly error?: TileboxError;
  /** Whether they all can, and are in the game's own spelling. */
  readonly isPlain: boolean;
}

/** The games that could open a text and, if it is unreadable or may have a slip in it, the most telling error. */
export interface Choice {
  readonly games: readonly Game[];
  readonly fault?: { readonly game?: Game; readonly error: TileboxError };
}

const BOARDS_TRIED = 10;
const LINES_WEIGHED = 100;
/** A text with this share of a game's own cells was most likely meant for that game. */
const MOSTLY = 2 / 3;

/** Notes that say nothing of the marks. */
const ABOUT_LAYOUT = /^import\.(several|shared-settings|joined|empty-row|size-row|json-rows|settled|shuffled)$/;

export function tryGame(game: Game, text: string): Trial {
  const boards = outcomeOf(() => findReadings(game, text));
  const outcomes = boards instanceof TileboxError ? [boards] : boards.slice(0, BOARDS_TRIED).map(outcomeOf);
  const errors = outcomes.filter((one) => one instanceof TileboxError);
  const isPlain = outcomes.every(
    (one) => !(one instanceof TileboxError) && one[0].notes.every(({ code }) => ABOUT_LAYOUT.test(code)),
  );
  return { game, error: errors.length === outcomes.length ? errors[0] : undefined, isPlain };
}

/** The share of a text's marks that are cells of a game. */
function likeness(game: Game, text: string): number {
  const lines = splitLines(text.slice(0, 20_000)).lines.filter((line) => !readSetting(line));
  const marks = lines.slice(0, LINES_WEIGHED).flatMap((line) => {
    const words = wordsOf(line);
    return !game.format.spaced && words.length === 1 ? [...words[0]] : words;
  });
  return marks.filter((mark) => isCell({ game, settings: [] }, mark)).length / (marks.length || 1);
}

/**
 * Finds the games for a text that names none. `refusal` is its trial in the game on whose page it was given, which
 * keeps its say if the text looks like that game's, so that a typo does not open another game.
 */
export function chooseGame(all: readonly Game[], text: string, refusal?: Trial): Choice {
  const trials = all.map((game) => (game.id === refusal?.game.id ? refusal : tryGame(game, text)));
  const readers = trials.filter(({ error }) => !error);
  const plain = readers.filter(({ isPlain }) => isPlain);
  const games = (plain.length > 0 ? plain : readers).map(({ game }) => game);
  const isMeant = ({ game, error }: Trial): boolean =>
    likeness(game, text) >= MOSTLY ||
    !/^(text\.(bad-cell|wrong-game)|setting\.unknown|import\.no-shape)$/.test(error?.code ?? '');
  const isSlip = refusal && (games.length === 0 || likeness(refusal.game, text) >= MOSTLY) && isMeant(refusal);
  if (refusal?.error && isSlip) return { games, fault: { game: refusal.game, error: refusal.error } };
  if (games.length > 0) return { games };

  const [nearest] = trials
    .map((trial) => ({ trial, likeness: likeness(trial.game, text) }))
    .sort((a, b) => b.likeness - a.likeness);
  const isShared = trials.every(({ error }) => error?.message === trials[0].error?.message);
  const { game, error } = nearest.likeness >= MOSTLY ? nearest.trial : (refusal ?? nearest.trial);
  const isTelling = isShared || refusal !== undefined || nearest.likeness >= MOSTLY;
  return { games, fault: error && isTelling ? { game: isShared ? undefined : game, error } : undefined };
}
