import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { readJson } from '../../scripts/shell.js';
import { scratchFile, startTilebox, tilebox } from '../../test/cli.ts';
import { commands } from './commands/index.ts';

const ESCAPE = '\u001b[';
const board = scratchFile('board.txt', '0112\n0122\n');

test('the help lists every command, and the version is the package’s', () => {
  const { status, stdout } = tilebox(['--help']);
  expect(status).toBe(0);
  for (const name of Object.keys(commands)) expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  expect(tilebox(['--version']).stdout.trim()).toBe(readJson('package.json').version);
});

test('“help solve” is the help of solve', () => {
  expect(tilebox(['help', 'solve'])).toMatchObject({ status: 0, stdout: tilebox(['solve', '--help']).stdout });
});

test('a board of text is solved without loading the decoder of pictures', () => {
  const { stderr } = tilebox(['solve', 'samegame', board], { env: { NODE_DEBUG: 'module' } });
  expect([/solve\.js/.test(stderr), /\bsharp\b/.test(stderr)]).toEqual([true, false]);
});

describe('bad usage exits with 2 and a short message', () => {
  test.each([
    ['slove link x', 'Did you mean solve?'],
    ['help slove', 'Did you mean solve?'],
    ['solve lnik x', 'Did you mean “link”?'],
    ['new sweets', 'Did you mean “match3”?'],
    ['solve link x --thread 2', 'Did you mean --threads?'],
    ['solve samegame x --goal claer', 'Did you mean “clear”?'],
    ['new match3 --preset clasic', 'Did you mean “classic”?'],
    ['new link --set gravty=down', 'Did you mean “gravity”?'],
    ['new link --set gravity=dwon', 'Did you mean “down”?'],
    ['new link --set gravity', 'Expected KEY=VALUE'],
    ['new link --count 0', 'Expected a whole number from 1'],
    ['solve link x --time 3s', 'Expected seconds'],
    ['solve link', 'missing required argument'],
    ['replay link nowhere.txt', 'nowhere.txt: There is no such file'],
    ['replay link .', 'This is a folder'],
  ])('%s', (line, message) => {
    const { status, stdout, stderr } = tilebox(line.split(' '));
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  });
});

test('colour is for a terminal or FORCE_COLOR, never for NO_COLOR or JSON', () => {
  const isColoured = (env, ...flags) =>
    tilebox(['replay', 'samegame', board, ...flags], { env }).stdout.includes(ESCAPE);
  expect(isColoured({ CI: 'true', COLORTERM: 'truecolor' })).toBe(false);
  expect(isColoured({ FORCE_COLOR: '1' })).toBe(true);
  expect(isColoured({ FORCE_COLOR: '1', NO_COLOR: '1' })).toBe(false);
  expect(isColoured({ FORCE_COLOR: '1' }, '--json')).toBe(false);
});

test('a closed pipe ends the work quietly', async () => {
  const { child, ended } = startTilebox(['new', 'samegame', '--count', '1000000', '--json']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('input without an end is refused at the limit', async () => {
  const { child, ended } = startTilebox(['replay', 'link', '-']);
  const feed = (error?) => error || child.stdin.write('1 1\n'.repeat(50_000), feed);
  feed();
  expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining('limit of 1 MB') });
});

test('neither a file name nor an argument can steer the terminal', () => {
  expect(tilebox(['replay', 'link', `${ESCAPE}2J`]).stderr).not.toContain(ESCAPE);
  expect(tilebox(['replay', `${ESCAPE}2J`, board]).stderr).not.toContain(ESCAPE);
});
