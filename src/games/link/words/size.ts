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

/** How a phone shows a list. */
interface Layout {
  /** Tiles side by side. */
  readonly columns: number;
  /** The pairs of a level that it can show whole. */
  readonly pairs: number;
  /** How many times as wide as high a tile is at its best. */
  readonly stretch: number;
}

function chooseLayout(words: readonly WordPair[]): Layout {
  const texts = words.flat().filter((word) => !isPictureName(word));
  const longestText = widest(texts);
  const longestWord = widest(texts.flatMap(partsOf));
  if (longestText > 24 || longestWord > 14) return { columns: 2, pairs: longestText > 42 ? 4 : 5, stretch: 3.2 };
  if (longestText > 11 || longestWord > 6.6) return { columns: 3, pairs: 9, stretch: 2.4 };
  return { columns: 4, pairs: 12, stretch: 1.8 };
}

const layouts = new WeakMap<readonly WordPair[], Layout>();

export function phoneLayout(words: readonly WordPair[]): Layout {
  const layout = layouts.get(words) ?? chooseLayout(words);
  layouts.set(words, layout);
  return layout;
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
