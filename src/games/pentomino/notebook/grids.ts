import { checkList, checkState, checkText } from '../../../core/arguments.ts';
import { LINE_BREAK } from '../../../core/text/lines.ts';
import { writeLevel } from '../../../core/text/write.ts';
import type { PentominoState, Placement } from '../state.ts';
import { format, snapshot } from '../text.ts';
import { headingAmong, type Remark, readCaption, writeCaption } from './caption.ts';
import { notebookError } from './errors.ts';
import { readHeading } from './heading.ts';
import { type Grid, isGrid, type Part, partsOf, passagesOf } from './parts.ts';
import { checkPlacements } from './placements.ts';
import { type Caption, type Reading, readEntry } from './reading.ts';
import { RowReader } from './rows.ts';

/** The largest text of grids that is read at once. Time and memory go by lines, so those are counted first. */
export const GRID_LIMITS = { text: 8 * 2 ** 20, lines: 400_000, solutions: 100_000 } as const;

const tooLarge = (): Error =>
  notebookError('notebook.too-many-grids', {
    megabytes: GRID_LIMITS.text / 2 ** 20,
    lines: GRID_LIMITS.lines,
    solutions: GRID_LIMITS.solutions,
  }).at({ line: 1, column: 1 });

/** Counts no further than one past the limit. */
function countMatches(text: string, pattern: RegExp, limit: number): number {
  let count = 0;
  while (count <= limit && pattern.test(text)) count++;
  return count;
}

/** Refuses a text that is past the limits, before any of it is read. */
export function checkGridLimits(text: string): void {
  checkText('the text', text);
  const { lines, solutions } = GRID_LIMITS;
  const isTooLarge =
    text.length > GRID_LIMITS.text ||
    countMatches(text, new RegExp(LINE_BREAK, 'g'), lines) > lines ||
    countMatches(text, /^(No\. )?\d{1,6}$/gm, solutions) > solutions;
  if (isTooLarge) throw tooLarge();
}

/** A grid with the lines that stand with it. A number that has no grid under it has one of no rows. */
interface Block {
  readonly grid: Grid;
  readonly line: number;
  readonly above: readonly Remark[];
  below: readonly Remark[];
}

/** How many of the lines between two grids belong to the upper one or, above the first grid, are the text's title. */
function countOfUpper(between: readonly Remark[], upper: Grid | undefined, lower: Grid): number {
  const heading = headingAmong(between)?.on;
  const ofUpper = upper?.rows.at(-1)?.paragraph;
  const isOfLower = (remark: Remark): boolean =>
    remark === heading ||
    (upper ? remark.paragraph !== ofUpper : remark.setting !== undefined) ||
    (!heading && remark.paragraph === lower.rows[0].paragraph);
  const first = between.findIndex(isOfLower);
  return first < 0 ? between.length : first;
}

function blocksOf(parts: readonly Part[]): Block[] {
  const blocks: Block[] = [];
  let between: Remark[] = [];
  for (const part of [...parts, undefined]) {
    if (part && !isGrid(part)) {
      between.push(part);
      continue;
    }
    const upper = blocks.at(-1);
    // Of several lines such as “No. 5”, each in a paragraph of its own, all but the last have lost their grids.
    const numbers = between.filter(({ setting, text }) => !setting && /^(no\.|[#№])/i.test(text) && readHeading(text));
    const lost = numbers.filter((one, at) => (numbers[at + 1]?.paragraph ?? (part ? -1 : Infinity)) > one.paragraph);
    const isLost = new Set(lost);
    const remarks = between.filter((remark) => !isLost.has(remark));
    const share = part ? countOfUpper(remarks, upper?.grid, part) : remarks.length;
    if (upper) upper.below = remarks.slice(0, share);
    if (upper || part)
      for (const one of lost) blocks.push({ grid: { rows: [], copies: [] }, line: one.line, above: [one], below: [] });
    if (part) blocks.push({ grid: part, line: part.rows[0].number, above: remarks.slice(share), below: [] });
    between = [];
  }
  return blocks;
}

/**
 * Reads solutions of a board that are typed as grids of any letters or digits: one reading for each grid, with the
 * number and the remarks that stand with it. A bad grid spoils only itself. A text past `GRID_LIMITS` throws.
 */
export function readGrids(board: PentominoState, text: string): Reading[] {
  checkState(board, 'pentomino', 'outline');
  checkGridLimits(text);
  const reader = new RowReader(board);
  const blocks = blocksOf(partsOf(passagesOf(text, GRID_LIMITS.text), reader));
  if (blocks.length > GRID_LIMITS.solutions) throw tooLarge();
  return blocks.map(({ grid: { rows, copies, solution }, line, above, below }) => ({
    ...readCaption(above, below),
    ...readEntry(() => solution ?? reader.read(rows, copies), { line, column: 1 }),
  }));
}

/** The lines of board text for a position: its settings, and its rows. */
function linesOf(state: PentominoState): { settings: string[]; rows: string[] } {
  const level = snapshot({ ...state, name: undefined, seed: '0', score: 0, designerData: undefined });
  const [settings, rows] = writeLevel(format, level).trimEnd().split('\n\n');
  return { settings: settings.split('\n'), rows: rows.split('\n') };
}

/** Writes solutions as `readGrids` reads them: one text, or as many as it takes to keep within the limits. */
export function writeGrids(
  board: PentominoState,
  entries: readonly (Caption & { readonly solution: readonly Placement[] })[],
  limits: Record<keyof typeof GRID_LIMITS, number> = GRID_LIMITS,
): string[] {
  checkState(board, 'pentomino', 'outline');
  checkList('the entries', entries);
  const empty = linesOf({ ...board, placed: [] });
  const head = [...empty.settings, `outline: ${empty.rows.join('/')}`, ''];
  const begin = () => ({ texts: [head.join('\n')], size: head.join('\n').length + 1, lines: head.length });
  const parts = [begin()];
  for (const entry of entries) {
    checkPlacements(entry?.solution);
    const { settings, rows } = linesOf({ ...board, placed: entry.solution });
    const lines = [...writeCaption(entry), ...settings.filter((line) => line.startsWith('copy:')), ...rows, ''];
    const text = lines.join('\n');
    const last = parts[parts.length - 1];
    const isFull =
      last.size + text.length > limits.text ||
      last.lines + lines.length > limits.lines ||
      last.texts.length > limits.solutions;
    if (isFull) parts.push(begin());
    const part = parts[parts.length - 1];
    part.texts.push(text);
    part.size += text.length + 1;
    part.lines += lines.length;
  }
  return parts.map(({ texts }) => texts.join('\n'));
}
