import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { Place } from '../../../core/errors.ts';
import { notebookError } from './errors.ts';

/** The largest XML that is read. Anything past these is refused at once. */
export const XML_LIMITS = {
  /** Characters of text. A file in UTF-16 may have twice as many bytes. */
  text: 16 * 2 ** 20,
  /** Entries. */
  solutions: 10_000,
} as const;

/** An entry has 65 tags and 99 attributes. The parser's memory goes by these, so they are counted before it runs. */
const MOST_TAGS = 70 * XML_LIMITS.solutions;
const MOST_ATTRIBUTES = 105 * XML_LIMITS.solutions;

const START: Place = { line: 1, column: 1 };

export const tooLarge = (): Error =>
  notebookError('notebook.too-large', { megabytes: XML_LIMITS.text / 2 ** 20, solutions: XML_LIMITS.solutions }).at(
    START,
  );

function hasMoreThan(text: string, character: string, most: number): boolean {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count <= most; at = text.indexOf(character, at + 1)) count++;
  return count > most;
}

/** Finds the places of offsets in a text. They must come in ascending order, which keeps the work linear. */
function locator(text: string): (offset: number) => Place {
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    while (lineEnd >= 0 && lineEnd < offset) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
    }
    return { line, column: offset - lineStart + 1 };
  };
}

/** A name in lower case, without its namespace. */
export const plainName = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase();

export const elementsIn = (parent: XmlElement): XmlElement[] =>
  parent.children.filter((child) => child instanceof XmlElement);

/** Parses XML, leniently as to what surrounds it. XML that is not well formed throws with its line. */
export function readDocument(source: string): { root: XmlElement; placeOf(offset: number): Place } {
  if (
    source.length > XML_LIMITS.text ||
    hasMoreThan(source, '<', MOST_TAGS) ||
    hasMoreThan(source, '=', MOST_ATTRIBUTES)
  ) {
    throw tooLarge();
  }
  // The text is decoded already, so the declaration says nothing; blanked, it may be in any case and at any indent.
  const text = source
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/<\?xml\s[^<>]{0,200}>/i, (declaration) => declaration.replace(/./g, ' '))
    .replaceAll('\u001a', ' ');
  const placeOf = locator(text);
  try {
    return { root: parseXml(text, { includeOffsets: true }).root as XmlElement, placeOf };
  } catch (error) {
    if (!(error instanceof XmlError))
      throw error instanceof Error && /stack|recursion/.test(error.message)
        ? notebookError('notebook.too-deep').at(START)
        : error;
    const end = text.trimEnd().length;
    const detail = error.message.replace(/ \(line \d+[\s\S]*/, '');
    const isCutShort = end > 0 && !text.includes('>', error.pos) && text.includes('<');
    if (isCutShort) throw notebookError('notebook.cut-short').at(placeOf(end));
    throw notebookError('notebook.bad-xml', { detail }).at(placeOf(error.pos));
  }
}
