import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createChance, findHint, readBoard, replay, runSearch, writeBoard, writeSvg } from '../../../core/index.ts';
import { wins } from '../../../core/replay.ts';
import { dealWords, drawShuffle, type LinkState, labelsOf, link, picture, type WordPair } from '../index.ts';
import { decideByMoves } from '../solver/by-moves.ts';
import { decideByPairings } from '../solver/by-pairings.ts';
import { solver } from '../solver/index.ts';
import { GRAVITIES } from '../state.ts';
import { canBeCleared, type Plain, plainBoards, plainMoves, settle, textOf } from '../testing/plain.ts';
import { estimateWidth, fitText, letteringArt } from './lettering.ts';
import { plainWord } from './pair.ts';

const read = (text: string) => readBoard(link, text);
const solve = (state: LinkState) => runSearch((context) => solver.solve(state, {}, context), { slices: 2000 });
const listOf = (count: number): WordPair[] => Array.from({ length: count }, (_, n) => [`a${n}`, `b${n}`]);

/** Each pair of tiles of an ordinary board gets two of a few words, so that words are shared, chained and doubled. */
const wordBoards = fc.tuple(fc.noBias(plainBoards(4, 4)), fc.nat()).map(([plain, seed]): Plain => {
  const chance = createChance(seed);
  const texts = [...'abcdefgh'].slice(2 * chance.below(3));
  const words = Array.from({ length: 8 }, (): [string, string] => [chance.pick(texts), chance.pick(texts)]);
  const seen = new Map<string, number>();
  const named = (cell: string) => {
    seen.set(cell, (seen.get(cell) ?? 0) + 1);
    return String(2 * Number(cell) - ((seen.get(cell) ?? 0) % 2));
  };
  return {
    ...plain,
    margin: seed % 5 === 0,
    words,
    rows: plain.rows.map((row) => row.map((cell) => (/\d/.test(cell) ? named(cell) : cell))),
  };
});

describe('the rule', () => {
  test('a word matches its partner, and not its twin or another word', () => {
    const state = read('pair: cat = gatto\npair: dog = cane\n1 1 3\n2 2 4');
    expect(() => link.apply(state, '0,0-1,0')).toThrow('Both tiles say “cat”');
    expect(() => link.apply(state, '1,0-2,0')).toThrow('“cat” and “dog” are not a pair');
    expect(labelsOf(link.apply(state, '0,0-0,1').state)).toEqual([
      [null, 'cat', 'dog'],
      [null, 'gatto', 'cane'],
    ]);
  });

  test('equal answers are interchangeable, and their questions do not match each other', () => {
    const state = read('pair: 3×4 = 12\npair: 2×6 = 12\n1 2 3 4');
    expect(link.legalMoves(state)).toEqual(['0,0-1,0', '0,0-3,0', '1,0-2,0', '2,0-3,0']);
    const after = link.apply(state, '0,0-3,0').state;
    expect(link.legalMoves(read(writeBoard(link, after)))).toEqual(['1,0-2,0']);
  });

  test('two meanings of one word do not make their other partners a pair', () => {
    const state = read('pair: bank = banca\npair: bank = riva\npair: shore = riva\n1 6 2 5');
    const stuck = link.apply(state, '0,0-1,0').state;
    expect([link.status(stuck), drawShuffle(stuck), solve(state).result]).toEqual(['over', undefined, 'solved']);
    expect(solve(read('pair: a = b\npair: a = c\npair: d = c\npair: x = y\n2 5 7 8')).reason?.code).toBe(
      'link.lonely-word',
    );
  });

  test.each([
    ['pair: a = b\n1 1', 'link.unpaired-word'],
    ['pair: a = b\n1 2 3 3', 'link.no-word'],
    ['pair: a\n1 2', 'link.bad-pair'],
    ['pair: 2 + 2 = 4 = four\n1 2', 'link.bad-pair'],
    [`pair: a = ${'b'.repeat(121)}\n1 2`, 'link.long-word'],
    [`${'pair: a = b\n'.repeat(50)}1 2`, 'link.too-many-words'],
  ])('refuses a board by its cause, %#', (text, code) => {
    expect(() => read(text)).toThrow(expect.objectContaining({ code }));
  });

  test('any words come back whole from board text', () => {
    const unit = fc.constantFrom(...' ="\',;，/#:aB猫ש', ' // ', ' = ');
    const word = fc.string({ unit, minLength: 1, maxLength: 8 }).map(plainWord).filter(Boolean);
    fc.assert(
      fc.property(word, word, (first, second) => {
        const [{ board }] = dealWords([[first, second]], { settings: { size: '2x2', difficulty: 'easy' } });
        expect(read(board).words).toEqual([[first, second]]);
      }),
      { numRuns: 300 },
    );
  });
});

test('moves, verdicts and shuffles agree with the plain rules', () => {
  const verdicts = { true: 0, false: 0 };
  fc.assert(
    fc.property(wordBoards, (plain) => {
      const state = read(textOf(plain));
      expect(link.legalMoves(state)).toEqual(plainMoves(settle(plain)));
      const isWinnable = canBeCleared(settle(plain));
      verdicts[`${isWinnable}`]++;
      const { result, moves } = solve(state);
      expect([result, wins(link, state, moves)]).toEqual([isWinnable ? 'solved' : 'unsolvable', isWinnable]);
      for (const search of plain.gravity === 'none' ? [decideByMoves, decideByPairings] : [])
        expect(runSearch(() => search(state, createChance(0))) !== 'unsolvable').toBe(isWinnable);
      const later = replay(link, state, moves.slice(0, moves.length >> 1));
      const shuffle = drawShuffle(later);
      if (shuffle) expect(wins(link, later, [shuffle.move, ...shuffle.solution])).toBe(true);
      else expect(link.status(later) === 'won' || later.cells.includes(-1)).toBe(true);
    }),
    { numRuns: 300 },
  );
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(15);
});

describe('deals', () => {
  test.each(GRAVITIES)('can be won by their line and by hints, with gravity %s', (gravity) => {
    const sums = Array.from({ length: 11 }, (_, n): WordPair => [`${n}+x`, `${n % 4}`]);
    for (const more of [{}, { stones: 3, margin: 'no' }, { shape: 'heart' }, { size: '8x6' }]) {
      const [{ board, solution = [] }] = dealWords(sums, { settings: { gravity, ...more } });
      let state = read(board);
      expect(new Set(labelsOf(state).flat().filter(Boolean))).toEqual(new Set(sums.flat()));
      expect(wins(link, state, solution)).toBe(true);
      while (link.status(state) === 'playing')
        state = link.apply(state, runSearch((context) => findHint(solver, state, {}, context)).moves[0]).state;
      expect(link.status(state)).toBe('won');
    }
  });

  test('a long list becomes even levels that hold each pair once', () => {
    const states = dealWords(listOf(31), { settings: { name: 'Unit' } }).map(({ board }) => read(board));
    expect(states.map(({ name, words }) => [name, words?.length])).toEqual([
      ['Unit 1', 11],
      ['Unit 2', 10],
      ['Unit 3', 10],
    ]);
    expect(states.flatMap(labelsOf).flat().filter(Boolean).sort()).toEqual(listOf(31).flat().sort());
    expect(dealWords(listOf(9), { settings: { size: '3x3' } })).toHaveLength(3);
  });

  test('a level accepts a pair of another level whose two words it shows', () => {
    const words: WordPair[] = [
      ['big', 'grosso'],
      ['large', 'grande'],
      ['big', 'grande'],
      ['cat', 'gatto'],
    ];
    expect(read(dealWords(words, { pairs: 2 })[0].board).words).toEqual(words.slice(0, 3));
  });
});

describe('lettering', () => {
  const room = { width: 120, height: 80, largest: 36, readable: 22 };

  test.each([
    ['cat', ['cat']],
    ['to look forward', ['to look', 'forward']],
    ['Krankenversicherung', ['Kran-', 'kenver-', 'sicherung']],
    ['中华人民共和国。', ['中华人民', '共和国。']],
  ])('breaks %s', (text, lines) => {
    expect(fitText(text, room).lines).toEqual(lines);
  });

  test('any text fits, and loses nothing', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60 }).map(plainWord), (text) => {
        const { lines, size } = fitText(text, room);
        expect(lines.join('').replace(/[ -]/g, '')).toBe(text.replace(/[ -]/g, ''));
        for (const line of lines) expect(estimateWidth(line) * size).toBeLessThanOrEqual(room.width + 1e-6);
      }),
    );
  });

  test('words stay text, and run in their own direction', () => {
    expect(writeSvg(picture, read('pair: <b> = a&b\n1 2'))).toMatch(/>&#60;b&#62;<.*>a&#38;b</);
    expect(letteringArt(fitText('(שלום)!', room), 0, 0)).toContain('direction="rtl"');
  });
});
