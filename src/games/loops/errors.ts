import { errorMaker } from '../../core/errors.ts';

export const loopsErrors = {
  'loops.no-row': 'There is no row {line}: expected 0 to {last}.',
  'loops.no-column': 'There is no column {line}: expected 0 to {last}.',
  'loops.locked-row': 'Row {line} runs through the centre and cannot be shifted.',
  'loops.locked-column': 'Column {line} runs through the centre and cannot be shifted.',
  'loops.no-popping': 'Shapes can be popped only in arcade mode.',
  'loops.blank': 'The cell {cell} is blank, so there is no shape to pop.',
  'loops.open-shape': 'The shape at {cell} is not closed: it still has a loose end.',
  'loops.setting-mode': '“{key}” does not apply to this mode: expected “mode: {mode}”.',
  'loops.wall-mode': 'Walls do not apply to this mode: expected “mode: netslide”.',
  'loops.bad-id': '“{found}” does not start a Netslide ID: expected a form like 5x5: or 5x5w:',
  'loops.id-length': 'This ID has {found} tiles: expected {expected}.',
} as const;

export const loopsError = errorMaker(loopsErrors);

/** Why a board cannot be won, in English by code. */
export const obstacles = {
  'loops.unpaired': 'The line ends cannot pair up: more of them point one way than the opposite way.',
  'loops.no-room': 'Too many lines point the same way, so some must run into a wall or the edge.',
  'loops.too-few-lines': 'These tiles have too few lines to join every cell.',
  'loops.walled-off': 'Walls shut some cells off from the centre.',
  'loops.no-arrangement': 'No arrangement of these tiles wins.',
  'loops.out-of-reach': 'These tiles have a winning arrangement, but no shifts reach it.',
  'loops.fixed-order': 'In a single row or column the tiles keep their order, and no shift of it wins.',
} as const;

export type Obstacle = keyof typeof obstacles;
