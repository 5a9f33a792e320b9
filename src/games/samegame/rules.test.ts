import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TileboxError } from '../../core/errors.ts';
import { readBoard, writeBoard } from '../../core/game.ts';
import { cellAt } from '../../core/grid.ts';
import { replay } from '../../core/replay.ts';
import { groupAt, makeMove, parseMove, samegame } from './index.ts';
import { anyRows, anyRules, rowsOf, stateOf } from './testing/boards.ts';
import { plainGroup, plainMoves, plainPlay, plainSettle } from './testing/plain.ts';

const placesOf = (state) => new Map(state.balls.flatMap((ball, i) => (ball ? [[ball.id, cellAt(state, i)]] : [])));

/** Calls `check` for each move of a game in which `picks` choose any ball of any group. */
function playThrough(state, picks, check) {
  for (let turn = 0; samegame.status(state) === 'playing'; turn++) {
    const playable = state.balls.map((_, i) => cellAt(state, i)).filter((cell) => groupAt(state, cell).length > 0);
    const { x, y } = playable[picks[turn % picks.length] % playable.length];
    const step = samegame.apply(state, `${x},${y}`);
    check(state, `${x},${y}`, step);
    state = step.state;
  }
}

const anyPicks = fc.array(fc.nat(), { minLength: 1 });

describe('the rules', () => {
  it.each([
    ['000', 45 + 2000],
    ['00012', 45 + 1920],
    ['00121212121', 20 + 380],
    ['001212121212', 20],
  ])('score %s as PopStar does', (row, score) => {
    const start = readBoard(samegame, `scoring: popstar\n${row}`);
    expect(writeBoard(samegame, start)).toBe(`game: samegame\nscoring: popstar\n\n${row}\n`);
    expect(samegame.apply(start, '0,0').state.score).toBe(score);
  });

  it('agree with a plain second implementation', () => {
    fc.assert(
      fc.property(anyRows(8, 7), anyRules, anyPicks, (rows, rules, picks) => {
        const start = stateOf(rows, rules);
        expect(rowsOf(start)).toEqual(plainSettle(rows));
        playThrough(start, picks, (before, move, { state }) => {
          expect(samegame.legalMoves(before)).toEqual(plainMoves(rowsOf(before), rules.group));
          expect({ rows: rowsOf(state), points: state.score - before.score, status: samegame.status(state) }).toEqual(
            plainPlay(rowsOf(before), move, rules),
          );
        });
      }),
      { numRuns: 120 },
    );
  });

  it('refuse exactly the cells that are in no group', () => {
    fc.assert(
      fc.property(anyRows(5, 4), anyRules, (rows, rules) => {
        const state = stateOf(rows, rules);
        state.balls.forEach((_, i) => {
          const { x, y } = cellAt(state, i);
          const play = () => samegame.apply(state, `${x},${y}`);
          if (plainGroup(rowsOf(state), x, y, rules.group).size > 0) play();
          else expect(play).toThrow();
        });
      }),
    );
  });

  it('give events that lead from each position to the next, and text that goes on alike', () => {
    fc.assert(
      fc.property(anyRows(7, 7), anyRules, anyPicks, (rows, rules, picks) => {
        playThrough(stateOf(rows, rules), picks, (before, move, { state, events }) => {
          const places = placesOf(before);
          for (const event of events) {
            for (const { id } of event.balls ?? []) places.delete(id);
            for (const { id, from, to } of event.moves ?? []) {
              expect(places.get(id)).toEqual(from);
              places.set(id, to);
            }
          }
          expect(places).toEqual(placesOf(state));
          expect(events.reduce((sum, { points = 0 }) => sum + points, before.score)).toBe(state.score);
          const reread = readBoard(samegame, writeBoard(samegame, before));
          expect(writeBoard(samegame, samegame.apply(reread, move).state)).toBe(writeBoard(samegame, state));
        });
      }),
    );
  });

  it('count a 2×2 block as four', () => {
    expect(replay(samegame, stateOf(['0012', '0011']), ['0,0']).score).toBe(4);
  });

  it('end with the bonus or the penalty, once', () => {
    const won = samegame.apply(stateOf(['000']), '1,0');
    expect(won.events.at(-1)).toEqual({ type: 'ended', status: 'won', points: 1000 });
    expect(readBoard(samegame, writeBoard(samegame, won.state)).score).toBe(1001);
    const over = samegame.apply(stateOf(['220101010']), '0,0');
    expect(over.events.at(-1)).toEqual({ type: 'ended', status: 'over', points: -5 });
    expect(readBoard(samegame, writeBoard(samegame, over.state)).score).toBe(-5);
  });

  it('take no pair with group: 3, and end when only pairs are left', () => {
    const state = stateOf(['0011122'], { group: 3 });
    expect(() => samegame.apply(state, '0,0')).toThrow(expect.objectContaining({ code: 'samegame.small-group' }));
    expect(samegame.status(samegame.apply(state, '2,0').state)).toBe('over');
  });

  it('go on when the board can no longer be cleared', () => {
    expect(samegame.status(stateOf(['00112']))).toBe('playing');
  });

  it.each([
    ['2,1', 'samegame.lone-ball'],
    ['0,0', 'samegame.empty-cell'],
    ['3,0', 'move.off-board'],
    ['a', 'move.malformed'],
    ['t:5', 'move.no-clock'],
  ])('name the cause of the illegal move %s', (move, code) => {
    expect(() => samegame.apply(stateOf(['...', '001']), move)).toThrow(expect.objectContaining({ code }));
  });
});

describe('the library', () => {
  it('reads and writes a move', () => {
    expect(parseMove('3,14')).toEqual({ type: 'remove', cell: { x: 3, y: 14 } });
    expect(makeMove(parseMove('3,14'))).toBe('3,14');
    expect(() => parseMove('3;14')).toThrow(expect.objectContaining({ code: 'move.malformed' }));
    for (const wrong of [{ x: 1, y: 0 }, { type: 'remove', cell: { x: -1, y: 0 } }, undefined]) {
      expect(() => makeMove(wrong)).toThrow(expect.objectContaining({ code: 'argument.wrong' }));
    }
  });

  it.each([
    { cells: ['0', '0', '1'] },
    { cells: ['0', '10'] },
    { settings: [{ key: 'scorng', value: 'n-1' }] },
    { settings: [{ key: 'group', value: '1' }] },
  ])('refuses to start a level with %j', (fault) => {
    const level = { width: 2, height: 1, cells: ['0', '0'], settings: [] };
    expect(samegame.legalMoves(samegame.start(level))).toEqual(['0,0']);
    expect(() => samegame.start({ ...level, ...fault })).toThrow(TileboxError);
  });
});
