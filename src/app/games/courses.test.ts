import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readCourse } from '../../attempt/course.ts';
import { hashText } from '../../core/chance.ts';
import { readBoard, writeBoard } from '../../core/game.ts';
import { wins } from '../../core/replay.ts';
import { registry } from '../../games/registry.ts';
import { levelsOf } from './testing/courses.ts';
import released from './testing/released-levels.json';

const games = Object.keys(registry).filter((game) => existsSync(new URL(`${game}/levels`, import.meta.url)));

describe.each(games)('the course of %s', (id) => {
  const levels = levelsOf(id);

  it('gives each level an id of its own and a line that wins', async () => {
    const game = await registry[id].game();
    expect(new Set(levels.map((level) => level.id)).size).toBe(levels.length);
    for (const level of levels) {
      expect(level.id).toMatch(/^[a-z\d-]+$/);
      expect(wins(game, readBoard(game, level.board), level.solution), level.id).toBe(true);
    }
  });

  it('keeps each released level under its id', async () => {
    const game = await registry[id].game();
    const hashes = levels.map((level) => [level.id, hashText(writeBoard(game, readBoard(game, level.board)))]);
    expect(Object.fromEntries(hashes)).toMatchObject(released[id] ?? {});
  });
});

it('takes a level’s place from its file’s name, and its id from its text', () => {
  const files = { '2.txt': 'x-id: a\nx-solution: 0,0\n\n11\n', '1.txt': 'name: B\nx-id: b\n\n22\n' };
  expect(readCourse(files)).toEqual([
    { id: 'b', board: 'name: B\n\n22\n' },
    { id: 'a', board: '\n11\n', solution: ['0,0'] },
  ]);
});
