// Pieces as people draw them: in other marks on a `piece` line, or as blocks above the board.

import { LIMITS } from '../core/limits.ts';
import { type Line, readSetting, splitLines, startOf } from '../core/text/lines.ts';
import { importError, type TakeNote } from './messages.ts';
import type { Part } from './text-board.ts';

const PIECE = /^(\s*"?piece\s*[:：][\s,;]*"?([a-z\d]{1,4})([ ,;=]+))([^",，;\t]{1,5000})/i;
/** The line above a drawn piece: `0:`, `A`, `Piece A`. */
const LABEL = /^\s*(?:(?:piece|shape) ([a-z\d]{1,4}):?|([a-z\d]{1,4}):|([a-z]))\s*$/i;
/** A rectangle and how many of each piece must fit into it: `12x5: 1 0 2`. */
const REGION = /^\s*([1-9]\d*)x([1-9]\d*):((?: +\d+)+)\s*$/;
/** Blocks without labels that are larger than this are boards. */
const LARGEST_UNLABELLED = 8;

/** A `piece` line with `#` and `.` in place of the marks in which it was drawn. */
export function withPlainPiece(line: Line, all: readonly Line[], note: TakeNote): Line {
  const [whole, start, piece, gap, drawing] = PIECE.exec(line.text) ?? [];
  if (!whole) return line;
  // Spaces may also line the drawing up with that of a longer name.
  const isAligned = (other?: RegExpExecArray | null): boolean => other?.[1].length === start.length && other[3] === ' ';
  const isIndented = /^ {2,}$/.test(gap) && /^[^.]*\/[^.]*$/.test(drawing);
  if (/\S +\S/.test(drawing) || (isIndented && !all.some(({ text }) => isAligned(PIECE.exec(text)))))
    throw importError('import.piece-blank', { piece }).at({ line: line.number, column: start.length });
  const solids = new Set(drawing.toUpperCase().match(/[^\s/._0·□-]/g));
  const isReadable = solids.size === 1 && `#XO*1@+■█●${piece.toUpperCase()}`.includes([...solids][0]);
  const plain = drawing.replace(/[^\s/]/g, (mark) => (solids.has(mark.toUpperCase()) ? '#' : '.'));
  if (!isReadable || plain === drawing) return line;
  note('import.piece-marks', { piece });
  return { ...line, text: start + plain + line.text.slice(whole.length) };
}

const areaOf = (rows: readonly Line[]): number =>
  rows.reduce((sum, { text }) => sum + text.replace(/[\s._0-]/g, '').length, 0);

function pieceLine(name: string, rows: readonly Line[]): Line {
  const isSpaced = rows.every(({ text }) => !/\S\S/.test(text)) && rows.some(({ text }) => /\S \S/.test(text));
  const drawn = rows.map(({ text }) => (isSpaced ? text.replace(/(.)./g, '$1') : text).trimEnd().replaceAll(' ', '.'));
  return { number: rows[0].number, text: `piece: ${name} ${drawn.join('/')}` };
}

/** The boards of a text that draws its pieces first, or `undefined` for any other text. */
export function withDrawnPieces(text: string): Part[] | undefined {
  const { lines, comments } = splitLines(text);
  const header: Line[] = [];
  const blocks: { name?: string; rows: Line[] }[] = [];
  const regions = lines.filter((line) => REGION.test(line.text));
  for (const [at, line] of lines.entries()) {
    const name = LABEL.exec(line.text)?.slice(1).join('');
    const isApart = line.number > (lines[at - 1]?.number ?? -1) + 1;
    const isLabel = name && (isApart || name.length < line.text.trim().length || !blocks.at(-1)?.rows.length);
    if (/^\s*(pieces|shapes|board|grid|region):?\s*$/i.test(line.text)) blocks.push({ rows: [] });
    else if (isLabel) blocks.push({ name, rows: [] });
    else if (readSetting(line)) header.push(line);
    else if (REGION.test(line.text)) continue;
    else if (blocks.length === 0 || (isApart && blocks.at(-1)?.rows.length)) blocks.push({ rows: [line] });
    else blocks.at(-1)?.rows.push(line);
  }
  const drawn = blocks.filter(({ rows }) => rows.length > 0);
  const board = regions.length === 0 ? drawn.pop() : { rows: [] };
  const areas = drawn.map(({ rows }) => areaOf(rows));
  const isLabelled = drawn.length > 0 && !board?.name && drawn.every(({ name }) => name);
  const fillsBoard =
    areas.length > 1 &&
    areas.every((area) => area <= LARGEST_UNLABELLED) &&
    areas.reduce((sum, area) => sum + area) === areaOf(board?.rows ?? []);
  if (!board || !(isLabelled || fillsBoard) || header.some(({ text }) => PIECE.test(text))) return undefined;
  const ownLetter = (rows: readonly Line[]): string | undefined => /[a-np-wyz]/i.exec(rows[0].text)?.[0];
  const names = drawn.map(({ name, rows }, at) => name ?? ownLetter(rows) ?? String(at + 1));
  const pieces = [...header, ...drawn.map(({ rows }, at) => pieceLine(names[at], rows))];
  const notes: Part['notes'] = [['import.drawn-pieces', { count: drawn.length }]];
  if (regions.length === 0) return [{ lines: [...pieces, ...board.rows], comments, notes }];
  return regions.map((region) => {
    const [, width, height, counts] = REGION.exec(region.text) ?? [];
    const listed = counts.trim().split(/ +/);
    if (listed.length !== names.length)
      throw importError('import.piece-counts', { count: names.length }).at(startOf(region));
    const copies = listed.flatMap((count, at) => (Number(count) > 0 ? `${names[at]}*${count}` : []));
    const [across, down] = [width, height].map((side) => Math.min(Number(side), LIMITS.side + 1));
    const own = [`pieces: ${copies.join(' ')}`, 'gaps: yes', ...Array<string>(down).fill('#'.repeat(across))];
    return { lines: [...pieces, ...own.map((line) => ({ number: region.number, text: line }))], comments, notes };
  });
}
