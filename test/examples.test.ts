import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readBoard, replay } from '../src/core/index.ts';
import { samegame } from '../src/games/samegame/index.ts';
import { root, scratch, tilebox } from './cli.ts';

test('the bot plays a game to its end, in 20 lines', () => {
  const path = join(root, 'examples/bot.js');
  const output = execFileSync(process.execPath, [path, '7'], { encoding: 'utf8' });
  const [, status, score, moves] = /^(won|over) with (-?\d+) points: (.*)/.exec(output);
  const end = replay(samegame, readBoard(samegame, samegame.deal({ seed: 7 }).board), moves.split(' '));
  expect([samegame.status(end), end.score]).toEqual([status, Number(score)]);
  expect(readFileSync(path, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(20);
});

test.each(['pegs', '2048'])('the kit’s %s is whole in under 150 lines, and imports only the package', (name) => {
  const code = readFileSync(join(root, `examples/${name}/${name}.js`), 'utf8');
  expect(code.split('\n').length).toBeLessThan(150);
  expect(code.match(/(?<=from ').*(?=')/g)).toEqual(['tilebox/board', 'tilebox/core']);
});

test('the score server takes a true score and no other', async () => {
  const server = spawn(process.execPath, [join(root, 'examples/score-server.js'), '0']);
  onTestFinished(() => void server.kill());
  const address = String(await once(server.stdout, 'data')).trim();
  const post = async (body) => {
    const response = await fetch(`${address}scores`, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  };
  const submit = (moves, score) => post(JSON.stringify({ moves, score }));

  const { board, solution } = samegame.deal({ seed: 'contest' });
  expect(await (await fetch(`${address}board`)).text()).toBe(board);
  const { score } = replay(samegame, readBoard(samegame, board), solution);
  expect(await submit(solution, score + 1)).toEqual({ status: 422, error: `These moves score ${score}.` });
  expect(await submit(solution.slice(0, 1), 0)).toEqual({ status: 422, error: 'The game is not finished.' });
  expect(await submit(['99,0'], 0)).toMatchObject({ status: 422, code: 'move.off-board' });
  expect(await submit([1], 0)).toMatchObject({ status: 400 });
  expect(await post('{')).toMatchObject({ status: 400 });
  expect(await post(' '.repeat(20_000))).toMatchObject({ status: 413 });
  expect(await submit(solution, score)).toEqual({ status: 200, score, record: score });
});

test.each([
  ['vocabulary', 3, 0],
  ['rock-pool', 10, 7],
  ['class-puzzles', 10, 0],
])('the folder %s makes a finished game whose every level can be won', (name, levels, pictures) => {
  const out = join(scratch, `${name}.html`);
  const { stdout } = tilebox(['pack', join(root, 'examples', name), '--out', out, '--time', '60', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ levels, pictures, unproved: 0, notes: [] });
});
