import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hashText } from '../../core/chance.ts';
import { readBoard, writeBoard } from '../../core/game.ts';
import { wins } from '../../core/replay.ts';
import { registry } from '../../games/registry.ts';
import { readPackLevels } from '../../pack/pack.ts';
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

  it('begins with a chapter, and names only levels that it has', async () => {
    const { CHAPTERS } = await import(`./${id}/chapters.ts`);
    const ids = [...levels.map((level) => level.id), ...(id === 'match3' ? ['51'] : [])];
    expect(Object.keys(CHAPTERS)[0]).toBe(ids[0]);
    expect(ids).toEqual(expect.arrayContaining(Object.keys(CHAPTERS)));
  });

  it('keeps each released level under its id', async () => {
    const game = await registry[id].game();
    const hashes = levels.map((level) => [level.id, hashText(writeBoard(game, readBoard(game, level.board)))]);
    expect(Object.fromEntries(hashes)).toMatchObject(released[id] ?? {});
  });
});

it('takes a level’s place from its file’s name, and its id from its text', () => {
  const files = {
    '2.txt': 'game: link\nx-id: a\nx-solution: 0,0-1,0\n\n1 1\n',
    '1.txt': 'game: samegame\nname: B\nx-id: b\n\n22\n',
  };
  expect(readPackLevels(files)).toEqual([
    { id: 'b', game: 'samegame', board: 'game: samegame\nname: B\n\n22\n' },
    { id: 'a', game: 'link', board: 'game: link\n\n1 1\n', solution: ['0,0-1,0'] },
  ]);
});
