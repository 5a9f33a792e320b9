import { checkList, checkObject, checkText, wrongArgument } from '../../../core/arguments.ts';
import { readDealRequest } from '../../../core/deal.ts';
import type { Deal, DealRequest } from '../../../core/game.ts';
import { LIMITS } from '../../../core/limits.ts';
import { settingValue, withSettings } from '../../../core/settings.ts';
import { readLevel } from '../../../core/text/read.ts';
import { writeLevel } from '../../../core/text/write.ts';
import { deal, dealSettings, presets } from '../deal/deal.ts';
import { fillShape } from '../deal/layout.ts';
import { MOST_WORD_PAIRS, tileCells, type WordPair } from '../state.ts';
import { format } from '../text.ts';
import { writeWordPair } from './pair.ts';
import { phoneLayout } from './size.ts';

/** Which boards to deal from a list of words. */
export interface WordsRequest extends DealRequest {
  /** The most pairs on one board. By default as many as its size holds if one is given, or else as a phone can show. */
  readonly pairs?: number;
}

function pairsPerBoard(words: readonly WordPair[], request: WordsRequest): number {
  if (request.preset === undefined && request.settings?.size === undefined) return phoneLayout(words).pairs;
  const { settings } = readDealRequest({ format, presets, dealSettings }, request);
  const size = settingValue(settings, 'size', dealSettings.size) ?? { width: 2, height: 2 };
  const cells = fillShape(size, settingValue(settings, 'shape', dealSettings.shape) ?? 'rectangle');
  const tiles = tileCells(cells).length - (settingValue(settings, 'stones', dealSettings.stones) ?? 0);
  return Math.max(1, Math.min(tiles >> 1, MOST_WORD_PAIRS));
}

/** Parts a list, in its order, into as few runs of at most `most` as can be, and those as even as can be. */
export function splitEvenly<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const startOf = (run: number): number => Math.ceil((run * items.length) / count);
  return Array.from({ length: count }, (_, run) => items.slice(startOf(run), startOf(run + 1)));
}

/** Adds the pairs of other boards that join two words of this one, so that no right answer is refused. They get no tiles. */
function withOtherPairs(dealt: Deal, own: readonly WordPair[], all: readonly WordPair[]): Deal {
  const texts = new Set(own.flat());
  const others = all.filter((pair) => texts.has(pair[0]) && texts.has(pair[1]) && !own.includes(pair));
  if (others.length === 0) return dealt;
  const level = readLevel(format, dealt.board);
  const pair = [...own, ...others].slice(0, MOST_WORD_PAIRS).map(writeWordPair);
  return { ...dealt, board: writeLevel(format, { ...level, settings: withSettings(level.settings, { pair }) }) };
}

/** Deals boards that can be won and that together hold every pair of a list, in its order. Several are numbered after their `name`. */
export function dealWords(words: readonly WordPair[], request: WordsRequest = {}): Deal[] {
  checkList('the words', words);
  checkObject('the request', request);
  checkObject('the settings', request.settings ?? {});
  for (const pair of words) {
    if (!Array.isArray(pair) || pair.length !== 2) throw wrongArgument('a pair', 'a list of two texts', pair);
    for (const word of pair) checkText('a word', word);
  }
  const { pairs = pairsPerBoard(words, request), seed = 0, preset, settings } = request;
  if (!Number.isInteger(pairs) || pairs < 1 || pairs > MOST_WORD_PAIRS) {
    throw wrongArgument('the pairs', `a whole number from 1 to ${MOST_WORD_PAIRS}`, pairs);
  }
  const title = String(settings?.name ?? '').slice(0, LIMITS.name - 5);
  return splitEvenly(words, pairs).map((run, index, { length }) => {
    const dealt = deal({
      preset,
      seed: index === 0 ? seed : `${seed}/${index + 1}`,
      settings: {
        ...settings,
        ...(title && length > 1 && { name: `${title} ${index + 1}` }),
        pair: run.map(writeWordPair),
      },
    });
    return withOtherPairs(dealt, run, words);
  });
}
