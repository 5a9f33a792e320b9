import { extname } from 'node:path';
import { type Game, writeBoard } from '../../core/game.ts';
import type { CommonState } from '../../core/level.ts';
import { type Picture, writeSvg } from '../../core/picture.ts';
import { registry } from '../../games/registry.ts';
import { printable } from './failure.ts';
import { markup } from './kinds.ts';
import { countsFromBottom } from './origin.ts';
import { style } from './output.ts';
import { claimOutput } from './target.ts';

function inkOn(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 130 ? '#000000' : '#ffffff';
}

function paint(picture: Picture, state: CommonState, cell: string, text: string): string {
  const colour = picture.colour(cell, state);
  return colour ? style.bgHex(colour).hex(inkOn(colour))(text) : style.dim(text);
}

/** Each cell as it is printed, all of one width. */
function paintCells(game: Game, picture: Picture, state: CommonState): { cells: string[]; width: number } {
  const glyphs = picture.glyphs?.(state);
  if (glyphs) {
    const cells = glyphs.map(({ text, colour }) => style.bgHex(picture.background).hex(colour)(text));
    return { cells, width: glyphs[0].text.length };
  }
  const spelled = game.snapshot(state).cells;
  const width = Math.max(...spelled.map((cell) => cell.length)) + 2;
  return { cells: spelled.map((cell) => paint(picture, state, cell, ` ${cell}`.padEnd(width))), width };
}

/** A position for people: coloured cells with their coordinates, or plain board text where there is no colour. */
export const drawBoard = async <State extends CommonState>(game: Game<State>, state: State): Promise<string> =>
  drawBoardIn(await registry[game.id].picture(), game as unknown as Game, state);

export function drawBoardIn(picture: Picture, game: Game, state: CommonState): string {
  const lines = writeBoard(game, state).trimEnd().split('\n').map(printable);
  const diagram = picture.diagram?.(state);
  if (diagram || !style.isSupported()) {
    const painted = (line: string): string =>
      line.replace(/ ([!-~]+) /g, (text, cell) => paint(picture, state, cell, text));
    return [
      ...lines.map((line) => line && style.dim(line)),
      ...(diagram ?? []).map((line) => `// ${painted(line)}`),
    ].join('\n');
  }
  const { cells, width } = paintCells(game, picture, state);
  const ruler = Array.from({ length: state.width }, (_, x) => String(x).padStart(2).padEnd(width)).join('');
  const rows = Array.from({ length: state.height }, (_, y) => {
    return (
      style.dim(`${String(countsFromBottom() ? state.height - 1 - y : y).padStart(2)} `) +
      cells.slice(y * state.width, (y + 1) * state.width).join('')
    );
  });
  // A game ID says more than the cells show, so it stays with the settings.
  const hasId = game.format.writeId?.(game.snapshot(state)) !== undefined;
  const header = (hasId ? lines : lines.slice(0, lines.indexOf(''))).map((line) => style.dim(line));
  return [...header, '', style.dim(`   ${ruler}`), ...rows].join('\n');
}

/** What tells the name of one of several outputs from the rest, such as `-03`. `index` counts from 0. */
export const suffixOf = (index: number, count: number): string =>
  count > 1 ? `-${String(index + 1).padStart(String(count).length, '0')}` : '';

const PICTURE = markup('a picture');

/** Claims the file for a picture, with `suffix` ahead of its ending, and gives the function that draws a position there. */
export function claimPicture(file: string, game: Game, suffix = ''): (state: CommonState) => Promise<void> {
  const ending = extname(file);
  const output = claimOutput(`${file.slice(0, file.length - ending.length)}${suffix}${ending}`, PICTURE);
  return async (state) => output.write(writeSvg(await registry[game.id].picture(), state));
}
