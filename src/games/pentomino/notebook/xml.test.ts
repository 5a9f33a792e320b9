import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TileboxError } from '../../../core/errors.ts';
import { solutions } from '../solver/index.ts';
import { read, SOLVED } from '../testing/puzzles.ts';
import { henrysBoard, readHenryXml, writeHenryXml, XML_LIMITS } from './index.ts';

const solution = read(SOLVED).placed;
const xml = writeHenryXml([solution, solution]);

it('writes the form of Henry’s Game', () => {
  expect(xml.split('\n').slice(1, 6)).toEqual([
    '<Solutions>',
    '  <Solution>',
    '    <Shape Type="IShape">',
    '      <R1 X="2" Y="2" />',
    '      <R2 X="2" Y="3" />',
  ]);
});

it('reads back all 888 solutions, and none', () => {
  const all = [...solutions(henrysBoard)];
  expect(all).toHaveLength(888);
  expect(readHenryXml(writeHenryXml(all)).map((reading) => reading.solution)).toEqual(all);
  expect(readHenryXml(writeHenryXml([]))).toEqual([]);
});

it.each([
  ['a byte-order mark and CRLF', `\ufeff${xml.replaceAll('\n', '\r\n')}`],
  ['blank lines on top', `\n\n  ${xml}`],
  ['comments', xml.replaceAll('<R2', '<!-- <R9 X="1" Y="1"/> --><R2')],
  ['another order of attributes', xml.replace(/(X="\d+") (Y="\d+")/g, '$2 $1')],
  ['an entry that is commented out', xml.replace('<Solution>', '<!-- 😀 <Solution></Solution> --><Solution>')],
  ['lower case', xml.toLowerCase()],
  ['upper case', xml.toUpperCase()],
  ['other names for the shapes', xml.replace(/"\wShape"/g, '"Pentomino"')],
  ['another offset', xml.replace(/X="(\d+)"/g, (_, x) => `X=' ${x - 7} '`)],
  ['a namespace', xml.replace(/<(\/?)(?=[A-Z])/g, '<$1h:').replace('Solutions>', 'Solutions xmlns:h="urn:h">')],
  ['no line breaks', xml.replace(/>\s+/g, '>')],
])('reads the same with %s', (_, text) => {
  expect(readHenryXml(text)).toEqual([{ solution }, { solution }]);
});

it.each([
  ['notebook.shape-count', /<Shape.*?<\/Shape>/s, ''],
  ['notebook.cell-count', /<R3.*/, ''],
  ['notebook.bad-coordinate', 'X="2"', 'X="two"'],
  ['notebook.bad-coordinate', ' Y="2"', ''],
  ['notebook.no-pentomino', 'X="2" Y="2"', 'X="9" Y="9"'],
  ['notebook.no-pentomino', 'X="2" Y="2"', 'X="2" Y="3"'],
  ['notebook.piece-twice', 'X="2" Y="2"', 'X="1" Y="6"'],
  ['notebook.overlap', 'X="2" Y="2"', 'X="2" Y="7"'],
  ['notebook.off-outline', 'X="2" Y="6"', 'X="2" Y="1"'],
])('names an entry with %s, and keeps the next', (code, old, changed) => {
  const [first, second] = readHenryXml(xml.replace(old, changed));
  expect(first.error).toMatchObject({ code, place: { line: 3, column: 3 } });
  expect(second).toEqual({ solution });
});

describe('a whole file is refused', () => {
  const refusal = (code, line) => expect.objectContaining({ code, place: expect.objectContaining({ line }) });

  it('with its last line, wherever it is cut short', () => {
    for (let length = 41; length < xml.length - 1; length += 7) {
      const text = xml.slice(0, length);
      expect(() => readHenryXml(text), text).toThrow(refusal('notebook.cut-short', text.trimEnd().split('\n').length));
    }
  });

  it('if it is empty, not well formed, or about something else', () => {
    expect(() => readHenryXml('')).toThrow(refusal('notebook.bad-xml', 1));
    expect(() => readHenryXml(xml.replace('</Shape>', '</Shap>'))).toThrow(refusal('notebook.bad-xml', 10));
    expect(() => readHenryXml(xml.replace('</Solutions>', '</Solved>\n<!-- -->'))).toThrow(
      refusal('notebook.bad-xml', 133),
    );
    expect(() => readHenryXml('<html><p/></html>')).toThrow(refusal('notebook.no-solutions', 1));
    expect(() => readHenryXml('<!DOCTYPE a [<!ENTITY b "c">]><Solutions>&b;</Solutions>')).toThrow(
      refusal('notebook.bad-xml', 1),
    );
  });

  it('past a limit', () => {
    const inRoot = (text) => `<Solutions>${text}</Solutions>`;
    for (const text of [
      ' '.repeat(XML_LIMITS.text),
      '<a/>'.repeat(800_000),
      '<Solution/>'.repeat(XML_LIMITS.solutions + 1),
    ]) {
      expect(() => readHenryXml(inRoot(text))).toThrow(refusal('notebook.too-large', 1));
    }
    expect(() => readHenryXml(inRoot('<a>'.repeat(90_000)))).toThrow(refusal('notebook.too-deep', 1));
  });
});

it('gives readings or a located error for any damage', () => {
  const scraps = fc.oneof(
    fc.constantFrom('<', '>', '"', '&', '<!--', '<![CDATA[', '9', '-', ''),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.noBias(fc.nat(xml.length)), fc.nat(30), scraps, (at, cut, scrap) => {
      const errors = [];
      try {
        errors.push(
          ...readHenryXml(xml.slice(0, at) + scrap + xml.slice(at + cut)).flatMap(({ error }) => error ?? []),
        );
      } catch (error) {
        errors.push(error);
      }
      for (const error of errors) expect([error instanceof TileboxError, error.place.line > 0]).toEqual([true, true]);
    }),
    { numRuns: 400 },
  );
});
