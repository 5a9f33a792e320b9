import { errorMaker } from '../../core/errors.ts';

export const samegameErrors = {
  'samegame.empty-cell': 'There is no ball at {cell}.',
  'samegame.lone-ball': 'The ball at {cell} touches no other of its colour: a group needs two or more.',
  'samegame.bad-id': '“{found}” does not start a game ID: expected a form like {expected}.',
  'samegame.id-length': 'This game ID has {found} cells: expected {expected}.',
  'samegame.too-small': 'A board of one ball cannot be cleared: expected a larger size.',
} as const;

export const samegameError = errorMaker(samegameErrors);
