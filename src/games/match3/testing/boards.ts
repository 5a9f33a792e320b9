import { readBoard } from '../../../core/game.ts';
import { match3 } from '../index.ts';

/** A position from settings and rows, each parted by slashes. */
export const position = (rows: string, settings = 'refill: none') =>
  readBoard(match3, `${settings}/${rows}`.replaceAll('/', '\n'));

export const rowsOf = ({ cells, width, height }) =>
  Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(' ')).join('/');

export const randomRows = (width: number, height: number) =>
  Array(height).fill(Array(width).fill('?').join(' ')).join('/');

/** Rows of all six colours with no line and no swap, and with some cells, given by `x,y`, replaced. */
export const quietRows = (width: number, height: number, cells: Record<string, string> = {}) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cells[`${x},${y}`] ?? 'yprbgk'[(x + 2 * y) % 6]).join(' '),
  ).join('/');

export const firstWave = (events) => events.slice(0, events.findIndex(({ type }) => type === 'score') + 1);

export const ofType = (events, type: string) => events.filter((event) => event.type === type);

export const placesOf = (events) => events.map(({ at }) => `${at.x},${at.y}`).sort();
