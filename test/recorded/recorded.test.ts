import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import records from './games.json' with { type: 'json' };
import { playBack } from './play-back.ts';

// Saves, links and submitted scores are boards with moves. If one of these changes, theirs change too.
test.each(records)('$name ends as it was recorded', (record) => {
  const { status, score, position } = record;
  expect(playBack(record).end).toEqual({ status, score, position });
});

test('every game has a record', () => {
  expect(new Set(records.map(({ game }) => game))).toEqual(new Set(games.map(({ id }) => id)));
});
