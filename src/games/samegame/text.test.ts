import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TileboxError } from '../../core/errors.ts';
import { readBoard, writeBoard } from '../../core/game.ts';
import { replay } from '../../core/replay.ts';
import { samegame } from './index.ts';

const canonical = (text) => writeBoard(samegame, readBoard(samegame, text));

describe('board text', () => {
  it('settles, and leaves out the standard settings', () => {
    expect(canonical('bonus: 1000\nscoring: n-2\n\n.1.2\n....\n.3..')).toBe('game: samegame\n\n....\n1...\n32..\n');
  });

  it.each(['0 1 1\n0 . 2', '0,1,1\r\n0,,2\r\n', '\ufeff  0;1;1\n\n  0;.;2 // note', '0\t1\t1\n0\t\t2'])(
    'reads %j',
    (text) => {
      expect(canonical(text)).toBe(canonical('011\n0.2'));
    },
  );
});

describe('a Tatham ID', () => {
  it('keeps its colours, and has no bonus or penalty', () => {
    expect(canonical('3x2c3s2:1,0,2,1,3,3')).toBe('game: samegame\nbonus: 0\npenalty: none\n\n1.2\n133\n');
  });

  it('scores (n−1)² with s1', () => {
    expect(replay(samegame, readBoard(samegame, '3X1C3S1:2,2,2'), ['0,0']).score).toBe(4);
  });

  it('yields to settings above it', () => {
    expect(readBoard(samegame, 'bonus: 5\n2x1c3s2:1,1').bonus).toBe(5);
  });

  it.each([
    ['2x2c3s2:1,2,3', 'samegame.id-length', 14],
    ['2x1c3s2:1,2,3', 'samegame.id-length', 13],
    ['2x2c3s2:1,4,1,1', 'text.bad-cell', 11],
    ['2x2c3s2:1,2,,1', 'text.bad-cell', 13],
    ['2x2c3s3:1,1,1,1', 'samegame.bad-id', 1],
    ['0x2c3s2:1', 'samegame.bad-id', 1],
    ['65x1c3s2:1', 'text.too-large', 1],
  ])('%s is refused at its fault', (id, code, column) => {
    expect(() => readBoard(samegame, id)).toThrow(expect.objectContaining({ code, place: { line: 1, column } }));
  });

  it('gives a position or a located error, whatever follows its size', () => {
    const rest = fc.string({ unit: fc.constantFrom(...'0123,,,cs:r -x') });
    fc.assert(
      fc.property(fc.constantFrom('2x2c3s2:', '1x3:', '2x1'), rest, (head, tail) => {
        try {
          const text = canonical(head + tail);
          expect(canonical(text)).toBe(text);
        } catch (error) {
          expect(error).toBeInstanceOf(TileboxError);
          expect(error.place).toBeDefined();
        }
      }),
      { numRuns: 1000 },
    );
  });
});
