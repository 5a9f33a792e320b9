import { namedGame } from '../core/text/header.ts';
import { splitLines } from '../core/text/lines.ts';
import { looksLikeTiles } from './json.ts';
import { gameOfId } from './tatham/id.ts';
import { gameOfSave, isSave } from './tatham/save.ts';
import { unwrapped } from './wrapping.ts';

/** The game that a text is for, where its `game` setting or its form tells. */
export function gameOfText(given: string): string | undefined {
  const text = unwrapped(given);
  if (isSave(text)) return gameOfSave(text);
  if (looksLikeTiles(text)) return 'match3';
  return (
    namedGame(text) ??
    splitLines(text)
      .lines.map((line) => gameOfId(line.text))
      .find(Boolean)
  );
}
