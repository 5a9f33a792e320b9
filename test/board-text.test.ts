import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createChance,
  decodeText,
  LIMITS,
  readBoard,
  readLevel,
  TileboxError,
  writeBoard,
  writeLevel,
} from '../src/core/index.ts';
import { refusalOf } from '../src/core/testing/refusal.ts';
import { games } from '../src/games/index.ts';
import { clean, FORMS, SAMPLES } from './support/forms.ts';

const canonical = (game, text) => writeBoard(game, readBoard(game, text));
const problem = (game, text) => {
  const { code, place } = refusalOf(() => readBoard(game, text));
  return `${code} at ${place?.line}:${place?.column}`;
};

/** The canonical text of a position, or `undefined` for a refusal that says where. Anything else throws. */
function readOrLocate(game, text) {
  try {
    return canonical(game, text);
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    expect(error.place?.line, error.code).toBeGreaterThan(0);
    expect(error.place.line).toBeLessThanOrEqual(text.split(/\r\n?|[\n\u0085\u2028\u2029]/).length + 1);
    expect(error.place.column).toBeGreaterThan(0);
    expect(error.message).not.toMatch(/undefined|NaN|\p{Cc}/u);
  }
}

// The samples below try the shared reader much harder. A new game needs one only if its cells are unusual.
test.each(games)('a deal of $id reads the same in capitals, with Windows line ends', (game) => {
  const { board } = game.deal();
  expect(canonical(game, board.toUpperCase().replaceAll('\n', '\r\n')).toLowerCase()).toBe(board.toLowerCase());
});

describe.each(SAMPLES)('$game', (sample) => {
  const game = games.find(({ id }) => id === sample.game);
  const { rows, gap } = sample;
  const grid = rows.map((row) => row.join(gap)).join('\n');
  const nameOf = (text) => readLevel(game.format, text).settings.find(({ key }) => key === 'name')?.value;

  test('a clean file is written back as it is, but for the order of its settings', () => {
    const [head, body] = canonical(game, clean(sample)).split('\n\n');
    expect(body).toBe(`${grid}\n`);
    expect(head.split('\n')).toEqual(expect.arrayContaining([`name: ${sample.name}`, ...sample.settings]));
  });

  test.each(Object.keys(FORMS))('%s reads as a clean file does', (form) => {
    const text = decodeText(Buffer.from(FORMS[form](sample)));
    expect(canonical(game, text)).toBe(canonical(game, clean(sample)));
  });

  test.each([
    'Level 1',
    'LEVEL 12',
    'my first board',
    'MY PUZZLE',
    'Tiny puzzle',
    'A bad face-off',
    'Level 3: the tower',
    '6x10 classic',
    "Henry's",
    'Daily 2024-01-05',
    'Уровень 1',
    '第一关',
    '<b>bold</b> & "quoted"',
  ])('“%s” on top is a title', (title) => {
    expect(nameOf(`${title}\n${grid}`)).toBe(title);
    expect(nameOf(`${title}\n${rows.map((row) => row.join(',')).join('\n')}`)).toBe(title);
  });

  test.each(['Puzzle', 'Arcade', 'Level', 'Rugby'])('“%s” above a blank line or a setting is a title', (title) => {
    expect(nameOf(`${title}\n\n${grid}`)).toBe(title);
    expect(nameOf(`${title}\nseed: 1\n${grid}`)).toBe(title);
  });

  test.each([gap, ' ', ',', '\t'])(
    'a typo in any cell is an error at that cell, with cells joined by %j',
    (between) => {
      for (const [y, row] of rows.entries()) {
        for (const x of row.keys()) {
          for (const typo of ['q', 'Q', 'й', '!', '"']) {
            const text = rows.with(y, row.with(x, typo)).map((each) => each.join(between));
            const column = row.slice(0, x).join('').length + x * between.length + 1;
            expect(problem(game, text.join('\n')), text[y]).toBe(`text.bad-cell at ${y + 1}:${column}`);
          }
        }
      }
    },
  );

  test('no slip of one key turns the first row of a dealt board into a title', () => {
    const level = readLevel(game.format, game.deal({ seed: 3 }).board);
    const [, body] = writeLevel(game.format, { ...level, comments: [] }).split('\n\n');
    for (let at = 0; at < body.indexOf('\n'); at++) {
      for (const key of ['', ' ', 'q', 'O', 'x', 'l']) {
        for (const dropped of [0, 1]) {
          const text = body.slice(0, at) + key + body.slice(at + dropped);
          if (readOrLocate(game, text)) expect(nameOf(text), text).toBeUndefined();
        }
      }
    }
  });

  test('each fault is named and located', () => {
    const lastRow = rows.at(-1).join(gap);
    const short = rows[0].slice(1).join(gap);
    const line = rows.length + 1;
    expect(problem(game, `${grid}\n${short}`)).toBe(`text.ragged-row at ${line}:${short.length + 1}`);
    expect(problem(game, `${grid}\n${lastRow}${gap}${sample.empty}`)).toBe(
      `text.ragged-row at ${line}:${lastRow.length + gap.length + 1}`,
    );
    expect(problem(game, `\n  colour_count: 3\n${grid}`)).toBe('setting.unknown at 2:3');
    expect(problem(game, `score:  many\n${grid}`)).toBe('setting.bad-integer at 1:9');
    expect(problem(game, `score=3\n${grid}`)).toBe('setting.no-colon at 1:1');
    expect(problem(game, `seed: 1\nSeed: 2\n${grid}`)).toBe('setting.repeated at 2:1');
    expect(problem(game, `${grid}\nseed: 2`)).toBe(`setting.after-grid at ${line}:1`);
    expect(problem(game, `game: chess\n${grid}`)).toBe('text.wrong-game at 1:7');
    expect(problem(game, `seed: 1\nThe late title\n${grid}`)).toBe('text.bad-cell at 2:1');
    expect(problem(game, `name: ${'x'.repeat(LIMITS.name + 1)}\n${grid}`)).toBe('setting.too-long at 1:7');
    expect(problem(game, 'seed: 1\n// nothing else\n')).toBe('text.no-grid at 2:1');
    expect(problem(game, '')).toBe('text.no-grid at 1:1');
  });

  test("a designer's data is kept through play and dealing, and changes nothing else", () => {
    const data = 'x-author: Ann Lee\nx-tag: Easy\nx-tag: https://example.org/a\n';
    const played = (text) => {
      const state = readBoard(game, text);
      return writeBoard(game, game.apply(state, game.legalMoves(state)[0]).state);
    };
    expect(played(data.replace('x-author', 'X-Author') + clean(sample))).toBe(
      played(clean(sample)).replace('\n\n', `\n${data}\n`),
    );
    const dealt = game.deal({ settings: { 'x-world': 'Two' } }).board;
    expect(dealt).toContain('x-world: Two\n');
    expect(dealt.replace('x-world: Two\n', '')).toBe(game.deal().board);
  });

  test.each(['A // B', '// A', '"A // B"', 'say "hi" // twice', '"A"'])('the name “%s” is kept', (name) => {
    const written = writeBoard(game, { ...readBoard(game, grid), name });
    expect(readBoard(game, written).name).toBe(name);
    expect(readBoard(game, written.replace(/^name.*/m, '$& // mine')).name).toBe(name);
    const csv = written.replace(/^name.*/m, (line) => `"${line.replaceAll('"', '""')}",,`);
    expect(readBoard(game, csv).name).toBe(name);
  });

  test('a comment after a name stays a comment, and wide commas pad as narrow ones do', () => {
    expect(nameOf(`name: A // B\n${grid}`)).toBe('A');
    expect(nameOf(`name: "A" // "B"\n${grid}`)).toBe('"A"');
    expect(canonical(game, `score: 3，，\n，，\n${grid}`)).toBe(canonical(game, `score: 3\n${grid}`));
  });

  test('the limits are exact', () => {
    const blank = (width, height) => `${Array(width).fill(sample.empty).join(gap)}\n`.repeat(height);
    expect(readLevel(game.format, blank(64, 64)).cells).toHaveLength(4096);
    expect(problem(game, blank(65, 1))).toBe(`text.too-large at 1:${64 * (1 + gap.length) + 1}`);
    expect(problem(game, blank(1, 65))).toBe('text.too-large at 65:1');
    expect(canonical(game, grid.padEnd(LIMITS.text))).toBe(canonical(game, grid));
    expect(problem(game, grid.padEnd(LIMITS.text + 1))).toBe('text.too-long at 1:1');
  });

  describe('properties', () => {
    const presets = Object.keys(game.presets);
    const deals = presets.map((preset) => game.deal({ preset, seed: 1 }).board);
    const small = [clean(sample), grid, ...deals.filter((board) => board.length < 300)];
    const keys = ['game', 'name', 'seed', 'score', ...Object.keys(game.format.settings)];
    const words = Object.values(game.format.settings).flatMap(({ choices }) => choices ?? []);
    const token = fc.oneof(
      fc.constantFrom(
        ...'\n\n\n\t ,;":-/',
        '//',
        ' //',
        '\r',
        '\0',
        '\u0085',
        '\u200b',
        '""',
        '__proto__',
        '99999999999',
      ),
      fc.constantFrom(...rows.flat(), ...words, '0', '1', '3x3:', '2x1c2s2:', '3x3w:2v8hebd12vcv2', '2x2c3s1:1,2,1,2'),
      fc.constantFrom(...keys.map((key) => `\n${key}: `)),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), token), { minLength: 1, maxLength: 3 });
    const damaged = fc.tuple(fc.constantFrom(...small), edits).map(([board, list]) =>
      list.reduce((text, [spot, cut, put]) => {
        const at = spot % (text.length + 1);
        return text.slice(0, at) + put + text.slice(at + cut);
      }, board),
    );
    const setting = fc.tuple(fc.constantFrom(...keys), fc.string({ unit: token, maxLength: 3 }));
    const pairs = Object.entries(game.format.settings).flatMap(([key, { choices = [] }]) =>
      choices.map((word) => `${key}: ${word}\n`),
    );
    const anyText = fc.oneof(
      damaged,
      fc.subarray(pairs, { maxLength: 3 }).map((lines) => lines.join('') + grid),
      fc.string({ unit: token, maxLength: 30 }),
      setting.map(([key, value]) => `${key}:${value}\n${grid}`),
      fc.uint8Array({ maxLength: 60 }).map((bytes) => Buffer.from(bytes).toString()),
    );
    const numRuns = Number(process.env.TILEBOX_FUZZ_RUNS ?? 1500);

    test('any text gives a position that reads back the same, or a located error', () => {
      let accepted = 0;
      const property = fc.property(anyText, (text) => {
        const written = readOrLocate(game, text);
        if (written === undefined) return;
        accepted++;
        expect(canonical(game, written)).toBe(written);
        const { name, seed } = readBoard(game, text);
        expect(readBoard(game, written)).toMatchObject({ name, seed });
      });
      fc.assert(property, { numRuns });
      expect(accepted).toBeGreaterThan(numRuns / 20);
    });

    test('any move is played or refused with a reason, and changes nothing', () => {
      const state = readBoard(game, clean(sample));
      const before = writeBoard(game, state);
      const piece = fc.constantFrom(
        ...'0129,-+: tTRuLIv.#',
        'off',
        'shuffle',
        '1e3',
        '99999999999',
        ...game.legalMoves(state),
      );
      const property = fc.property(fc.oneof(fc.string({ unit: piece, maxLength: 8 }), fc.string()), (move) => {
        try {
          game.apply(state, move);
        } catch (error) {
          if (!(error instanceof TileboxError)) throw error;
        }
        expect(writeBoard(game, state)).toBe(before);
      });
      fc.assert(property, { numRuns: Math.ceil(numRuns / 3) });
    });

    test.each(presets)('play on a deal of %s goes on from its written text exactly as from its state', (preset) => {
      const chance = createChance(preset);
      let state = readBoard(game, deals[presets.indexOf(preset)]);
      for (let turn = 0; turn < 8 && game.status(state) === 'playing'; turn++) {
        const reread = readBoard(game, writeBoard(game, state));
        expect(game.legalMoves(reread).join()).toBe(game.legalMoves(state).join());
        const move = chance.pick(game.legalMoves(state));
        state = game.apply(state, move).state;
        expect(writeBoard(game, game.apply(reread, move).state)).toBe(writeBoard(game, state));
      }
    });
  });
});

describe('cases of one game', () => {
  const [samegame, link, loops, , match3] = games;
  const gridOf = (game, text) => canonical(game, text).split('\n\n')[1];

  test('a tab in a grid of tabs is a cell, never indentation', () => {
    expect(gridOf(link, '\t1\t1\n\t2\t2\n')).toBe('. 1 1\n. 2 2\n');
    expect(gridOf(link, '1\t\n\t1\n')).toBe('1 .\n. 1\n');
    expect(gridOf(link, '\t\n1\t1\n\t\n')).toBe('. .\n1 1\n. .\n');
  });

  test('padding may have a space after each separator', () => {
    expect(canonical(link, 'margin: no, , \n, , \n1, ., 1')).toBe(canonical(link, 'margin: no\n1 . 1'));
  });

  test('a first row of empty fields is a row, unless it is the padded blank line under a header', () => {
    expect(gridOf(link, 'game: link\n\n,\n1,1\n')).toBe('. .\n1 1\n');
    expect(gridOf(link, 'game: link,\n,\n,\n1,1\n')).toBe('. .\n1 1\n');
  });

  test('a field of two characters is no pair of cells', () => {
    expect(problem(samegame, '10 1\n1 0 1')).toBe('text.bad-cell at 1:1');
  });

  test('a first row without its separators is no title', () => {
    expect(problem(match3, 'ypr\np r y\nr y p')).toBe('text.bad-cell at 1:1');
  });

  test('a word among empty fields and cells is no title', () => {
    expect(problem(link, 'NaN,,,3\n3,2,2,')).toBe('text.bad-cell at 1:1');
    expect(gridOf(link, 'Level 3,,,\n3,2,2,3')).toBe('3 2 2 3\n');
  });

  test('a setting without its colon is no title', () => {
    expect(problem(link, 'gravity down\n1 1')).toBe('setting.no-colon at 1:1');
  });

  test.each([
    [samegame, '3x2c3s1:1,2,2,1,3,3'],
    [loops, '3x3:2v8hebd12vcv2'],
  ])('a game ID may be titled, indented, quoted and in capitals', (game, id) => {
    const expected = canonical(game, `name: My game\n${id}`);
    expect(canonical(game, `My game\r\n\r\n  ${id.toUpperCase()} // mine\r\n`)).toBe(expected);
    expect(canonical(game, `My game,,\n"${id}",,\n`)).toBe(expected);
    expect(problem(game, `${id}\n11`)).toBe('text.after-id at 2:1');
  });
});
