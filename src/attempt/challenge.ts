import { TileboxError } from '../core/errors.ts';
import type { AttemptRecord } from './record.ts';

/** A friend's game on the same board. */
export interface Challenge {
  readonly moves: readonly string[];
  readonly helped: boolean;
}

/** A game as a code for a link. It is no secret, but nobody reads the moves in it by accident. */
export const writeChallenge = ({ save, helped }: AttemptRecord): string =>
  btoa(`1 ${helped ? 'helped' : 'own'} ${save.moves.join(' ')} .`)
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

export function readChallenge(code: string): Challenge {
  const isBase64 = /^[\w-]+$/.test(code) && code.length % 4 !== 1;
  const [version, side, ...moves] = (isBase64 ? atob(code.replaceAll('-', '+').replaceAll('_', '/')) : '').split(' ');
  // The full stop shows that the link was not cut short.
  if (version !== '1' || moves.pop() !== '.')
    throw new TileboxError('challenge.damaged', 'The challenge in this link is damaged or was cut short.');
  return { moves: moves.filter(Boolean), helped: side === 'helped' };
}
