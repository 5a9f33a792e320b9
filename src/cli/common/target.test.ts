import { once } from 'node:events';
import { appendFileSync, chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch, scratchFile, startTilebox, tilebox } from '../../../test/cli.ts';

const LEVEL = `game: match3\nmoves: 20\ngoal: score 2000\n\n${'? ? ? ? ? ?\n'.repeat(6)}`;
const textOf = (name: string): string => readFileSync(join(scratch, name), 'utf8');
const run = (line: string) => tilebox(line.split(' '));
const refusal = (why: string) => ({ status: 2, stdout: '', stderr: expect.stringContaining(why) });

scratchFile('level.txt', LEVEL);
scratchFile('marbles.txt', '0112\n0122\n');
scratchFile('solved.txt', 'UUFFP\nUFFPP\nUUFPP\n');
scratchFile('box.txt', '#####\n'.repeat(3));

describe('before any work, a command refuses', () => {
  test.each([
    'playtest --csv mine.txt level.txt',
    'sheet --out mine.txt box.txt',
    'solve samegame --svg mine.txt marbles.txt',
    'notebook solved.txt --out mine.txt',
  ])('a file that is not its own: %s', (line) => {
    scratchFile('mine.txt', LEVEL);
    expect(run(line)).toMatchObject(refusal('mine.txt was not replaced'));
    expect(textOf('mine.txt')).toBe(LEVEL);
  });

  test('one file for two outputs', () => {
    expect(run('playtest level.txt --csv x --html ./x --force')).toMatchObject(refusal('would be written twice'));
  });

  test('a read-only file', () => {
    chmodSync(scratchFile('locked.txt', LEVEL), 0o444);
    expect(run('tune locked.txt --target 0.5 --write')).toMatchObject(refusal('read-only'));
  });
});

test('a command replaces its own output until somebody changes that, and then only by force', () => {
  const line = 'playtest level.txt --runs 5 --csv r.csv --html r.html';
  expect([run(line).status, run(line).status]).toEqual([0, 0]);
  expect(run('replay samegame marbles.txt --svg r.html')).toMatchObject(refusal('not a picture'));
  appendFileSync(join(scratch, 'r.csv'), 'too easy?\r\n');
  expect(run(line)).toMatchObject(refusal('r.csv was not replaced'));
  expect(run(`${line} --force`).status).toBe(0);
  expect(textOf('r.csv')).not.toContain('too easy?');
});

test('a limit that misses its target is not written', () => {
  const easy = LEVEL.replace('2000', '10');
  scratchFile('easy.txt', easy);
  const { status, stderr } = run('tune easy.txt --target 0.3 --runs 20 --write');
  expect([status, stderr, textOf('easy.txt')]).toEqual([2, expect.stringContaining('no limit comes near'), easy]);
});

test('a closed pipe stops the printing, but neither the check nor the files', async () => {
  scratchFile('levels.txt', Array(3).fill(LEVEL.replace('2000', '900000')).join('\n'));
  const { child, ended } = startTilebox('playtest levels.txt --runs 5 --expect 0.9..1 --csv piped.csv'.split(' '));
  child.stdout.destroy();
  expect((await ended).status).toBe(1);
  expect(textOf('piped.csv').trim().split('\n')).toHaveLength(4);
});

test('a level that cannot be saved does not end the batch', async () => {
  const line = 'generate --count 2 --target 0.98 --size 6x6 --with collect --seed 1 --out made';
  const { child, ended } = startTilebox(line.split(' '));
  child.stdout.destroy();
  await ended;
  const [first, second] = readdirSync(join(scratch, 'made')).sort();
  scratchFile(join('made', first), LEVEL);
  scratchFile(join('made', second), '');
  expect(run(line).status).toBe(2);
  expect([textOf(join('made', first)), textOf(join('made', second))]).toEqual([LEVEL, expect.stringMatching(/moves/)]);
});

describe.skipIf(process.platform === 'win32')('Ctrl-C among many quick boards', () => {
  test.each([
    ['count many.txt --json', 'game: pentomino\n\n#####\n#####\n#####\n'],
    ['solve samegame many.txt --json', 'game: samegame\n\n0112\n0122\n'],
    ['tune many.txt --target 0.6 --runs 5 --write --force --json', LEVEL],
  ])('stops %s', async (line, board) => {
    const boards = Array(3000).fill(board).join('\n');
    scratchFile('many.txt', boards);
    const { child, ended } = startTilebox(line.split(' '));
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining('not done') });
    expect(textOf('many.txt')).toBe(boards);
  });
});
