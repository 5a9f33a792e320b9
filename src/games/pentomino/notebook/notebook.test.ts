import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../core/limits.ts';
import { refusalOf } from '../../../core/testing/refusal.ts';
import { Patterns } from '../pattern.ts';
import { solutions } from '../solver/index.ts';
import { familyOf, solutionsOf, textOf } from '../testing/plain.ts';
import { EXAMPLE, HENRY, mirrorOf, puzzles, read, rectangle, SOLVED } from '../testing/puzzles.ts';
import { GRID_LIMITS, readGrids, writeGrids } from './grids.ts';
import { boardOfNotebook, notebookId } from './identity.ts';
import { Notebook } from './index.ts';

describe('a notebook', () => {
  it('tells new from repeated and mirrored, in whatever order the pieces come', () => {
    const notebook = new Notebook(read(HENRY));
    const { placed } = read(SOLVED);
    const offered = [placed, placed.toReversed(), read(mirrorOf(SOLVED)).placed, read(mirrorOf(SOLVED)).placed];
    expect(offered.map((solution) => notebook.add(solution))).toEqual([
      { kind: 'new', index: 0 },
      { kind: 'repeat', index: 0 },
      { kind: 'mirror', index: 0 },
      { kind: 'repeat', index: 1 },
    ]);
    expect(() => notebook.add(placed.slice(1))).toThrow('do not fill');
  });

  it('sorts the solutions of any board into the families that the plain rules give, and writes and reads them', () => {
    fc.assert(
      fc.property(puzzles, (puzzle) => {
        const state = read(textOf(puzzle));
        const all = [...solutions(state)];
        const notebook = new Notebook(state);
        for (const solution of all) notebook.add(solution);
        expect(notebook.solutions).toEqual(all);
        expect(notebook.distinct).toBe(new Set(solutionsOf(puzzle).map((grid) => familyOf(grid, puzzle.flip))).size);
        const entries = all.slice(0, 5).map((solution, at) => ({ label: `${at}b`, solution }));
        expect(readGrids(state, writeGrids(state, entries)[0])).toEqual(entries);
        if (state.outline.includes(true))
          expect(notebookId(boardOfNotebook(notebookId(state)))).toBe(notebookId(state));
      }),
      { numRuns: 60 },
    );
  });
});

describe('the stored names, which never change', () => {
  const idOf = (text) => notebookId(read(text));
  const patternOf = (text) => new Patterns(read(text)).write(read(text).placed);

  it('are pinned', () => {
    expect(idOf(HENRY)).toBe(`${HENRY.replaceAll('|', '/')} F,I,L,N,P,T,U,V,W,X,Y,Z flip`);
    expect(patternOf(SOLVED)).toBe(SOLVED.replaceAll('|', '/'));
    const own = 'piece: A ##|pieces: A*2 I|flip: no|AA|#.|AA';
    expect(idOf(own)).toBe('#.#/### A*2=##,I no-flip');
    expect(patternOf('piece: A ##|pieces: A*3|copy: A:0,0+0,1|copy: A:1,0+2,0|AAA|AAA')).toBe('AAA/AAA|210010');
  });

  it('ignore a board’s name, padding, placed pieces and pose', () => {
    const padded = `name: Mine|...........|${EXAMPLE.replace(/[^|]+/g, '.$&.')}`;
    expect(idOf(padded)).toBe(idOf(HENRY));
    expect(idOf(rectangle(6, 10))).toBe(idOf(rectangle(10, 6)));
    expect(patternOf(SOLVED.replace(/[^|]+/g, '..$&'))).toBe(patternOf(SOLVED));
    expect(idOf('piece: A ##/#.|###')).toBe(idOf('piece: A .#/##|###'));
  });

  it('differ by outline, pieces and flipping', () => {
    const boards = [
      HENRY,
      `flip: no|${HENRY}`,
      `pieces: FILNPTVWXYZ|${HENRY}`,
      rectangle(9, 5),
      'flip: no|####|#...',
      'flip: no|####|...#',
    ];
    expect(new Set(boards.map(idOf)).size).toBe(boards.length);
  });
});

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
    ['a title straight above', `Henry's board|${SOLVED}`],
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

  it.each([{ text: 150 }, { lines: 16 }, { solutions: 2 }])('are exported in parts that keep within %o', (limit) => {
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
