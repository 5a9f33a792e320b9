import { isPictureName } from '../../../core/art.ts';
import type { Size } from '../../../core/grid.ts';
import { LIMITS } from '../../../core/limits.ts';
import { fillShape, type Shape } from '../deal/layout.ts';
import { tileCells, type WordPair } from '../state.ts';
import { estimateWidth, partsOf } from './lettering.ts';

/** A shorter list is dealt more than once, since fewer tiles are no game. */
const FEWEST_PAIRS = 4;

const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, estimateWidth(text)), 0);

/** How many tiles of a list a phone shows side by side, and how many pairs then make a level that it can show whole. */
export function phoneLayout(words: readonly WordPair[]): { columns: number; pairs: number } {
  const texts = words.flat().filter((word) => !isPictureName(word));
  const longestText = widest(texts);
  const longestWord = widest(texts.flatMap(partsOf));
  if (longestText > 24 || longestWord > 14) return { columns: 2, pairs: longestText > 42 ? 4 : 5 };
  if (longestText > 11 || longestWord > 6.6) return { columns: 3, pairs: 9 };
  return { columns: 4, pairs: 12 };
}

/** The smallest board that holds each pair once, no wider than keeps its words readable unless it would be very tall. */
export function fitWords(words: readonly WordPair[], shape: Shape, stones: number): { size: Size; tiles: number } {
  const tiles = 2 * words.length * Math.ceil(FEWEST_PAIRS / words.length);
  const needed = Math.max(tiles + stones, 3 * stones);
  const columns = Math.min(phoneLayout(words).columns, Math.ceil(Math.sqrt(needed)));
  const width = Math.min(Math.max(columns, Math.round(Math.sqrt(needed / 2.4))), LIMITS.side);
  let height = 2;
  while (height < LIMITS.side && tileCells(fillShape({ width, height }, shape)).length < needed) height++;
  return { size: { width, height }, tiles };
}
