import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch, scratchFile, tilebox } from '../../../test/cli.ts';

it('puts files and deals on one worksheet, and a board without an answer only when asked', () => {
  const args = ['sheet', scratchFile('none.txt', '#####\n#####\n'), '--preset', '5x4', '--count', '3', '--seed', 'a'];
  expect(tilebox([...args, '--out', 'class.html'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1 puzzle cannot be solved'),
  });
  expect(existsSync(join(scratch, 'class.html'))).toBe(false);
  const { status, json, stderr } = tilebox([...args, '--impossible', '--out', 'class.html', '--json']);
  expect([status, json]).toMatchObject([0, [{ puzzles: 4, pages: 3, seed: 'a' }]]);
  expect(stderr).toContain('none.txt: It has no solution.');
  expect(readFileSync(join(scratch, 'class.html'), 'utf8').match(/There is one answer/g)).toHaveLength(3);
});

it('writes nothing if a board cannot be read', () => {
  const { status, stderr } = tilebox(['sheet', 'missing.txt', '--out', 'none.html']);
  expect([status, existsSync(join(scratch, 'none.html'))]).toEqual([2, false]);
  expect(stderr).toContain('none.html was not written');
});
