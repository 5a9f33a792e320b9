import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeBoard } from '../../../core/game.ts';
import { LIMITS } from '../../../core/limits.ts';
import { refusalOf } from '../../../core/testing/refusal.ts';
import { pentomino } from '../index.ts';
import { solutions } from '../solver/index.ts';
import { HENRY, read, rectangle, SOLVED } from '../testing/puzzles.ts';
import { notebookId } from './identity.ts';
import { GRID_LIMITS, Notebook, readGrids, readSolutions, writeGrids } from './index.ts';

const marked = (marks) => SOLVED.replace(/[A-Z]/g, (letter) => marks['FILPTVXYZ'.indexOf(letter)]);
const AWKWARD = ['2-14', 'B-09', 'blue 7', 'a // b', '"so"', 'x,', ' 5', 'a\n\nNo. 9', 'IPPVVV', '\\u0041', '#3'];

describe('pasted grids', () => {
  const paste = (text) => readGrids(read(HENRY), text.replaceAll('|', '\r\n'));
  const solution = read(SOLVED).placed;

  it.each([
    ['lower case', SOLVED.toLowerCase()],
    ['spaces for the gap', SOLVED.replaceAll('.', ' ')],
    ['no gap', SOLVED.replaceAll('.', '')],
    ['tabs', SOLVED.replace(/[^|]/g, '$&\t').replaceAll('.', '')],
    ['settings and comments', `// mine|game: pentomino||${SOLVED}|`],
    ['a title', `My solutions||${SOLVED}`],
    ['Conway’s letters', marked('ROQPTVXYZ')],
    ['the letters from A', marked('ABCDEFGHI')],
    ['the right letters on the wrong pieces', marked('ZYXVTPLIF')],
    ['one blank line inside', SOLVED.replace('|', '||')],
    ['digits', marked('123456789')],
    ['digits, with 0 for the gap', marked('123456789').replaceAll('.', '0')],
    ['numbers', SOLVED.replace(/[A-Z]/g, (letter) => `${'.FILNPTUVWXYZ'.indexOf(letter)} `)],
    ['blank lines between rows', SOLVED.replaceAll('|', '||')],
  ])('may have %s', (_, text) => {
    expect(paste(text)).toEqual([{ solution }]);
  });

  it('keep the player’s numbers', () => {
    const text = ['37', 'No. 38:', '#12b', '№ 40|', 'name: Solution 41', '']
      .map((heading) => `${heading}|${SOLVED}`)
      .join('|');
    expect(paste(`${text}|${SOLVED}`).map(({ label }) => label)).toEqual([
      '37',
      '38',
      '12b',
      '40',
      '41',
      undefined,
      undefined,
    ]);
  });

  it.each([
    ['No. 165|March 2024', '165', 'March 2024'],
    ['No. 160 (3 March 2024)', '160', '3 March 2024'],
    ['164: kitchen', '164', 'kitchen'],
    ['164 kitchen', '164', 'kitchen'],
    ['12|kitchen|page 7', '12', 'kitchen\npage 7'],
    ['37|2024', '37', '2024'],
    ['111 - at Anna’s', '111', 'at Anna’s'],
    ['No. 2-14', '2-14', undefined],
    ['B-09', 'B-09', undefined],
    ['B-09: kitchen', 'B-09', 'kitchen'],
    ['No: 5|Date: 3.3.2024', '5', 'Date: 3.3.2024'],
    ['## No. 6', '6', undefined],
    ['**164: kitchen**', '164', 'kitchen'],
    ['第12号', '12', undefined],
    ['Решение 7|5 марта', '7', '5 марта'],
    ['Lösung 8', '8', 'Lösung'],
    ['Kitchen, no. 9', '9', 'Kitchen'],
    ['"No. 3, late",,,', '3', 'late'],
    ['Book 2||No. 4', '4', undefined],
    ...['March 2024', '3 March', 'March 3', '2024-03-03', '3/3/24', 'Summer 2024', '2024年3月', 'Henry’s board'].map(
      (words) => [words, undefined, words],
    ),
  ])('take “%s” as the number %s', (heading, label, note) => {
    expect(paste(`${heading}|${SOLVED}`)).toEqual([{ label, note, solution }]);
  });

  it('keep a remark under a grid with that grid, and miss no number that has no grid', () => {
    const readings = paste(`No. 1|${SOLVED}|page 9||No. 2||No. 3|${SOLVED}|late|No. 4|${SOLVED}|No. 5`);
    expect(readings.map(({ label, note, error }) => [label, note ?? error?.code])).toEqual([
      ['1', 'page 9'],
      ['2', 'notebook.row-count'],
      ['3', 'late'],
      ['4', undefined],
      ['5', 'notebook.row-count'],
    ]);
  });

  it('name the cell of a slip in other letters, and take no solution from a grid with a row too many', () => {
    const text = [marked('ABCDEFGHI').replace('BED', 'BEQ'), `${SOLVED}|YYYYXLLLL`].join('||');
    expect(paste(text).map(({ error }) => error.message)).toEqual([
      'Line 3, column 3: The cells marked “Q” here are not one of the pieces.',
      'Line 8, column 1: The number of rows is 7: expected 6.',
    ]);
  });

  it('read back any caption that was written', () => {
    const words = fc.oneof(fc.string({ unit: 'binary', minLength: 1, maxLength: 9 }), fc.constantFrom(...AWKWARD));
    const caption = fc.record(
      {
        label: words,
        note: words,
        serial: words,
        found: fc.nat(4e12),
        source: fc.constantFrom('play', 'paper'),
        formerNumbers: fc.array(words, { minLength: 1, maxLength: 2 }),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.array(caption, { minLength: 1, maxLength: 3 }), (captions) => {
        const entries = captions.map((one) => ({ ...one, solution }));
        expect(readGrids(read(HENRY), writeGrids(read(HENRY), entries)[0])).toEqual(entries);
      }),
    );
  });

  it('name a bad grid with its line, and keep the rest', () => {
    const text = [SOLVED.replace('ITP', 'IT'), SOLVED.replace('ITP', 'IPT'), SOLVED.slice(10), SOLVED].join('||');
    expect(paste(text).map(({ error }) => error && [error.code, error.place.line])).toEqual([
      ['notebook.row-length', 3],
      ['pentomino.wrong-shape', 10],
      ['notebook.row-count', 15],
      undefined,
    ]);
  });

  const numbered = (length) => Array.from({ length }, (_, at) => ({ label: String(at + 1), solution }));

  it('may be an export that is longer than any board text', () => {
    const [text, ...more] = writeGrids(read(HENRY), numbered(15_500));
    expect([text.length > LIMITS.text, more]).toEqual([true, []]);
    const readings = readGrids(read(HENRY), text);
    expect([readings.length, readings.at(-1)]).toEqual([15_500, { label: '15500', solution }]);
  }, 60_000);

  it.each([{ text: 250 }, { lines: 19 }, { solutions: 2 }])('are exported in parts that keep within %o', (limit) => {
    const parts = writeGrids(read(HENRY), numbered(5), { ...GRID_LIMITS, ...limit }).map(paste);
    expect(parts.map((part) => part.length)).toEqual([2, 2, 1]);
    expect(parts.flat()).toEqual(numbered(5));
  });

  it('are refused past a limit', () => {
    const { text, lines, solutions } = GRID_LIMITS;
    for (const large of [' '.repeat(text + 1), '\u2028'.repeat(lines + 1), '1\nF\n'.repeat(solutions + 1)]) {
      expect(refusalOf(() => paste(large)).code).toBe('notebook.too-many-grids');
    }
  }, 60_000);

  it('give a solution or a located error for anything', () => {
    fc.assert(
      fc.property(fc.nat(SOLVED.length), fc.nat(3), fc.string({ unit: 'binary', maxLength: 3 }), (at, cut, scrap) => {
        for (const { solution, error } of paste(SOLVED.slice(0, at) + scrap + SOLVED.slice(at + cut))) {
          if (error) expect(error.place.line).toBeGreaterThan(0);
          else expect(new Notebook(read(HENRY)).add(solution).kind).toBe('new');
        }
      }),
      { numRuns: 300 },
    );
  });
});

describe('the board of a text', () => {
  const idOf = (text) => notebookId(readSolutions(text.replaceAll('|', '\n')).board);

  it.each([
    ['A A B B C|A B B C C|A A B C C', rectangle(5, 3)],
    ['No. 4|AAA|ABA|BBB|CCB|CCC', rectangle(3, 5)],
    ['.aaaaa|bbb...|bb....', '.#####|###...|##....'],
    ['piece: A ###|piece: B ####||AAA..|.BBBB', 'piece: A ###|piece: B ####|###..|.####'],
    [SOLVED.replaceAll('.', ' '), HENRY],
  ])('is found from the grids in %s', (text, board) => {
    expect(idOf(text)).toBe(notebookId(read(board)));
  });

  it.each(['gaps: yes|pieces: XW|####|####|####|####', 'pieces: LP|###?|###?|##??', 'set: hexominoes|####|####|####'])(
    'and its open cells or long names come back from an export of %s',
    (text) => {
      const [solution] = solutions(read(text));
      const { board, readings } = readSolutions(writeGrids(read(text), [{ label: '1', solution }])[0]);
      expect([notebookId(board), readings]).toEqual([notebookId(read(text)), [{ label: '1', solution }]]);
    },
  );

  it('is named by an export', () => {
    const board = read(`flip: no|pieces: FILNPUVY|${rectangle(5, 4)}`);
    const [solution] = solutions(board);
    expect(idOf(writeGrids(board, [{ solution }])[0])).toBe(notebookId(board));
  });

  it('is not made up for plain words', () => {
    expect(refusalOf(() => idOf('Dear Henry,|thank you for the 200 solutions.')).code).toBe('notebook.no-grids');
  });
});

describe('lists as people keep them', () => {
  const A = 'UUFFP\nUFFPP\nUUFPP\n';
  const B = 'LLLLV\nLNNNV\nNNVVV\n';

  it.each([
    'piece: A ##\npiece: B ###\npiece: C #\n###\n###',
    'flip: no\n#####\n#####\n#####',
    'pieces: L*4\nset: tetrominoes\n####\n####\n####\n####',
    'pieces: LPUV\n#####?\n#####.\n#####.',
    'pieces: PU\ngaps: yes\n####\n####\n####',
  ])('every solution that Tilebox lists is read back, under its rules: %j', (text) => {
    const board = read(text);
    const all = [...solutions(board)];
    const file = readSolutions(
      all.map((placed, at) => `// Solution ${at}\n${writeBoard(pentomino, { ...board, placed })}`).join('\n'),
    );
    expect(all.length).toBeGreaterThan(1);
    expect(notebookId(file.board)).toBe(notebookId(board));
    expect(file.readings.map(({ solution }) => solution)).toEqual(all);
  });

  it.each(['---\n', '=====\n', '* * *\n', '2\n'])('two grids with %j between them are two', (between) => {
    expect(readSolutions(A + between + B).readings.map(({ solution }) => solution?.length)).toEqual([3, 3]);
  });

  it('a wrong letter is blamed, and not the board', () => {
    expect(readSolutions('UUFFP\nUFFPP\nUUFPF').readings[0].error.place).toEqual({ line: 3, column: 5 });
  });

  it('grids of emoji, and Markdown tables, are read', () => {
    const coloured = A.replaceAll('U', '🟥').replaceAll('F', '🟦').replaceAll('P', '🟩');
    for (const text of [coloured, A.replace(/\w/g, '| $& ').replaceAll('\n', '|\n')])
      expect(readSolutions(text).readings[0].solution).toEqual(readSolutions(A).readings[0].solution);
  });

  it.each([
    ['Solution 1,024', '1024', undefined],
    ['No. 1 024', '1024', undefined],
    ['12, 300 tries', '12', '300 tries'],
    ['7 (after 1,500 tries)', '7', 'after 1,500 tries'],
  ])('%j is a number', (line, label, note) => {
    const [{ label: found, note: remark }] = readSolutions(`${line}\n${A}`).readings;
    expect([found, remark]).toEqual([label, note]);
  });
});
