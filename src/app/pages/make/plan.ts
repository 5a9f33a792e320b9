import { ART_KINDS, kindPictures } from '../../../core/art.ts';
import type { Deal } from '../../../core/game.ts';
import { dealWords } from '../../../games/link/words/levels.ts';
import { phoneLayout } from '../../../games/link/words/size.ts';
import { readWordList, type WordList } from '../../../import/words/list.ts';
import type { FoundLevel } from '../../../pack/levels.ts';
import { cardOf } from '../../contract/cards.ts';
import type { Draft } from './draft.ts';

/** The levels that a draft gives. */
export interface Plan {
  readonly levels: readonly FoundLevel[];
  readonly list?: WordList;
  /** How many pairs of words suit a phone. */
  readonly usualPairs?: number;
}

const labelled = (levels: readonly Omit<FoundLevel, 'label'>[]): FoundLevel[] =>
  levels.map((level, index) => ({ ...level, label: `#${index + 1}` }));

const levelsOf = (game: string, deals: readonly Deal[]): FoundLevel[] =>
  labelled(deals.map(({ board, solution }) => ({ id: '', game, board, solution })));

/** How many of a game's kinds it takes to reach the last one with a picture. */
export function kindsPictured({ art, source }: Draft): number {
  const pictures = kindPictures(art ?? { pictures: {} }, source);
  return (ART_KINDS[source]?.findLastIndex((kind) => pictures.has(kind)) ?? -1) + 1;
}

/** A list that cannot be read throws. The same draft always gives the same boards, so a change of title keeps them. */
export async function planOf(draft: Draft): Promise<Plan> {
  const { source, words, pairs, heading } = draft;
  if (source === 'levels') return { levels: labelled(draft.levels) };
  if (source === 'words') {
    if (!words.trim()) return { levels: [] };
    const list = readWordList(words, { heading });
    return {
      list,
      usualPairs: phoneLayout(list.words).pairs,
      levels: levelsOf('link', dealWords(list.words, { pairs })),
    };
  }
  const view = await cardOf(source)?.load();
  const deals = (await view?.levelsForArt?.(kindsPictured(draft))) ?? [];
  return { levels: levelsOf(source, deals).map((level, index) => ({ ...level, id: String(index + 1) })) };
}
