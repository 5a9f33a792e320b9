import { region } from '../../../core/grid.ts';
import type { Solution } from '../../../core/solver.ts';
import { Field } from '../field.ts';
import { matchingOf, unpairedCell, wordOf } from '../matching.ts';
import { type Board, STONE, tileCells } from '../state.ts';

/**
 * Finds a kind whose tiles do not come in pairs within an area that stones close off. Neither a tile nor a path ever leaves
 * such an area, so the board is lost, which a search might only learn by trying everything else first.
 */
export function findCutOffKind(board: Board): Solution['reason'] {
  const { spots, spotOf, stride } = new Field(board);
  const padded = { width: stride, height: spots.length / stride };
  const unvisited = new Set(tileCells(board.cells));
  for (const index of unvisited) {
    const area = region(padded, spotOf[index + 1], (_, to) => spots[to] !== STONE).map((spot) => spots[spot] - 1);
    const tiles = area.filter((cell) => unvisited.delete(cell));
    const odd = unpairedCell(board, tiles);
    if (odd === undefined) continue;
    const [kind, word] = [board.cells[odd], wordOf(board, board.cells[odd])];
    const text = `Stones cut ${word ? `“${word}”` : `a tile of kind ${kind}`} off from its partners.`;
    return { code: 'link.cut-off', params: { kind }, text };
  }
  return undefined;
}

/** Finds a word with more tiles than all its partners have, as when another word that fits them too has taken them. */
export function findLonelyWord(board: Board): Solution['reason'] {
  if (!board.words) return undefined;
  const { matches } = matchingOf(board);
  const kinds = board.cells.filter((kind) => kind > 0);
  for (const kind of new Set(kinds)) {
    const word = wordOf(board, kind) ?? '';
    const twins = kinds.filter((other) => wordOf(board, other) === word);
    if (twins.length <= kinds.filter((other) => matches(kind, other)).length) continue;
    return { code: 'link.lonely-word', params: { kind, word }, text: `Too few partners are left for “${word}”.` };
  }
  return undefined;
}
