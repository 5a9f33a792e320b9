import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { Place } from '../../../core/errors.ts';
import { notebookError } from './errors.ts';

/** The largest XML that is read. Anything past these is refused at once. */
export const XML_LIMITS = {
  /** Characters of text. A file in UTF-16 may have twice as many bytes. */
  text: 32 * 2 ** 20,
  /** Entries. */
  solutions: 20_000,
} as const;

/** The parser's memory goes by tags, attributes and characters, so they are counted before it runs. */
const MOST_TEXT_AT_ONCE = 2 * 2 ** 20;
const MOST_MARKS_AT_ONCE = 100_000;

/** Half as many again as the most entries take. */
const MOST_LINES = 2_000_000;

const STAND_IN = '<entry/>';
const START: Place = { line: 1, column: 1 };

const tooLarge = (): Error =>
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

/** The text with one kind of line break, and without what the parser would refuse for no good reason. */
function tidy(source: string): string {
  return (
    source
      .replace(/^\ufeff+/, '')
      .replaceAll('\r\n', '\n')
      .replaceAll('\r', '\n')
      // The text is decoded already, so the declaration says nothing; blanked, it may be in any case and at any indent.
      .replace(/<\?xml\s[^<>]{0,200}>/i, (declaration) => declaration.replace(/./g, ' '))
      .replaceAll('\u001a', ' ')
      // The parser would count a pair of surrogates as one place. They can only be in comments and names.
      .replace(/[\ud800-\udfff]+/g, (run) => '\ufffd'.repeat(run.length))
  );
}

/** A tag of an entry, or else something to skip, in which such a tag would mean nothing. */
const LANDMARK = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:]]>|$)|<(\/?)(?:[\w.-]{1,40}:)?solution(?=[\s/>])[^<>]*>/gis;

/** Where each `Solution` element starts and ends. */
function findEntries(text: string): { start: number; end: number }[] {
  const entries: { start: number; end: number }[] = [];
  let start: number | undefined;
  for (const { 0: tag, 1: slash, index } of text.matchAll(LANDMARK)) {
    if (slash === '') start = index;
    if (start === undefined || !(slash === '/' || (slash === '' && tag.endsWith('/>')))) continue;
    if (entries.push({ start, end: index + tag.length }) > XML_LIMITS.solutions) throw tooLarge();
    start = undefined;
  }
  return entries;
}

/** Parses a part of the text. `offsetOf` says where in the text a character of the part stood. */
function parsePart(text: string, part: string, offsetOf: (index: number) => number): XmlElement {
  if (part.length > MOST_TEXT_AT_ONCE || [...'<='].some((mark) => hasMoreThan(part, mark, MOST_MARKS_AT_ONCE)))
    throw tooLarge();
  try {
    return parseXml(part).root as XmlElement;
  } catch (error) {
    // Engines differ in what they throw when the stack is full.
    if (!(error instanceof XmlError)) throw notebookError('notebook.too-deep').at(START);
    const offset = offsetOf(error.pos);
    const isCutShort = text.includes('<') && !text.includes('>', offset);
    if (isCutShort) throw notebookError('notebook.cut-short').at(locator(text)(text.trimEnd().length));
    throw notebookError('notebook.bad-xml', { detail: error.message.replace(/ \(line \d.*/s, '') }).at(
      locator(text)(offset),
    );
  }
}

/**
 * Gives each `Solution` element of a document to `read`. The parser builds a whole tree, some twenty times the size of its
 * text, so it gets the document without its entries and then one entry at a time. XML that is not well formed throws.
 */
export function readEntries<Result>(source: string, read: (entry: XmlElement, place: Place) => Result): Result[] {
  if (source.length > XML_LIMITS.text) throw tooLarge();
  // Tidying a long text is slow, so too many entries are refused before it.
  findEntries(source);
  if (hasMoreThan(source, '\n', MOST_LINES) || hasMoreThan(source, '\r', MOST_LINES)) throw tooLarge();
  const text = tidy(source);
  const entries = findEntries(text);
  const frame = [...entries, { start: text.length }].map(({ start }, at) =>
    text.slice(entries[at - 1]?.end ?? 0, start),
  );
  const root = parsePart(text, frame.join(STAND_IN), (index) =>
    entries.reduce(
      (offset, { start, end }) => (offset > start ? offset + end - start - STAND_IN.length : offset),
      index,
    ),
  );
  if (entries.length === 0 && !plainName(root.name).includes('solution')) {
    throw notebookError('notebook.no-solutions', { found: root.name }).at(START);
  }
  const placeOf = locator(text);
  return entries.map(({ start, end }) =>
    read(
      parsePart(text, text.slice(start, end), (index) => start + index),
      placeOf(start),
    ),
  );
}
