import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS, readBoard, replay, Session, writeBoard } from './index.ts';
import { ladder } from './testing/ladder.ts';
import { refusalOf } from './testing/refusal.ts';

const started = (...moves) => {
  const session = new Session(ladder, 'My ladder\n312');
  for (const move of moves) session.play(move);
  return session;
};

describe("a session of a third party's game", () => {
  test('plays a deal to its win', () => {
    const { board, solution } = ladder.deal({ seed: 5 });
    const session = new Session(ladder, board);
    const events = solution.flatMap((move) => session.play(move).events);
    expect(events).toEqual(solution.map((move) => ({ type: 'taken', index: Number(move) })));
    expect(session.status).toBe('won');
  });

  test('starts from canonical text', () => {
    expect(started().board).toBe('game: ladder\nname: My ladder\n\n312\n');
  });

  test('is left as it was by an illegal move, redo included', () => {
    const session = started('2', '0');
    session.undo();
    const before = session.save();
    expect(refusalOf(() => session.play('1')).code).toBe('ladder.too-low');
    expect(session.save()).toEqual(before);
    expect(before.undone).toEqual(['0']);
  });

  test('undoes a move with the time since, but never time alone', () => {
    const session = started('t:5', '1', 't:7', '2', 't:9');
    session.undo();
    expect(session.moves).toEqual(['t:5', '1', 't:7']);
    session.undo();
    expect([session.moves, session.canUndo, session.undo()]).toEqual([['t:5'], false, false]);
    session.redo();
    session.redo();
    expect([session.moves, session.canRedo]).toEqual([['t:5', '1', 't:7', '2'], false]);
  });

  test('keeps undone moves while time passes, as far as the clock allows', () => {
    const timed = {
      ...ladder,
      apply(state, move) {
        if (move.startsWith('t:')) return { state: { ...state, spent: (state.spent ?? 0) + Number(move.slice(2)) } };
        return ladder.apply(state, state.spent >= 20 ? 'too late' : move);
      },
    };
    const session = new Session(timed, '312');
    for (const move of ['t:5', '1', 't:7', '2']) session.play(move);
    session.goTo(1);
    session.play('t:3');
    expect(session.save()).toMatchObject({ moves: ['t:5', 't:3'], undone: ['1', 't:7', '2'] });
    session.play('t:6');
    expect(session.save()).toMatchObject({ moves: ['t:5', 't:3', 't:6'], undone: ['1', 't:7'] });
    expect([session.redo(), session.redo()]).toEqual([true, false]);
  });

  test('agrees with a plain list of moves through any play, undo, redo, restart and save', () => {
    const board = `${'0'.repeat(20)}\n`.repeat(20);
    const step = fc.oneof(
      { arbitrary: fc.nat(), weight: 12 },
      { arbitrary: fc.constantFrom('undo', 'undo', 'undo', 'redo', 'redo', 'reopen'), weight: 6 },
    );
    fc.assert(
      fc.property(fc.array(step, { minLength: 100, maxLength: 200 }), (steps) => {
        let session = new Session(ladder, board);
        const played = [];
        let undone = [];
        for (const action of steps) {
          if (action === 'reopen') session = Session.restore(ladder, JSON.parse(JSON.stringify(session.save())));
          else if (action === 'undo') {
            if (session.undo()) undone.unshift(played.pop());
          } else if (action === 'redo') {
            if (session.redo()) played.push(undone.shift());
          } else {
            const legal = session.legalMoves();
            played.push(legal[action % legal.length]);
            session.play(played.at(-1));
            undone = [];
          }
        }
        const position = writeBoard(ladder, replay(ladder, readBoard(ladder, board), played));
        expect(session.save()).toMatchObject({ moves: played, undone, position });
        session.restart();
        expect(session.save()).toMatchObject({ moves: [], undone: [...played, ...undone], position: session.board });
      }),
      { numRuns: 15 },
    );
  });

  test.each([[['0', '1']], [['2']]])('opens at its position when its moves, %j, no longer lead there', (moves) => {
    const save = started('1').save();
    const session = Session.restore(ladder, { ...save, moves });
    expect([session.position, session.moves]).toEqual([save.position, []]);
  });

  test('keeps its moves, and the undone ones before it, when one undone move is bad', () => {
    const save = { ...started('1').save(), undone: ['2', '1', '0'] };
    const session = Session.restore(ladder, save);
    expect(session.save()).toEqual({ ...save, undone: ['2'] });
    expect([session.redo(), session.redo()]).toEqual([true, false]);
  });

  test.each([{ version: 2 }, { game: 'link' }, { moves: [1] }, { undone: undefined }, { position: null }])(
    'refuses a save with %j',
    (change) => {
      expect(refusalOf(() => Session.restore(ladder, { ...started().save(), ...change })).code).toBe('save.unreadable');
    },
  );

  test('has no position past its moves', () => {
    expect(() => started('1').goTo(2)).toThrow('Expected the count of moves to be from 0 to');
  });
});

describe('replay', () => {
  const start = readBoard(ladder, '312');

  test('numbers the move that it refuses', () => {
    expect(refusalOf(() => replay(ladder, start, ['2', '1'])).message).toBe('Move 2: That digit cannot be taken.');
  });

  test('takes as many moves as the limit, and no more', () => {
    expect(replay(ladder, start, Array(LIMITS.moves).fill('t:1'))).toBe(start);
    expect(refusalOf(() => replay(ladder, start, Array(LIMITS.moves + 1).fill('t:1'))).code).toBe('move.too-many');
  });
});
