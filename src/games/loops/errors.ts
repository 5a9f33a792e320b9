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
