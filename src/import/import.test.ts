import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clean, FORMS, SAMPLES } from '../../test/support/forms.ts';
import { unlessRefused } from '../core/errors.ts';
import { createChance, decodeText, readBoard, replay, TileboxError, writeBoard } from '../core/index.ts';
import { refusalOf } from '../core/testing/refusal.ts';
import { games, link, loops, match3, pentomino, samegame } from '../games/index.ts';
import { findBoards } from './boards.ts';
import { chooseGame, tryGame } from './choose-game.ts';
import { importBoards } from './index.ts';
import { gameOfText } from './named-game.ts';

const canonical = (game, text) => writeBoard(game, readBoard(game, text));
const boardsOf = (game, text) => importBoards(game, text).map(({ board }) => canonical(game, board));
const codesOf = (game, text) => [
  ...new Set(findBoards(game, text).flatMap((read) => read().notes.map(({ code }) => code.replace('import.', '')))),
];
const problem = (game, text) => {
  const { code, place } = refusalOf(() => importBoards(game, text));
  return place ? `${code} at ${place.line}:${place.column}` : code;
};

/** Each case is a game, a text, the board text of each board in it, and the notes. */
function reads(cases) {
  test.each(cases.map(([game, text, boards, notes]) => ({ id: game.id, game, text, boards, notes })))(
    '$id: $text',
    ({ game, text, boards, notes }) => {
      expect(boardsOf(game, text)).toEqual([boards].flat().map((board) => canonical(game, board)));
      expect(codesOf(game, text).join(' ')).toBe(notes);
    },
  );
}

function refuses(cases) {
  test.each(cases.map(([game, text, cause]) => ({ id: game.id, game, text, cause })))(
    '$id refuses $text: $cause',
    ({ game, text, cause }) => expect(problem(game, text)).toBe(cause),
  );
}

const rows = (row, count) => `${row}\n`.repeat(count);

describe.each(SAMPLES)('board text of $game', (sample) => {
  const game = games.find(({ id }) => id === sample.game);
  const grid = sample.rows.map((row) => row.join(sample.gap)).join('\n');

  test.each(Object.keys(FORMS))('%s reads as a clean file does, alone and twice over', (form) => {
    const text = decodeText(Buffer.from(FORMS[form](sample)));
    const expected = canonical(game, clean(sample));
    expect(boardsOf(game, text)).toEqual([expected]);
    expect(codesOf(game, text).filter((code) => code !== 'indentation')).toEqual([]);
    const twice = `${text}\n\n${text.replace(/^sep=.*/, '')}`;
    expect(boardsOf(game, twice)).toEqual([expected, expected]);
  });

  test('every deal is read as it is, alone or with others', () => {
    const deals = Object.keys(game.presets)
      .slice(0, 4)
      .map((preset) => game.deal({ preset, seed: 1 }).board);
    for (const board of deals) expect(importBoards(game, board)).toEqual([{ board, notes: [] }]);
    for (const between of ['', '\n']) {
      expect(importBoards(game, deals.join(between)).map(({ board }) => board)).toEqual(deals);
    }
  });

  test.each(['Level 1', 'LEVEL 12', 'my first board', 'Level 3: the tower', '6x10 classic', '[1] Easy', '第一关'])(
    '“%s” on top is a title',
    (title) => expect(boardsOf(game, `${title}\n${grid}`)).toEqual([canonical(game, `name: ${title}\n${grid}`)]),
  );

  test.each([sample.gap, ' ', ','])('a lone odd character is a typo at its place, with cells joined by %j', (gap) => {
    for (const [y, row] of sample.rows.entries()) {
      for (const x of row.keys()) {
        for (const typo of ['q', 'й', '!']) {
          const text = sample.rows.with(y, row.with(x, typo)).map((each) => each.join(gap));
          const column = row.slice(0, x).join('').length + x * gap.length + 1;
          expect(problem(game, text.join('\n')), text[y]).toBe(`text.bad-cell at ${y + 1}:${column}`);
        }
      }
    }
  });

  test('any text gives boards that import as themselves, or an error for the user', () => {
    const unit = fc.constantFrom(
      ...'\n\n\n\n\t  ,"-.#[]{}:0112ABXoｘ１',
      ...['\n\n', '-1', '1m', '2x2', 'null', '//', 'name: ', 'piece: A ', 'Title\n', '%3A', 'https://a/netslide#'],
      ...[grid, clean(sample), '[[1,1],[0,1]]', '{"tiles":', 'SAVEFILE:1:a\n'],
    );
    let accepted = 0;
    const property = fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
      let found: { board: string }[];
      try {
        found = importBoards(game, text);
      } catch (error) {
        if (!(error instanceof TileboxError)) throw error;
        return void expect(error.message).not.toMatch(/undefined|NaN/);
      }
      accepted++;
      for (const { board } of found) {
        expect(importBoards(game, board).map((again) => again.board)).toEqual([board]);
        expect(codesOf(game, board).filter((code) => code !== 'settled' && code !== 'shuffled')).toEqual([]);
      }
    });
    fc.assert(property, { numRuns: Number(process.env.TILEBOX_FUZZ_RUNS ?? 600) });
    expect(accepted).toBeGreaterThan(5);
  });
});

/** Each case is a game, a text, the line at fault, and the boards that the text may mean. */
function asks(cases) {
  test.each(cases.map(([game, text, line, ...boards]) => ({ id: game.id, game, text, line, boards })))(
    '$id asks about $text',
    ({ game, text, line, boards }) => {
      const { code, place, params, message } = refusalOf(() => importBoards(game, text));
      expect([code, place.line]).toEqual(['import.ambiguous', line]);
      expect(params.readings.map((board) => canonical(game, board))).toEqual(boards.map((one) => canonical(game, one)));
      for (const board of params.readings) {
        expect(message).toContain(board.trimEnd());
        expect(importBoards(game, board)[0].board).toBe(board);
      }
    },
  );
}

describe('two likely readings', () => {
  const box = rows('#####', 3);
  const walled = `#######\n${rows('#.....#', 3)}#######`;
  const ring = `${rows('........', 3)}${rows('...##...', 2)}${rows('........', 3)}`;
  asks([
    [pentomino, '#####\n #####\n#####', 2, '#####.\n.#####\n#####.', box],
    [pentomino, '#####\n    #####\n    #####', 1, `#####....\n${rows('....#####', 2)}`, box],
    [pentomino, '#####\n####\n#####', 2, '#####\n####.\n#####', box],
    [
      pentomino,
      '###\n##\n#######\n#######',
      2,
      '###....\n##.....\n#######\n#######',
      rows('###....', 2) + rows('#######', 2),
    ],
    [pentomino, '  #####.\n #####.\n#####.', 2, '..#####.\n.#####..\n#####...', rows('#####.', 3)],
    [pentomino, walled, 1, walled, box],
    [pentomino, `+-----+\n${rows('|     |', 3)}+-----+`, 2, rows('.....', 3), box],
    [pentomino, ring, 1, ring, ring.replace(/[#.]/g, (cell) => (cell === '#' ? '.' : '#'))],
    [samegame, ',0,1,2\n0,1,2,2\n1,1,1,2', 1, '.012\n0122\n1112', '122\n112'],
    [samegame, 'xxx\nRxx\nRBB', 1, '222\n122\n100', '...\n0..\n011'],
    [samegame, '[[0,0,0],[1,0,0],[1,2,2]]', 1, '000\n100\n122', '...\n1..\n122'],
    [link, '1 2 3\n  3 1 2', 2, '1 2 3 .\n. 3 1 2', '1 2 3\n3 1 2'],
    [link, '# # # #\n# 1 1 #\n# # # #', 1, '# # # #\n# 1 1 #\n# # # #', '1 1'],
    [
      match3,
      '0 1 2 0\n1 2 1 3\n3 1 3 2\n0 2 1 0',
      1,
      'y p r y\np r p b\nb p b r\ny r p y',
      '_ y p _\ny p y r\nr y r p\n_ p y _',
    ],
  ]);

  test.each([
    rows('#####', 4),
    '  #####\n #####\n#####\n',
    '..###..\n.#####.\n#######\n#######\n.#####.\n..###..\n',
    `${rows('########', 3)}${rows('###  ###', 2)}${rows('########', 3)}`,
    `${rows('###   ###', 3)}${rows('#########', 3)}`,
    `${rows('###', 2)}${rows('#######', 2)}`,
  ])('a character lost or added in %j never gives another board unasked', (drawing) => {
    const meant = boardsOf(pentomino, drawing);
    for (const [at, own] of [...drawing].entries()) {
      const slips = [...new Set(drawing.replaceAll('\n', ' '))].map((added) => added + own);
      for (const slip of own === '\n' ? slips : ['', ...slips]) {
        const text = drawing.slice(0, at) + slip + drawing.slice(at + 1);
        expect(unlessRefused(() => boardsOf(pentomino, text)) ?? meant, text).toEqual(meant);
      }
    }
  });

  test.each(games)('a deal of $id is in no doubt without its first line', (game) => {
    for (const preset of Object.keys(game.presets).slice(0, 6)) {
      const { board } = game.deal({ preset, seed: 2 });
      expect(importBoards(game, board.replace(/^game.*/, ''))).toEqual([{ board, notes: [] }]);
    }
  });
});

describe('tables', () => {
  const board = '122\n113\n332';
  test.each([
    '1 2 2; 1 1 3; 3 3 2',
    '1,2,2;1,1,3;3,3,2;',
    '122/113/332',
    '1,2,2,\n1,1,3,\n3,3,2',
    '[[1 2 2]\n [1 1 3]\n [3 3 2]]',
    'array([[1., 2., 2.],\n       [1., 1., 3.],\n       [3., 3., 2.]], dtype=float32)',
    "board = [\n  '122',  # top row\n  '113',\n  '332',\n]",
    'int b[3][3] = {{1,2,2},{1,1,3},{3,3,2}};',
    'A = [1 2 2; 1 1 3; 3 3 2];',
    '[1, 2, 2]\n[1, 1, 3]\n[3, 3, 2]',
    '| 1 | 2 | 2 |\n|---|:-:|---|\n| 1 | 1 | 3 |\n| 3 | 3 | 2 |',
    '| a | b | c |\n|---|---|---|\n| 1 | 2 | 2 |\n| 1 | 1 | 3 |\n| 3 | 3 | 2 |',
    '┌───┐\n│122│\n│113│\n│332│\n└───┘',
    '#122#\n#113#\n#332#\n#####',
    '   0  1  2\n0  1  2  2\n1  1  1  3\n2  3  3  2',
    '3 | 1 2 2\n2 | 1 1 3\n1 | 3 3 2\n  +------\n    a b c',
    '> 122\n> 113\n> 332',
    '1️⃣2️⃣2️⃣\n1️⃣1️⃣3️⃣\n3️⃣3️⃣2️⃣',
    'blue yellow yellow\nblue blue green\ngreen green yellow',
    'https://example.org/#/samegame?board=122%0A113%0A332',
  ])('%j is three rows', (text) => expect(boardsOf(samegame, text)).toEqual([canonical(samegame, board)]));

  reads([
    [link, '1   2 3\n3   1 2', '1 . 2 3\n3 . 1 2', 'columns'],
    [link, '| 1 |   | 2 |\n|---|---|---|\n| 2 |   | 1 |', '1 . 2\n2 . 1', ''],
    [loops, 'mode: puzzle\n┌┐  \n  └┘', 'mode: puzzle\n6c00\n0039', 'columns'],
    [loops, '┌─┐\n│ │\n└─┘', '6ac\n505\n3a9', 'columns'],
    [samegame, '❤️💙💙\n❤❤️💙', '011\n001', 'marks'],
    [samegame, 'RRB\nR BB', '001\n011', 'indentation marks'],
    [samegame, '2\nRRG\nRGG\n\nGGR\nBBR', ['003\n033', '330\n110'], 'several marks'],
    [pentomino, '[[-1,0,0],[0,0,0]]', '.##\n###', 'json-rows marks'],
    [pentomino, 'A\n##\n#\n\nB\n###\n\n###\n###', 'piece: A ##/#.\npiece: B ###\n###\n###', 'drawn-pieces'],
    [
      pentomino,
      '0:\n##\n#.\n\n1:\n###\n\n3x3: 2 1',
      `piece: 0 ##/#.\npiece: 1 ###\npieces: 0*2 1\ngaps: yes\n${rows('###', 3)}`,
      'drawn-pieces',
    ],
    [match3, '1,2,3,1\n2,1,1,3\n3,2,3,2', 'y p r y\np y y r\nr p r p', 'marks'],
    [match3, 'A B A\nB A C\nC C B', 'y p y\np y r\nr r p', 'marks'],
    [match3, rows('r g b y\nb y r g', 2), rows('r g b y\nb y r g', 2), 'shuffled'],
  ]);
  refuses([
    [pentomino, '##..##\n##.##\n######', 'text.ragged-row at 2:6'],
    [pentomino, 'piece: S  ##/##\n####', 'import.piece-blank at 1:10'],
    [pentomino, '<?xml version="1.0"?>\n<puzzle/>', 'import.xml'],
    [samegame, 'red red blue\nred gren blue', 'text.bad-cell at 2:5'],
  ]);
});

describe('drawings', () => {
  reads([
    [pentomino, '  ###\n ###\n###', '..###\n.###.\n###..', 'columns'],
    [pentomino, '    ###\n    # #\n    ###', '###\n#.#\n###', 'columns'],
    [pentomino, '#####  #####\n#####  #####', rows('#####..#####', 2), 'columns'],
    [pentomino, '#####  #####', '#####..#####', 'columns'],
    [pentomino, '  # # #\n# #   #\n# #', '.###\n##.#\n##..', 'columns'],
    [pentomino, '\t ##\n        ###', '.##\n###', 'columns'],
    [pentomino, '  #.#\n ###\n###', '..#.#\n.###.\n###..', 'columns'],
    [pentomino, '#\n##\n###', '#..\n##.\n###', 'columns'],
    [pentomino, '  ###\n\n ###\n\n###', '..###\n.###.\n###..', 'columns'],
    [pentomino, '   # # #\n   # # #', '###\n###', ''],
    [pentomino, '.##\n    ###', '.##\n###', 'indentation'],
    [pentomino, rows('XXXXX', 3), rows('#####', 3), 'marks'],
    [pentomino, ' ooo\nooooo\n ooo', '.###.\n#####\n.###.', 'columns marks'],
    [pentomino, 'Box\n\n* * -\n* * *\n- * *', 'name: Box\n##.\n###\n.##', 'marks'],
    [pentomino, '0110\n1111', '.##.\n####', 'marks'],
    [pentomino, '0,1,1\n1,1,1', '.##\n###', 'marks'],
    [pentomino, 'ooooo\nIIIII', '#####\nIIIII', 'marks'],
    [pentomino, 'piece: H12 ##\nH12 H12 #\n# # .', 'piece: H12 ##\nH12 H12 #\n# # .', ''],
    [pentomino, 'piece: ABC oo\nABC\nABC', 'piece: ABC ##\nABC\nABC', 'piece-marks'],
    [pentomino, 'set: tetrominoes\ngaps: yes\n ?#\n###', 'set: tetrominoes\ngaps: yes\n.?#\n###', 'columns'],
    [pentomino, '.X.\nXXX\n.X.', '.X.\nXXX\n.X.', ''],
    [
      pentomino,
      'piece: A XX/X.\npiece: 1 11/01\n111\n111',
      'piece: A ##/#.\npiece: 1 ##/.#\n###\n###',
      'piece-marks marks',
    ],
    [pentomino, '.......\n.#####.\n.......', '.......\n.#####.\n.......', ''],
  ]);
  refuses([
    [pentomino, '# # #\n # # #', 'import.uneven at 2:2'],
    [pentomino, '.####\n####\n#####', 'text.ragged-row at 2:5'],
    [pentomino, 'XXXXX\nXXoXX\nXXXXX', 'text.bad-cell at 2:3'],
    [pentomino, 'XXXXX\nXXLXX\nXXXXX', 'text.bad-cell at 2:3'],
    [pentomino, '#####\n##o##\n#####', 'text.bad-cell at 2:3'],
    [pentomino, 'XXXXX\nXooXX\nXXXXX', 'import.two-marks at 2:2'],
    [pentomino, 'LLLLL\n#####', 'pentomino.wrong-shape at 1:1'],
    [pentomino, `#${' '.repeat(70)}#\n##`, 'text.too-large at 1:71'],
  ]);
});

describe('tilings', () => {
  const own = 'UUPPP\nUNNPP\nUUNNN';
  const inMarks = (marks, gap = '') =>
    own
      .split('\n')
      .map((row) => [...row].map((letter) => marks['UPN'.indexOf(letter)]).join(gap))
      .join('\n');
  reads([
    [pentomino, inMarks('ABC'), own, 'by-shape'],
    [pentomino, inMarks('oqs', ' '), own, 'by-shape'],
    [pentomino, inMarks('NUP'), own, 'by-shape'],
    [pentomino, inMarks('012'), own, 'by-shape'],
    [pentomino, inMarks(['1', '10', '12'], ' '), own, 'by-shape'],
    [pentomino, `No. 7\n${inMarks('ABC')}`, `name: No. 7\n${own}`, 'by-shape'],
    [pentomino, `OOOOO\n${own}`, `IIIII\n${own}`, 'by-shape'],
    [pentomino, 'piece: D ##\npieces: D*2\nab\nab', 'piece: D ##\npieces: D*2\ncopy: D:0,0+0,1\nDD\nDD', 'by-shape'],
  ]);
  refuses([
    [pentomino, 'AABBB\nACCBB\nAACCK', 'text.bad-cell at 3:5'],
    [pentomino, 'AABBB\nACCBB\nAACCB', 'import.no-shape at 2:2'],
    [pentomino, 'AAAAA\nBBBBB\nCCCCC', 'pentomino.no-copy-left at 2:1'],
  ]);
});

describe('several boards', () => {
  const [a, b] = ['1 2\n2 1', '3 3\n4 4'];
  const ids = ['2x1c3s2:1,1', '2x1c3s2:2,2'];
  reads([
    [link, `${a}\n\n${b}`, [a, b], 'several'],
    [link, `${a}\n \n\n${b}\n\n${a}\n`, [a, b, a], 'several'],
    [link, `${a}\n\n1 1 2 2\n3 3 4 4\n5 5 6 6`, [a, '1 1 2 2\n3 3 4 4\n5 5 6 6'], 'several'],
    [link, 'One\n1 1\n\nTwo\n2 2\n3 3', ['name: One\n1 1', 'name: Two\n2 2\n3 3'], 'several'],
    [link, `First\n${a}\nSecond\n${b}`, [`name: First\n${a}`, `name: Second\n${b}`], 'several'],
    [link, 'margin: no\n1 1\n\nmargin: yes\n2 2', ['margin: no\n1 1', '2 2'], 'several'],
    [
      link,
      `name: A\nmargin: no\n\n${a}\n\n${b}`,
      [`name: A\nmargin: no\n${a}`, `margin: no\n${b}`],
      'several shared-settings',
    ],
    [
      link,
      `margin: no\nOne\n${a}\n\nTwo\n${b}`,
      [`name: One\nmargin: no\n${a}`, `name: Two\nmargin: no\n${b}`],
      'several shared-settings',
    ],
    [link, `${a}\n\n${b}`.replaceAll('\n', '\r\r\n'), [a, b], 'several'],
    [link, '1 2\n\n2 1\n\n3 3\n\n4 4', `${a}\n${b}`, ''],
    [link, `${a}\n// more\n${b}`, `${a}\n${b}`, ''],
    [link, `${a}\n\n3 3`, `${a}\n3 3`, 'joined'],
    [link, '1,2\n2,1\n,\n3,3\n4,4', `${a}\n. .\n${b}`, 'empty-row'],
    [link, 'game: link,\n1,2\n2,1\n,\ngame: link,\n3,3\n4,4', [a, b], 'several'],
    [samegame, 'AAB\nABB\n\nCCD\nCDD', ['001\n011', '001\n011'], 'several marks'],
    [
      samegame,
      'Board 1\nAAB\nABB\n\nBoard 2\nBBA\nBAA',
      ['name: Board 1\n001\n011', 'name: Board 2\n110\n100'],
      'several marks',
    ],
    [samegame, '4 1\n0011\n\n4 2\n0011\n1100', ['0011', '0011\n1100'], 'several size-line'],
    [samegame, '0011\n1100\n---\n0011\n0011', ['0011\n1100', '0011\n0011'], 'several'],
    [samegame, '----\n----\n0011', '....\n....\n0011', 'empty'],
    [pentomino, '1x5\n#####\n\n2x5\n#####\n#####', ['#####', '#####\n#####'], 'several size-line'],
    [samegame, ids.join('\n'), ids, 'several'],
  ]);
  refuses([
    [link, `${a}\n\n3 3\n4 q`, 'text.bad-cell at 5:3'],
    [link, `${a}\n\nmargin: no`, 'setting.after-grid at 4:1'],
    [link, `1 1\nmargin: no\n${b}`, 'setting.after-grid at 2:1'],
    [link, rows('1 1\n2 2\n', 10_001), 'import.too-many-boards'],
    [link, rows('1 1', 100_001), 'import.too-many-lines'],
    [link, rows('1 1', 300), 'text.too-large at 65:1'],
  ]);

  test('each board keeps its own comments', () => {
    const found = importBoards(link, `// one\n${a}\n// its solution\n\n// two\n${b}`);
    expect(found.map(({ board }) => board.match(/^\/\/.*/gm))).toEqual([['// one', '// its solution'], ['// two']]);
  });
});

describe('other marks', () => {
  reads([
    [samegame, 'RBB\nRRR\nRBB', '011\n000\n011', 'marks'],
    [samegame, 'RRR\nBBB\nGGY', '000\n111\n332', 'marks'],
    [samegame, 'a - -\nb c a\nb c d', '0..\n120\n123', 'empty marks'],
    [samegame, 'Level\nRRBBG\nRRBBG', 'name: Level\n00113\n00113', 'title marks'],
    [samegame, '🟥🟦\n🟥🟦', '01\n01', 'marks'],
    [samegame, '-1 -1\n0 -1\n0 1', '..\n0.\n01', 'empty'],
    [samegame, 'score: １２\n０１１\n０１２', 'score: 12\n011\n012', 'wide'],
    [samegame, '4 2 2\n0 0 1 1\n1 1 0 0', '0011\n1100', 'size-line'],
    [samegame, '2x4\n0011\n1100', '0011\n1100', 'size-line'],
    [samegame, '4 2\n\n0011\n1100', '0011\n1100', 'size-line'],
    [samegame, '3 3 3\n012\n012\n012', rows('012', 3), 'size-line'],
    [samegame, '3 3 2\n0 1 1\n0 1 1\n0 1 1', rows('011', 3), 'size-line'],
    [samegame, '3 2\nRRB\nRBB', '001\n011', 'size-line marks'],
    [samegame, 'abc\n012\n012', 'name: abc\n012\n012', 'title'],
    [link, '2 2\n1 1\n3 3', '2 2\n1 1\n3 3', 'size-row'],
    [link, 'AB-C\nBA-C', '1 2 . 3\n2 1 . 3', 'unspaced empty marks'],
    [link, 'A B C\nD E F\nF E D\nC B A', '1 2 3\n4 5 6\n6 5 4\n3 2 1', 'marks'],
    [link, 'a A\nA a', '2 1\n1 2', 'marks'],
    [link, 'a b c\nC B A', '1 2 3\n3 2 1', 'marks'],
    [link, '[code]\nA A\n[/code]', '1 1', 'marks'],
    [link, 'a B\nb A', '1 2\n2 1', 'marks'],
    [link, '1m 9p E\nE 9p 1m', '1 2 3\n3 2 1', 'marks'],
    [link, '1m--9p\n9p1m--', '1 . 2\n2 1 .', 'unspaced empty marks'],
    [link, '1 A B C\nC B A 1', '1 2 3 4\n4 3 2 1', 'marks'],
    [link, '0 1 -1\n1 0 -1', '2 1 .\n1 2 .', 'empty marks'],
    [link, '１２　３\n３　１２', '12 3\n3 12', 'wide'],
    [match3, 'rgb\ngbr\nbrg', 'r g b\ng b r\nb r g', 'unspaced shuffled'],
    [match3, 'Candy\nrgbyp\ngbypr', 'name: Candy\nr g b y p\ng b y p r', 'title unspaced'],
    [link, '🀄🀅\n🀅🀄', '1 2\n2 1', 'unspaced marks'],
    [match3, 'RGBY\nGBYR', 'r g b y\ng b y r', 'unspaced'],
    [match3, 'r-g#2\n?~~b*r', 'r- g #2\n?~~ b* r', 'unspaced shuffled'],
    [match3, 'refill: none\nr-g\nbyb', 'refill: none\nr . g\nb y b', 'unspaced empty'],
  ]);
  refuses([
    [samegame, '0112\n01o2', 'text.bad-cell at 2:3'],
    [samegame, '..12\n0-12', 'text.bad-cell at 2:2'],
    [samegame, 'RBB\nRQR\nRBB', 'text.bad-cell at 2:2'],
    [samegame, 'RQB\nRRR\nRBB', 'text.bad-cell at 1:2'],
    [samegame, 'RBB\nR8R\nRBB', 'text.bad-cell at 2:2'],
    [samegame, 'RB\nRRR\nRBB', 'text.ragged-row at 2:3'],
    [samegame, 'RRR\n012\n012', 'text.bad-cell at 1:1'],
    [samegame, rows('ABCDEFGHIJK', 2), 'import.too-many-marks at 1:1'],
    [samegame, '4 3\n0011\n1100', 'import.wrong-size at 1:1'],
    [samegame, '4 2\n0011\n11o0', 'text.bad-cell at 3:3'],
    [link, '1 O 2\n2 O 1', 'text.bad-cell at 1:3'],
    [link, 'AABB\nAAQB', 'link.odd-kind at 2:3'],
    [link, 'these are just some words', 'text.bad-cell at 1:1'],
    [match3, 'rgb\ngqr', 'text.bad-cell at 2:2'],
  ]);
});

describe('JSON', () => {
  const level = '{"tiles": [[0,1,1],\n [1,1,1]], "moves": 9, "targetScore": 500}';
  const sweets = 'moves: 9\ngoal: score 500\n_ ? ?\n? ? ?';
  reads([
    [samegame, '[[-1, 1],\n [0, 1]]', '.1\n01', 'json-rows empty'],
    [samegame, '\ufeff["RB", "RB"]', '01\n01', 'json-rows marks'],
    [link, '[["1m", null], ["", "1m"]]', '1 .\n. 1', 'json-rows marks'],
    [link, '[[[1,1]], [[2,2]]]', ['1 1', '2 2'], 'several json-rows'],
    [loops, '[[6,"c"],[3,9]]', '6c\n39', 'json-rows'],
    [pentomino, '[[0,1,1],[1,1,1]]', '.##\n###', 'json-rows marks'],
    [pentomino, '[" ##", "###"]', '.##\n###', 'json-rows columns'],
    [match3, '[[1,2,3],[2,3,1]]', 'y p r\np r y', 'json-rows marks'],
    [match3, level, sweets, 'json-tiles'],
    [match3, `\`\`\`json\n// mine\n${level}\n\`\`\``, sweets, 'json-tiles'],
    [match3, level.replace('{', '{"music": "a", '), sweets, 'json-ignored json-tiles'],
  ]);
  refuses([
    [link, level, 'text.wrong-game'],
    [match3, level.replace('[1,1,1]', '[1,2,1]'), 'text.bad-cell at 2:5'],
    [match3, level.replace('9', '-9'), 'setting.bad-integer at 1:8'],
    [samegame, '[[0, 1],\n [0, 12]]', 'text.bad-cell at 2:6'],
    [samegame, '["01", "0q"]', 'text.bad-cell at 1:10'],
    [samegame, JSON.stringify(Array(70).fill([1])), 'text.too-large at 1:259'],
    [samegame, '[[0, 1], [0]]', 'text.ragged-row at 1:11'],
    [samegame, '[[0, 1], [0, 1]', 'import.bad-json'],
    ...['{"name": "tilebox"}', '{}', '[]', '[1, 2]', '[{"a": 1}]'].map((text) => [link, text, 'import.other-json']),
  ]);
});

describe('Simon Tatham’s puzzles', () => {
  const site = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js';
  const [net, same] = ['3x3:1h6v937h4hc85', '3x2c3s1:1,2,2,1,3,3'];
  const save = (puzzle, id, position, moves) =>
    [
      ['SAVEFILE', "Simon Tatham's Portable Puzzle Collection"],
      ['GAME', puzzle],
      ['PARAMS', '9x9'],
      ['CPARAMS', id.split(':')[0]],
      ['DESC', id.split(':')[1]],
      ['NSTATES', `${moves.length + 1}`],
      ['STATEPOS', `${position}`],
      ...moves.map((move) => (Array.isArray(move) ? move : ['MOVE', move])),
    ]
      .map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value}\r\n`)
      .join('');
  const after = (game, id, moves) => writeBoard(game, replay(game, readBoard(game, id), moves));
  const restart = ['RESTART', net.slice(4)];
  reads([
    [loops, `${site}/netslide.html#${net}`, net, 'link'],
    [loops, `Hard one\n<${site}/netslide.html#${encodeURIComponent(net)}>`, `name: Hard one\n${net}`, 'link'],
    [samegame, `${site}/samegame.html#${encodeURIComponent(same)}`, same, 'link'],
    [samegame, encodeURIComponent(same), same, ''],
    [samegame, `Game ID: ${same}`, same, ''],
    [loops, save('Netslide', net, 1, []), net, 'save'],
    [
      loops,
      save('Netslide', net, 4, ['R0,1', 'C2,-1', 'C0,1', 'R2,-1']),
      after(loops, net, ['L0', 'D2', 'U0']),
      'save',
    ],
    [loops, save('Netslide', net, 4, ['R0,1', restart, 'R2,-1']), after(loops, net, ['R2']), 'save'],
    [loops, save('Netslide', net, 2, [['SOLVE', 'S123456789']]), '3x3:1h2v345h6h789', 'save'],
    [samegame, save('Same Game', same, 3, ['M4,5', 'M0,3', 'M3,4']), after(samegame, same, ['1,1', '0,0']), 'save'],
  ]);
  refuses([
    [loops, '3x3b1#42', 'import.seed at 1:1'],
    [samegame, `${site}/samegame.html#5x5c3s2%23123456`, 'import.seed at 1:1'],
    [loops, `${site}/netslide.html`, 'import.no-id at 1:1'],
    [loops, `${site}/net.html#${net}`, 'import.other-puzzle at 1:1'],
    [loops, same, 'text.wrong-game at 1:1'],
    [link, net, 'text.wrong-game at 1:1'],
    [samegame, save('Netslide', net, 1, []), 'text.wrong-game at 2:1'],
    [loops, save('Netslide', net, 3, ['R0,1']), 'import.bad-save at 8:1'],
    [loops, save('Netslide', net, 2, ['R7,1']), 'import.bad-save at 8:1'],
    [samegame, save('Same Game', same, 2, ['M4,5']).slice(0, -4), 'import.bad-save at 8:1'],
    [samegame, save('Same Game', same, 2, ['M4,5,0']), 'import.bad-save at 8:1'],
  ]);

  test('a text tells its game by its setting or its form', () => {
    const texts = [
      'game: Link\n1 1',
      net,
      `${site}/samegame.html#2x1%3A1,1`,
      save('Netslide', net, 1, []),
      '{"tiles": []}',
      '11',
    ];
    expect(texts.map(gameOfText)).toEqual(['link', 'loops', 'samegame', 'loops', 'match3', undefined]);
  });
});

test('a binary file is called one', () => {
  const chance = createChance(1);
  const noise = (length) => Buffer.from(Array.from({ length }, () => chance.below(256)));
  const png = Buffer.concat([Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), noise(40)]);
  for (const bytes of [
    png,
    gzipSync('0011\n'),
    noise(200),
    noise(20_000),
    Buffer.alloc(100),
    Buffer.from('%PDF-1.4\n1 0 obj'),
  ]) {
    for (const game of games) expect(problem(game, bytes.toString())).toBe('import.binary');
  }
  expect(boardsOf(samegame, 'name: \ufffd\ufffd\ufffd\n11')).toHaveLength(1);
});

test('wrong arguments are refused', () => {
  expect([problem('link', '1 1'), problem(link, undefined)]).toEqual(['argument.wrong', 'argument.wrong']);
});

test.each([
  ['#####\n#####', undefined, 'pentomino'],
  ['#####\n#####', samegame, 'pentomino'],
  ['XXXXX\nXXXXX\nXXXXX', link, 'samegame pentomino'],
  ['r g b\ng b r', undefined, 'match3'],
  ['RBB\nRRR\nRBB', pentomino, 'samegame'],
  ['1 1\n2 2', undefined, 'samegame link loops'],
  ['0112\n01a2', samegame, 'loops, text.bad-cell in samegame'],
  ['0112\n01q2', undefined, ', text.bad-cell in samegame'],
  ['#####\n##q##', link, ', text.bad-cell in pentomino'],
  ['Dear Ann, how are you?', undefined, ''],
  ['3x3#42', undefined, ', import.seed in undefined'],
])('%j finds its games, or its most telling fault', (text, here, expected) => {
  const { games: found, fault } = chooseGame(games, text, here && tryGame(here, text));
  const ids = found.map(({ id }) => id).join(' ');
  expect(fault ? `${ids}, ${fault.error.code} in ${fault.game?.id}` : ids).toBe(expected);
});
