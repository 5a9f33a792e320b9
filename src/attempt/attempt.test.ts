import { describe, expect, it } from 'vitest';
import { registry } from '../games/registry.ts';
import { Attempt } from './attempt.ts';
import { begin, carryOn, replacing } from './begin.ts';
import { isLater } from './record.ts';
import { currentOf, inFront } from './slots.ts';
import { HOUR, sitDown } from './testing/desk.ts';

/** Taking the 0s on the left strands the last one; 2,0 0,0 0,0 clears it. */
const TRAP = '0011022';
const CLEARING = ['2,0', '0,0', '0,0'];
const TIMED = 'time: 60\n\n1 1\n2 2\n3 3';
const PAIRS = ['0,0-1,0', '0,1-1,1', '0,2-1,2'];
const LEVEL = { origin: { kind: 'course', level: '6' }, course: { hintLimit: 1, stars: ({ hints }) => 3 - hints } };
const daily = (date, at) => ({ origin: { kind: 'daily', date }, at });

describe('time', () => {
  it('counts thinking in an untimed game across a reload, but not time away', async () => {
    const desk = await sitDown('samegame');
    desk.deal('00');
    desk.wait(12_000);
    desk.reload(HOUR);
    desk.wait(1000);
    desk.play('0,0');
    expect(desk.attempt.result.own).toMatchObject({ won: true, ms: 13_000 });
  });

  it('starts a countdown with the first move, so a game without one never ends or counts', async () => {
    const desk = await sitDown('link');
    desk.deal(TIMED);
    desk.wait(HOUR);
    expect(desk.reload()).toMatchObject({ status: 'playing', timeLeft: 60_000, result: undefined });
    desk.play(PAIRS[0]);
    desk.wait(61_000);
    desk.play(PAIRS[1]);
    expect(desk.attempt).toMatchObject({ status: 'over', turns: [PAIRS[0]], result: { own: { ms: 60_000 } } });
  });

  it('stays paused over a reload, and lets nothing reach the board meanwhile', async () => {
    const desk = await sitDown('link');
    desk.deal(TIMED);
    desk.play(PAIRS[0]);
    desk.wait(5000);
    desk.attempt.pause(true);
    const attempt = desk.reload();
    desk.wait(HOUR);
    expect([attempt.undo(), attempt.play(PAIRS[1]), attempt.mayTakeHint]).toEqual([false, undefined, false]);
    expect(attempt).toMatchObject({ timeLeft: 55_000, turns: [PAIRS[0]], record: { paused: true, helped: false } });
  });

  it('puts no time on the clock for a refused move', async () => {
    const desk = await sitDown('link');
    desk.deal(TIMED);
    desk.play(PAIRS[0]);
    desk.wait(100);
    expect(() => desk.play('0,1-0,2')).toThrow();
    expect(desk.attempt.record.save.moves).toEqual([PAIRS[0]]);
  });
});

describe('hints', () => {
  it('are paid for once in a position, over a reload and an undo', async () => {
    const desk = await sitDown('samegame', LEVEL);
    desk.deal(TRAP).takeHint(desk.search());
    expect(desk.reload()).toMatchObject({ hintsLeft: 0, mayTakeHint: true });
    desk.play('2,0');
    expect(desk.attempt.mayTakeHint).toBe(false);
    desk.attempt.undo();
    desk.attempt.takeHint(desk.search());
    expect(desk.attempt.record).toMatchObject({ hints: 1, help: ['hint'] });
  });

  it('cost nothing when they advise no move, unless the player goes back on their word', async () => {
    const desk = await sitDown('samegame', LEVEL);
    desk.deal(TRAP).takeHint({ kind: 'guess', moves: [] });
    desk.play('0,0');
    desk.attempt.takeHint(desk.search(50, { goal: 'clear' }));
    expect(desk.attempt.record).toMatchObject({ hints: 0, helped: false });
    desk.attempt.undo();
    expect(desk.attempt.record.help).toEqual(['hint']);
  });

  it('follow the light’s line after a loss and a way back, with no time to search', async () => {
    const desk = await sitDown('samegame');
    const { board, solution } = desk.game.deal({ preset: 'standard', seed: 3 });
    desk.deal(board);
    desk.play(...solution.slice(0, 2));
    desk.attempt.learnLine(solution.slice(2));
    desk.play(solution[2]);
    while (desk.attempt.status === 'playing') desk.play(desk.game.legalMoves(desk.attempt.state).at(-1));
    expect(desk.reload().status).toBe('over');
    desk.attempt.goBack(desk.attempt.lastWinnable);
    expect(desk.attempt.turns.length).toBeGreaterThanOrEqual(3);
    while (desk.attempt.status === 'playing') {
      const hint = desk.search(0, { goal: 'clear' });
      desk.attempt.takeHint(hint);
      desk.play(hint.moves[0]);
    }
    expect(desk.attempt.status).toBe('won');
  });

  it('keep the fewest moves known as the par, but a level’s own line as its par', async () => {
    const board = 'mode: puzzle\n7a8\n3a8\n6a8';
    const long = ['U0', 'U0'];
    const free = await sitDown('loops');
    free.deal(board).learnPar({ moves: long, score: 0 });
    expect(free.attempt.par).toBe(2);
    free.attempt.takeHint({ kind: 'winning', moves: ['D0'] });
    expect(free.restart().par).toBe(1);
    const level = await sitDown('loops', LEVEL);
    level.deal({ board, solution: long }).learnLine(['D0']);
    expect(level.attempt.par).toBe(2);
  });
});

describe.each(Object.keys(registry))('in %s', (id) => {
  const sights = {
    'a hint': (desk) =>
      desk.attempt.takeHint({ kind: 'guess', moves: desk.game.legalMoves(desk.attempt.state).slice(0, 1) }),
    'the solver': (desk) => desk.attempt.seeSolver(),
  };

  it.each(Object.keys(sights))('%s is not forgotten by restarting, except in a course', async (sight) => {
    for (const [place, help] of [
      [{}, ['known']],
      [daily('2027-03-01'), ['known']],
      [LEVEL, []],
    ]) {
      const desk = await sitDown(id, place);
      desk.deal(desk.game.deal());
      expect(desk.restart().record.helped).toBe(false);
      sights[sight](desk);
      desk.restart();
      expect(desk.restart().record).toMatchObject({ help, hints: 0 });
    }
  });
});

describe('help', () => {
  it('leaves alone a result that was reached before a review, and marks the next', async () => {
    const desk = await sitDown('samegame');
    desk.deal(TRAP);
    desk.play(...CLEARING);
    desk.attempt.seeSolver();
    expect(desk.attempt.result.finest).toMatchObject({ won: true, helped: false });
    desk.attempt.undo();
    desk.attempt.redo();
    expect(desk.attempt.result.finest).toMatchObject({ won: true, helped: true });
  });

  it('is the light, once it judges a move', async () => {
    const desk = await sitDown('samegame');
    desk.deal(TRAP).watchLight();
    expect(desk.attempt.record.helped).toBe(false);
    desk.play('2,0');
    desk.attempt.watchLight();
    expect(desk.attempt.record.help).toEqual(['light']);
  });

  it.each([
    ['link', TIMED, PAIRS[0], ['undo']],
    ['link', '1 1\n2 2', PAIRS[0], []],
    ['match3', 'r g r\nb r y\ny b g', '1,0-1,1', ['undo']],
  ])('is undo in %s %j only where that gives something away', async (id, board, move, help) => {
    const desk = await sitDown(id);
    desk.deal(board);
    desk.play(move);
    desk.attempt.undo();
    expect(desk.attempt.record.help).toEqual(help);
  });

  it('is a shuffle, where shuffles are free', async () => {
    const { drawShuffle } = await import('../games/link/index.ts');
    for (const [header, help] of [
      ['', ['move']],
      ['shuffles: 1\n', []],
    ]) {
      const desk = await sitDown('link');
      desk.play(drawShuffle(desk.deal(`${header}1 2\n2 1`).state).move);
      expect(desk.attempt.record.help).toEqual(help);
    }
  });
});

describe('“Play from here”', () => {
  it('wins the level that was lost, with help', async () => {
    const desk = await sitDown('samegame', LEVEL);
    desk.deal(TRAP);
    desk.play('0,0', '0,0', '1,0');
    expect(desk.branchAt(CLEARING.slice(0, 1)).result).toBeUndefined();
    desk.play(...CLEARING.slice(1));
    expect(desk.attempt).toMatchObject({ stars: 3, record: { origin: LEVEL.origin, help: ['solver'] } });
  });

  it('counts for the daily puzzle that it came from, days later too', async () => {
    const desk = await sitDown('samegame', daily('2027-03-01'));
    desk.deal(TRAP);
    desk.play('0,0');
    desk.wait(48 * HOUR);
    desk.branchAt([]);
    desk.play(...CLEARING);
    expect(desk.attempt.result).toMatchObject({ day: '2027-03-01', helped: { won: true } });
  });
});

it.each([
  ['opened at 23:59 and begun at 00:00', '2027-03-01T23:59Z', 60_000, '2027-03-01'],
  ['played on the evening before', '2027-02-28T20:00Z', 0, '2027-03-01'],
  ['opened just after midnight', '2027-03-02T00:01Z', 0, '2027-03-02'],
  ['looked at, and begun a day later', '2027-03-01T12:00Z', 24 * HOUR, '2027-03-02'],
])('dates the daily puzzle of 1 March that was %s', async (_, at, wait, day) => {
  const desk = await sitDown('samegame', daily('2027-03-01', at));
  desk.deal('00');
  desk.reload(wait).play('0,0');
  expect(desk.attempt.result.day).toBe(day);
});

it('dates a daily puzzle that is restarted just after midnight by when it was first opened', async () => {
  const desk = await sitDown('samegame', daily('2027-03-01', '2027-03-01T23:58Z'));
  desk.deal('00');
  desk.wait(5 * 60_000);
  desk.restart().play('0,0');
  expect(desk.attempt.result.day).toBe('2027-03-01');
});

it('carries a finished board on without a second result, and out of its level', async () => {
  const desk = await sitDown('samegame', LEVEL);
  desk.open(carryOn(desk.context, desk.deal(TRAP).record, '00')).play('0,0');
  expect(desk.attempt).toMatchObject({ status: 'won', result: undefined, record: { origin: { kind: 'opened' } } });
});

describe('a slot', () => {
  async function games() {
    const desk = await sitDown('samegame');
    desk.deal(TRAP).play('2,0');
    const fresh = () => begin(desk.context, desk.attempt.record.origin, { board: TRAP });
    return { desk, played: desk.attempt.record, fresh };
  }

  it('leads Undo past untouched games to the played one', async () => {
    const { played, fresh } = await games();
    expect(replacing(replacing(played, fresh()), fresh()).replaced).toBe(played.id);
  });

  it('shows a new game, unless a half-played one has come from a backup since', async () => {
    const { played, fresh } = await games();
    const chosen = inFront(fresh(), [played], 0);
    expect(currentOf([chosen, played])).toBe(chosen);
    expect(currentOf([inFront(fresh(), [], played.opened + HOUR), played])).toBe(played);
  });

  it('ranks a copy with a later move above one that was looked at later', async () => {
    const { desk, played } = await games();
    desk.play('0,0');
    const further = desk.attempt.record;
    desk.open(played);
    desk.wait(HOUR);
    expect(isLater(further, desk.reload().record)).toBe(true);
  });
});

it('follows another tab by playing only its new move', async () => {
  const desk = await sitDown('samegame');
  const { board, solution } = desk.game.deal({ preset: 'standard', seed: 1 });
  desk.deal(board);
  desk.play(...solution.slice(0, 20));
  const applied = [];
  const apply = (state, move) => applied.push(move) && desk.game.apply(state, move);
  const game = { ...desk.game, apply, advance: (state, move) => apply(state, move).state };
  const other = new Attempt({ ...desk.context, game }, desk.attempt.record);
  applied.length = 0;
  desk.play(solution[20]);
  other.follow(desk.attempt.record);
  expect([applied, other.state]).toEqual([[solution[20]], desk.attempt.state]);
});
