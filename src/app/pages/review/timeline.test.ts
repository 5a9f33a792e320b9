import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../core/limits.ts';
import { runSearch } from '../../../core/search.ts';
import { refusalOf } from '../../../core/testing/refusal.ts';
import { link } from '../../../games/link/index.ts';
import { readMoves } from '../../router/moves.ts';
import { layOut, stopAt } from './timeline.ts';

const timelineOf = (listed) =>
  runSearch((context) => layOut(link, { board: 'time: 10\n\n1 1\n2 2', moves: readMoves(listed) }, context));

describe('a timeline', () => {
  it('stops at each turn and where time ran out, but at no other clock move', () => {
    const timeline = timelineOf(' t:5 0,0-1,0\nt:5  t:99999 ');
    expect(timeline.stops).toEqual([
      { count: 0, score: 0 },
      { count: 2, score: 10 },
      { count: 4, score: 10 },
    ]);
    expect([0, 1, 2, 3, 4].map((count) => stopAt(timeline, count))).toEqual([0, 0, 1, 1, 2]);
  });

  it('names an illegal move, and refuses a list past the limits', () => {
    expect(refusalOf(() => timelineOf('t:5 0,0-1,1')).moveNumber).toBe(2);
    expect(refusalOf(() => readMoves('a '.repeat(LIMITS.moves + 1))).code).toBe('move.too-many');
    expect(refusalOf(() => readMoves('a'.repeat(LIMITS.text + 1))).code).toBe('text.too-long');
  });
});
