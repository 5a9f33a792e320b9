import { Option } from 'commander';
import { oneOf } from './options.ts';

let isFromBottom = false;

export const originOption = (): Option =>
  new Option('--origin <edge>', 'count the rows of moves from the top (default) or the bottom').argParser(
    oneOf(['top', 'bottom']),
  );

export function setOrigin(edge: string | undefined): void {
  isFromBottom = edge === 'bottom';
}

export const countsFromBottom = (): boolean => isFromBottom;

/** Counts the rows that a text names from the other edge: those of cells `x,y`, and of shifts such as `R2`. */
export const flipRows = (text: string, height: number): string =>
  text.replace(/(?<=\d,)\d+|(?<=^[LR])\d+$/gi, (row) =>
    Number(row) < height ? String(height - 1 - Number(row)) : row,
  );

/** Turns a move or a cell as the user counts its rows into the game's own, or back. */
export const oriented = (text: string, height: number): string => (isFromBottom ? flipRows(text, height) : text);
