import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratch, scratchFile, startTilebox, tilebox } from '../../../test/cli.ts';
import { readBoard, writeBoard } from '../../core/game.ts';
import { replay } from '../../core/replay.ts';
import { link, loops, match3, pentomino, samegame } from '../../games/index.ts';

const small = scratchFile('small.txt', '0112\n0122\n');
const largeBoard = samegame.deal({ settings: { size: '15x15', colours: 5, winnable: 'no' } }).board;

function expectTrueTo(game, board, answer) {
  const end = replay(game, readBoard(game, board), answer.moves);
  expect(answer).toMatchObject({ score: end.score, board: writeBoard(game, end), ms: expect.any(Number) });
  return game.status(end);
}

test.each([
  [samegame, '0112\n0122', ['--goal', 'clear']],
  [link, '1 . . 3\n3 2 1 2', []],
  [loops, '3x3:2v8hebd12vcv2', ['--threads', '2']],
  [pentomino, '###...VVV\n###...##V\n###...##V\n#########\n########L\n#####LLLL', []],
  [match3, 'seed: 1\nmoves: 1\ngoal: score 30\nr r y\ny b r\nb y g', []],
])('it wins a game of $0.id', (game, input, flags) => {
  const { status, json } = tilebox(['solve', game.id, '-', '--json', '--time', '60', ...flags], { input });
  expect([status, json.length, json[0].result]).toEqual([0, 1, 'solved']);
  expect(expectTrueTo(game, input, json[0])).toBe('won');
});

test('“unsolvable” is an answer', () => {
  const { status, json } = tilebox(['solve', 'link', '-', '--json'], { input: 'margin: no\n1 2\n2 1' });
  expect([status, json[0].result, json[0].moves]).toEqual([0, 'unsolvable', []]);
});

test('out of time, it gives its best and claims no proof', () => {
  const [answer] = tilebox(['solve', 'samegame', '-', '--time', '0.2', '--json'], { input: largeBoard }).json;
  expect(answer).toMatchObject({ result: 'best', optimal: false });
  expect(expectTrueTo(samegame, largeBoard, answer)).not.toBe('playing');
});

test('one bad file among many is reported, and the rest are still done', () => {
  scratchFile('bad.txt', '01\n0');
  const { status, json, stderr } = tilebox(['solve', 'samegame', small, 'bad.txt', 'missing.txt', small, '--json']);
  expect([status, json.map(({ file }) => file)]).toEqual([2, [small, small]]);
  expect(stderr).toMatch(/^tilebox: bad.txt: Line 2, column 2: .*\ntilebox: missing.txt: There is no such file.*\n$/);
});

test('a wildcard that no shell has expanded names its files in order', () => {
  for (const name of ['set 10.txt', 'set 9.txt', 'set 9.txt.bak', 'set 8+txt']) scratchFile(name, '11');
  const { json, stderr } = tilebox(['solve', 'samegame', 'set *.txt', 'none*.txt', '--json']);
  expect(json.map(({ file }) => file)).toEqual(['set 9.txt', 'set 10.txt']);
  expect(stderr).toContain('none*.txt: There is no such file');
});

test('for people, several files end in a table with totals', () => {
  const { stdout } = tilebox(['solve', 'samegame', 'small.txt', 'small.txt']);
  expect(stdout).toMatch(
    /^File {7}Result {2}Moves {2}Score +Time\n(small.txt {2}best {8}3 {2}1,002 .*\n){2}Total {18}6 {2}2,004/m,
  );
});

test('the picture is of the result, or of the start when that is cleared', () => {
  const pictureOf = (args, input) => {
    const { json } = tilebox([...args, '-', '--svg', 'picture.svg', '--json'], { input });
    return { svg: readFileSync(join(scratch, 'picture.svg'), 'utf8'), board: json[0].board };
  };
  const filled = pictureOf(['solve', 'pentomino'], '#####');
  expect(filled.svg).toBe(pictureOf(['replay', 'pentomino'], filled.board).svg);
  expect(pictureOf(['solve', 'link'], '1 1').svg).toBe(pictureOf(['replay', 'link'], '1 1').svg);
});

// Windows has no way for a program to send Ctrl-C to one child.
test.skipIf(process.platform === 'win32').each(['1', '2'])(
  'Ctrl-C prints the best so far, on %s threads',
  async (threads) => {
    const files = [small, scratchFile('large.txt', largeBoard)];
    const { child, output, ended } = startTilebox([
      'solve',
      'samegame',
      ...files,
      '--time',
      '600',
      '--threads',
      threads,
      '--json',
    ]);
    await expect.poll(() => output.stdout, { timeout: 60_000 }).toContain('\n');
    await setTimeout(700);
    child.kill('SIGINT');
    const { status, stdout } = await ended;
    const answer = JSON.parse(stdout.split('\n')[1]);
    expect([status, answer.result]).toEqual([0, 'best']);
    expect(expectTrueTo(samegame, largeBoard, answer)).not.toBe('playing');
  },
);

test('many boards that need a win are answered in their order', () => {
  const boards = Array.from({ length: 12 }, (_, seed) =>
    seed === 5 ? 'game: samegame\n\n0101\n' : samegame.deal({ seed, settings: { size: `${seed + 6}x12` } }).board,
  );
  const file = scratchFile('batch.txt', boards.join('\n'));
  const { json } = tilebox(['solve', 'samegame', file, '--goal', 'clear', '--time', '60', '--json']);
  expect(json.map(({ result }) => result)).toEqual(boards.map((_, at) => (at === 5 ? 'unsolvable' : 'solved')));
  for (const [at, board] of boards.entries()) expectTrueTo(samegame, board, json[at]);
});
