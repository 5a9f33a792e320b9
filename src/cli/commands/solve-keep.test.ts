import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, scratchFile, startTilebox, tilebox } from '../../../test/cli.ts';
import { samegame } from '../../games/index.ts';
import { flipRows } from '../common/origin.ts';

const dealt = (seed) => samegame.deal({ seed, settings: { size: '15x15', colours: 5, winnable: 'no' } }).board;
const [one, two] = [1, 2].map((seed) => scratchFile(`board-${seed}.txt`, dealt(seed)));
const textOf = (name) => readFileSync(join(scratch, name), 'utf8');
const linesOf = (name) =>
  textOf(name)
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const solve = (file, time, ...more) => tilebox(['solve', 'samegame', file, '--time', time, '--json', ...more]);
const [good] = solve(one, '0.7', '--threads', '1').json;
const fromBottom = good.moves.map((move) => flipRows(move, 15));

test('a file is made, serves two boards, and gives a short search the gain of a long one', () => {
  const [first] = solve(one, '0.5', '--keep', 'made.json').json;
  const [second] = solve(two, '0.001', '--keep', 'made.json').json;
  expect(solve(one, '0.001', '--keep', 'made.json').json[0].score).toBeGreaterThanOrEqual(first.score);
  expect(linesOf('made.json').map(({ moves }) => moves)).toEqual(expect.arrayContaining([first.moves, second.moves]));
  const replayed = tilebox(['replay', 'samegame', two, '--moves', 'made.json', '--json']);
  expect(replayed.json[0].score).toBe(second.score);
});

test.each([
  ['the output of solve', JSON.stringify(good)],
  ['indented JSON, joined without a line end', JSON.stringify({ moves: [] }) + JSON.stringify([good], null, 2)],
  ['a published line', `// From a paper\r\n${fromBottom.join('\r\n')}`],
  ['a line to a row', `${good.moves.slice(0, 3).join(' ')}\n${good.moves.join(' ')}\n`],
  ['a plain line joined with JSON', `\ufeff{"moves":["0,0","99,0"]}\n\ufeff${good.moves.join(' ')}\n`],
])('it starts from %s', (_, text) => {
  scratchFile('given.txt', text);
  const { status, json } = solve(one, '0.001', '--keep', 'given.txt');
  expect([status, json[0].score >= good.score]).toEqual([0, true]);
});

test('what it adds leaves the rest of the file whole', () => {
  const other = { moves: ['99,0'], by: 'me' };
  scratchFile('mixed.txt', `${JSON.stringify(other)}\n// An opening\n${good.moves[0]}\n`);
  const { json, stderr } = solve(one, '0.1', '--keep', 'mixed.txt');
  expect(stderr).toContain('1 line cannot be played here');
  expect(linesOf('mixed.txt')[0]).toMatchObject({ score: json[0].score, moves: json[0].moves });
  expect(linesOf('mixed.txt').slice(-2)).toEqual([
    other,
    { moves: [good.moves[0]], text: `// An opening\n${good.moves[0]}` },
  ]);
});

test.each([dealt(2), '{"name":"tilebox"}', JSON.stringify(good).slice(0, 60)])('it refuses another file', (text) => {
  scratchFile('other.txt', text);
  const { status, stdout, stderr } = solve(one, '60', '--keep', 'other.txt');
  expect([status, stdout, textOf('other.txt')]).toEqual([2, '', text]);
  expect(stderr).toContain('other.txt was not replaced');
});

test('a search that is killed has saved its best', async () => {
  scratchFile('killed.json', '');
  const { child, ended } = startTilebox(['solve', 'samegame', one, '--time', '600', '--keep', 'killed.json']);
  await expect.poll(() => linesOf('killed.json')[0]?.score, { timeout: 60_000 }).toBeGreaterThan(1500);
  child.kill('SIGKILL');
  await ended;
  const [{ score }] = linesOf('killed.json');
  expect(tilebox(['replay', 'samegame', one, '--moves', 'killed.json', '--json']).json[0].score).toBe(score);
});

test('with --origin bottom it prints rows from the bottom, and keeps them from the top', () => {
  const { json } = solve(scratchFile('low.txt', '12\n12\n33'), '1', '--origin', 'bottom', '--keep', 'low.json');
  expect(json[0].moves.map((move) => flipRows(move, 3))).toEqual(linesOf('low.json')[0].moves);
  expect(json[0].moves).not.toEqual(linesOf('low.json')[0].moves);
});
