import { splitFields } from './fields.ts';
import { type Line, withoutPadding } from './lines.ts';

const WORD = /\p{L}{3}|\p{Lo}/u;
/** A capital with small letters after it, or a script without letter case. No row is written so. */
const PROSE = /^\p{L}\p{Ll}+(['’:!\s]|$)|\p{Lo}{2}/u;
/** Far more than the longest row, so enough to judge by. */
const SAMPLE = 1000;

/** Whether the first line is plain words, not a row (perhaps with a typo) like the `next` one. */
export function isTitle(line: Line, next: Line, spaced: boolean, isCell: (text: string) => boolean): boolean {
  const text = withoutPadding(line.text).trim().slice(0, SAMPLE);
  const tabs = next.text.trim().includes('\t');
  const width = splitFields(next.text, spaced, tabs).length;
  const words = text.split(/[\s,，;"]+/).filter(Boolean);
  const characters = [...words.join('')];
  const strangers = characters.filter((character) => !isCell(character));
  const hasWord = WORD.test(text);
  const cells = words.filter(isCell).length;
  // Empty fields are cells too, in a line that is otherwise like a row. After a title alone they are padding.
  const hasRowsFields = cells > 0 && splitFields(line.text, true, tabs).length === width;
  const mostlyCells = (words.length - cells) * 2 < (hasRowsFields ? width : words.length);
  const fitsAsRow = !hasWord && (words.length === width || characters.length === width);
  if (mostlyCells || fitsAsRow || !strangers.some((character) => /\p{L}/u.test(character))) return false;
  if (strangers.length * 2 > characters.length || (hasWord && words.length > 1)) return true;
  // Where letters are cells, a word such as “Puzzle” is mostly cells too. Its shape and place tell it from a row.
  return PROSE.test(text) && (next.number > line.number + 1 || Math.abs(characters.length - width) > 1);
}
