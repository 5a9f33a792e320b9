import { commonState, type Level, levelOf } from '../../core/level.ts';
import {
  choiceSetting,
  integerSetting,
  secondsSetting,
  settingValue,
  settingValues,
  yesNoSetting,
} from '../../core/settings.ts';
import type { TextFormat } from '../../core/text/format.ts';
import { linkError } from './errors.ts';
import { settledCells } from './gravity.ts';
import { unpairedCell, wordOf } from './matching.ts';
import {
  type Board,
  EMPTY,
  GRAVITIES,
  type LinkState,
  MOST_KINDS,
  MOST_WORD_PAIRS,
  STONE,
  tileCells,
} from './state.ts';
import { pairSetting, writeWordPair } from './words/pair.ts';

export const MOST_STREAK = 9999;

const SETTINGS = {
  gravity: choiceSetting(GRAVITIES),
  margin: yesNoSetting,
  shuffles: integerSetting(0, 999),
  time: secondsSetting,
  quick: secondsSetting,
  streak: integerSetting(0, MOST_STREAK),
  idle: secondsSetting,
  pair: pairSetting,
};

/** Settings that mean nothing without another. */
const NEEDS: Readonly<Record<string, string>> = { quick: 'time', streak: 'quick', idle: 'streak' };

/** The value of a cell of board text, or `undefined` if the text is none. */
export function readKind(text: string): number | undefined {
  if (text === '#') return STONE;
  if (text === '.') return EMPTY;
  return /^\d\d?$/.test(text) ? Number(text) : undefined;
}

export const writeKind = (kind: number): string => (kind === STONE ? '#' : kind === EMPTY ? '.' : String(kind));

export const format: TextFormat = {
  game: 'link',
  spaced: true,
  empty: '.',
  expected: '1–99 . #',
  settings: SETTINGS,
  cell(text) {
    const kind = readKind(text);
    return kind === undefined ? undefined : writeKind(kind);
  },
};

/** A level's cells as they stand, unchecked and unsettled, with the rules that move and join them. */
export function boardOf({ width, height, cells, settings }: Level): Board {
  const words = settingValues(settings, 'pair', SETTINGS.pair);
  return {
    width,
    height,
    cells: cells.map((cell) => readKind(cell) ?? EMPTY),
    gravity: settingValue(settings, 'gravity', SETTINGS.gravity) ?? 'none',
    margin: settingValue(settings, 'margin', SETTINGS.margin) ?? true,
    ...(words.length > 0 && { words }),
  };
}

/** Checks that every tile has a word, if the board has words, and that the tiles come in pairs. */
function checkKinds(board: Board, { settings, places }: Level): void {
  const { cells, words } = board;
  if (words && words.length > MOST_WORD_PAIRS) {
    const extra = settings.filter(({ key }) => key === 'pair')[MOST_WORD_PAIRS];
    throw linkError('link.too-many-words', { max: MOST_WORD_PAIRS }).at(extra.keyPlace);
  }
  const max = words ? 2 * words.length : MOST_KINDS;
  const bare = cells.findIndex((kind) => kind > max);
  if (bare >= 0) throw linkError('link.no-word', { kind: cells[bare], max }).at(places?.[bare]);
  const odd = unpairedCell(board, tileCells(cells));
  if (odd === undefined) return;
  const [kind, word] = [cells[odd], wordOf(board, cells[odd])];
  const count = cells.filter((cell) => cell === kind).length;
  throw (word ? linkError('link.unpaired-word', { word }) : linkError('link.odd-kind', { kind, count })).at(
    places?.[odd],
  );
}

export function start(level: Level): LinkState {
  const { settings } = level;
  for (const { key, place } of settings) {
    const needed = NEEDS[key];
    if (needed && !settings.some((setting) => setting.key === needed)) {
      throw linkError('link.needs-setting', { key, needed }).at(place);
    }
  }
  const board = boardOf(level);
  checkKinds(board, level);
  const cells = settledCells(board);
  const number = (key: Exclude<keyof typeof SETTINGS, 'gravity' | 'margin' | 'pair'>): number | undefined =>
    settingValue(settings, key, SETTINGS[key]);
  const streak = number('streak') ?? 0;
  return {
    ...commonState(level),
    ...board,
    cells,
    ids: cells.map((kind, index) => (kind > 0 ? index + 1 : 0)),
    shuffles: number('shuffles'),
    timeLeft: number('time'),
    quick: number('quick'),
    streak,
    idle: (streak && number('idle')) || 0,
  };
}

const seconds = (ms: number | undefined): number | undefined => ms && ms / 1000;

export function snapshot(state: LinkState): Level {
  return levelOf(state, state.cells.map(writeKind), {
    gravity: state.gravity === 'none' ? undefined : state.gravity,
    margin: state.margin ? undefined : 'no',
    shuffles: state.shuffles,
    time: seconds(state.timeLeft),
    quick: seconds(state.quick),
    streak: state.streak || undefined,
    idle: seconds(state.idle) || undefined,
    pair: state.words?.map(writeWordPair),
  });
}
