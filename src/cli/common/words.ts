import type { Deal, DealRequest } from '../../core/game.ts';
import { dealWords } from '../../games/link/words/levels.ts';
import { phoneLayout } from '../../games/link/words/size.ts';
import { readWordList } from '../../import/words/list.ts';
import { about, printable, warn } from './failure.ts';
import { fileLabel, readText } from './files.ts';

/** How to read a list of words, and how to part it. */
export interface WordFlags {
  readonly pairs?: number;
  readonly heading?: boolean;
}

/** A list of up to so many pairs stays on one board, unless the flags say otherwise. */
const ONE_BOARD = 32;

/** Reads a list of words, says what was assumed, and gives what deals its boards. */
export async function readWordDealer(file: string, flags: WordFlags): Promise<(request: DealRequest) => Deal[]> {
  const label = fileLabel(file);
  const { words, title, notes } = await about(label, async () => readWordList(await readText(file), flags));
  for (const { text } of notes) warn(`${label}: ${printable(text)}`);
  let hasAdvised = false;
  return (request) => {
    const isSized = request.preset !== undefined || request.settings?.size !== undefined;
    const isWhole = flags.pairs === undefined && !isSized && words.length <= ONE_BOARD;
    const onPhone = phoneLayout(words).pairs;
    if (isWhole && words.length > onPhone && !hasAdvised && process.stderr.isTTY) {
      warn(`All ${words.length} pairs are on one board. For levels that suit a phone, add --pairs ${onPhone}.`);
      hasAdvised = true;
    }
    const settings = { name: title, ...request.settings };
    return dealWords(words, { ...request, settings, pairs: isWhole ? ONE_BOARD : flags.pairs });
  };
}
