import { namedGame } from '../core/text/header.ts';
import { splitLines } from '../core/text/lines.ts';
import { plainText } from '../core/text/plain.ts';
import { boardsInside, looksLikeTiles } from './lists.ts';
import { gameOfId } from './tatham/id.ts';
import { gameOfSave, isSave } from './tatham/save.ts';

/** The game that a text is for, where its `game` setting or its form tells. */
export function gameOfText(given: string): string | undefined {
  const text = boardsInside(given)?.[0] ?? plainText(given);
  if (isSave(text)) return gameOfSave(text);
  if (looksLikeTiles(text)) return 'match3';
  return (
    namedGame(text) ??
    splitLines(text)
      .lines.map((line) => gameOfId(line.text))
      .find(Boolean)
  );
}
