import { describe, expect, it } from 'vitest';
import { hashText } from '../../core/chance.ts';
import { readBoard, writeBoard } from '../../core/game.ts';
import { dailyDeal } from './daily.ts';
import { match3 } from './index.ts';
import { firstWave, ofType, placesOf, position, quietRows, randomRows, rowsOf } from './testing/boards.ts';
import { PlainGame } from './testing/plain.ts';

const play = (rows: string, move: string, settings?: string) => match3.apply(position(rows, settings), move);
const waveOf = (rows: string, move: string, settings?: string) => firstWave(play(rows, move, settings).events);
const refusal = (code: string, more = {}) => expect.objectContaining({ code, ...more });

describe('matches', () => {
  it.each([
    ['an L', 'r g b/r b g/y r r/r g b', '0,3-0,2', '0,2'],
    ['a T', 'g r b/r y r/g r b/b r g', '1,0-1,1', '1,1'],
  ])('clear %s whole and leave a bomb on the swapped cell', (_, rows, move, spot) => {
    const wave = waveOf(rows, move);
    expect(ofType(wave, 'remove')).toHaveLength(5);
    expect(ofType(wave, 'spawn').map(({ tile }) => tile)).toEqual(['r*']);
    expect(placesOf(ofType(wave, 'spawn'))).toEqual([spot]);
  });

  it('clear a + whole, with the bomb at its crossing', () => {
    // Two rainbows empty the board, and the script pours in the shape.
    const { events } = play('@ @ b/b y p/k b y', '0,0-1,0', 'script: 0 g r b/script: 1 r r r/script: 2 y r p');
    const second = firstWave(events.slice(events.findIndex(({ wave }) => wave === 2)));
    expect(placesOf(ofType(second, 'remove'))).toEqual(['0,1', '1,0', '1,1', '1,2', '2,1']);
    expect(ofType(second, 'spawn')).toMatchObject([{ tile: 'r*', at: { x: 1, y: 1 } }]);
  });

  it.each([
    ['four across', 'g b r y/r r y r', '2,0-2,1', 'r|', '2,1'],
    ['four across, swapped from the other end', 'g r b y/r y r r', '1,1-1,0', 'r|', '1,1'],
    ['four down', 'r g/y r/r b/r g', '1,1-0,1', 'r-', '0,1'],
    ['five', 'g b r y g/r r y r r', '2,0-2,1', '@', '2,1'],
    ['five with a stem', 'g b r y g/r r y r r/g b r y g/b g r g b', '2,0-2,1', '@', '2,1'],
  ])('of %s make one special, on the swapped cell', (_, rows, move, tile, spot) => {
    const made = ofType(waveOf(rows, move), 'spawn');
    expect([made.map((event) => event.tile), placesOf(made)]).toEqual([[tile], [spot]]);
  });

  it('count the cell that becomes a special, and clear its jelly', () => {
    const { state } = play('g b r y/r~ r~ y~~ r~', '2,0-2,1', 'refill: none/goal: collect r 9/goal: jelly');
    expect(rowsOf(state)).toBe('. . y ./g b r|~ y');
    expect(state.goals.map(({ left }) => left)).toEqual([5, 1]);
    expect(state.score).toBe(4 * 10 + 4 * 20);
  });

  it('are sought only when the fall has ended, and score by their wave', () => {
    // On its way down, the top green passes between two other greens.
    const passing = play('. g ./. r ./g r g/b y r/y b g', '2,3-1,3');
    expect(rowsOf(passing.state)).toBe('. . ./. . ./g . g/b g y/y b g');
    expect(passing.state.score).toBe(30);
    expect(play('. g ./. r ./b r y/g g r/y b g', '2,3-1,3').state.score).toBe(30 + 60);
  });
});

describe('specials', () => {
  it('that set each other off fire once each, in one wave', () => {
    const cells = {
      '0,0': 'r-',
      '1,0': 'r',
      '2,0': 'b',
      '2,1': 'r',
      '5,0': 'g|',
      '5,4': 'y-',
      '0,4': 'p|',
      '1,4': 'k*',
    };
    const wave = waveOf(quietRows(7, 7, cells), '2,1-2,0');
    expect(placesOf(ofType(wave, 'blast'))).toEqual(['0,0', '0,4', '1,4', '5,0', '5,4']);
    const removed = placesOf(ofType(wave, 'remove'));
    expect(new Set(removed).size).toBe(removed.length);
    expect(removed).toHaveLength(4 * 7 - 4 + 4);
  });

  it('are safe in the wave that makes them', () => {
    expect(rowsOf(play('g b r y/r- r y r', '2,0-2,1').state)).toBe('. . y ./g b r| y');
  });

  it.each([
    ['r-', 'b|', 'cross', 13],
    ['r-', 'b-', 'cross', 13],
    ['r*', 'b|', 'wide-cross', 33],
    ['r*', 'b*', 'big-bomb', 25],
    ['@', '@', 'board', 49],
  ])('%s and %s make a %s on the second cell', (first, second, effect, removed) => {
    const wave = waveOf(quietRows(7, 7, { '2,3': first, '3,3': second }), '2,3-3,3');
    expect(ofType(wave, 'blast')).toMatchObject([{ effect, at: { x: 3, y: 3 } }]);
    expect(wave.at(-1).points).toBe(removed * 10);
  });

  it('are listed as a pair in both orders', () => {
    expect(match3.legalMoves(position('r- b* g'))).toEqual(['0,0-1,0', '1,0-0,0']);
  });

  it('let a rainbow take a colour, turn it special, or take the commonest when hit', () => {
    expect(rowsOf(play('@ g b g y', '0,0-1,0').state)).toBe('. . b . y');
    expect(rowsOf(play('@ g| b g y/b y p k r', '0,0-1,0').state)).toBe('. . b . y/b . p . r');
    expect(rowsOf(play('r- r y r @/g b g k g/b g p g y', '2,0-3,0').state)).toBe('. . . . ./. . . . ./b b p k y');
  });
});

describe('obstacles', () => {
  it('lose one layer a wave, however often they are hit', () => {
    const { state } = play('r- #3 #2/r #3 #2/y r #', '1,2-0,2');
    expect(rowsOf(state)).toBe('. #2 #/. #2 #2/. y #');
    expect(state.score).toBe(30 + 3 * 20);
  });

  it('let blasts through', () => {
    expect(rowsOf(play('r- r y r # _ g', '2,0-3,0').state)).toBe('. . . . . _ .');
  });

  it('hold a locked sweet until a line or blast frees it', () => {
    expect(() => play('r r y r! @ g', '2,0-3,0')).toThrow(refusal('match3.fixed'));
    const { state } = play('r*! r y r', '2,0-3,0', 'refill: none/goal: locks');
    expect([rowsOf(state), match3.status(state)]).toEqual(['r* . . y', 'won']);
  });

  it('spread chocolate only after a move that breaks none', () => {
    expect(rowsOf(play('r r y r g %', '2,0-3,0').state)).toBe('. . . y % %');
    expect(rowsOf(play('% r r y r g %', '3,0-4,0').state)).toBe('. . . . y g %');
  });

  it('bring an ingredient to the bottom, unharmed by blasts', () => {
    const { state } = play('& g/r| b/r g/y r', '1,3-0,3', 'refill: none/goal: ingredients');
    expect([rowsOf(state), state.score, match3.status(state)]).toEqual(['. g/. b/. g/. y', 130, 'won']);
  });

  it('send in a further ingredient when the goal wants one and none is there', () => {
    const { state } = play('& g y/r b p/r g k/y r b', '1,3-0,3', 'goal: ingredients 2');
    expect([state.goals[0].left, state.cells.filter((cell) => cell === '&')]).toEqual([1, ['&']]);
  });
});

describe('the fill', () => {
  it.each([
    ['falls past holes', 'r/_/./_', './_/r/_'],
    ['slides left before right', '# r #/. g .', '# . #/r g .'],
    ['does not slide into an open column', '. r/. g', '. r/. g'],
    ['slides through a chain of biscuits', 'r # #/# . #/# # .', '. # #/# . #/# # r'],
  ])('%s', (_, rows, settled) => {
    expect(rowsOf(position(rows))).toBe(settled);
  });

  it('ends around holes, fills every reachable cell and no other', () => {
    const { cells } = position('_ . _ ./. _ . _/. # . ./_ . _ ./# # # #/. . . .', 'seed: 1');
    expect(cells.slice(0, 20)).not.toContain('.');
    expect(cells.slice(20)).toEqual(['.', '.', '.', '.']);
  });

  it('enters by the columns that spawn, script first, and counts the script down', () => {
    const { state } = play('r r y r/g b g b', '2,0-3,0', 'spawn: 0 1/script: 0 k @/script: 1 p*');
    expect(rowsOf(state)).toBe('k p* . y/g b g b');
    expect(writeBoard(match3, state)).toContain('spawn: 0 1\nscript: 0 @\n');
  });

  it('draws by the weights', () => {
    const { cells } = position(randomRows(30, 30), 'colours: 4/weights: y 0 r 4 k 1');
    const share = (colour) => cells.filter((cell) => cell === colour).length / cells.length;
    expect([share('y'), share('g')]).toEqual([0, 0]);
    expect(share('r')).toBeGreaterThan(2 * share('k'));
    expect(share('k')).toBeGreaterThan(0.1);
  });

  it('stops after 100 waves and recolours the lines that stand', () => {
    const start = position(quietRows(12, 12, { '0,0': '@', '1,0': '@' }), 'colours: 3/weights: r 99');
    const { state, events } = match3.apply(start, '0,0-1,0');
    expect(ofType(events, 'wave')).toHaveLength(100);
    expect(events.some(({ type }, i) => type === 'change' && events[i - 1].type === 'fall')).toBe(true);
    expect(new PlainGame(state).lines()).toEqual([]);
  });
});

describe('the shuffle', () => {
  it.each([
    ['a usual board', quietRows(9, 8)],
    ['the largest board', quietRows(64, 64)],
    ['one row with only three alike', 'r g b r y p r k'],
    ['two specials far apart', 'r- g b y p k*'],
    ['a line through a locked sweet', 'r! g b r y r'],
  ])('finds a swap on %s, with the same sweets and no line', (_, rows) => {
    expect(position(rows).stuck).toBe(true);
    const state = position(rows, 'seed: 5');
    expect(match3.status(state)).toBe('playing');
    expect(state.cells.toSorted()).toEqual(rows.split(/[ /]/).sort());
    expect(() => position(rowsOf(state))).not.toThrow();
  });

  it('ends the game when no arrangement has a swap, and leaves the board alone', () => {
    const state = position('r g b/y p k/r g b', 'seed: 5');
    expect([match3.status(state), rowsOf(state), state.seed]).toEqual(['over', 'r g b/y p k/r g b', '5']);
  });
});

describe('moves and ends', () => {
  it.each([
    ['0,0-2,0', 'match3.not-neighbours'],
    ['3,0-0,1', 'match3.not-neighbours'],
    ['2,0-3,1', 'match3.not-neighbours'],
    ['1,0-1,0', 'match3.not-neighbours'],
    ['0,0-0,1', 'match3.no-line'],
    ['1,0-1,1', 'match3.fixed'],
    ['3,0-4,0', 'move.off-board'],
    ['t:5', 'move.no-clock'],
    ['swap', 'move.malformed'],
  ])('refuses %s', (move, code) => {
    expect(() => play('r r y r/g # g r', move)).toThrow(refusal(code));
  });

  it('counts moves, time and goals down, and a win on the last move is a win', () => {
    const timed = match3.apply(position('r r y r', 'refill: none/moves: 1/time: 2/goal: collect r 3'), 't:500').state;
    const { state } = match3.apply(timed, '2,0-3,0');
    expect(writeBoard(match3, state)).toContain('moves: 0\ntime: 1.5\ngoal: collect r 0\n');
    expect(match3.status(state)).toBe('won');
    expect(match3.status(match3.apply(timed, 't:1500').state)).toBe('over');
    expect(() => match3.apply(state, 't:1')).toThrow(refusal('move.game-ended'));
  });

  it('turns the moves left into a finale only where the level asks', () => {
    const settings = 'refill: none/moves: 3/goal: score 30';
    expect(play('r r y r g b', '2,0-3,0', settings).state).toMatchObject({ score: 30, movesLeft: 2 });
    const { state, events } = play('r r y r g b', '2,0-3,0', `${settings}/finale: yes`);
    expect([ofType(events, 'blast').length, state.movesLeft, match3.status(state)]).toEqual([2, 0, 'won']);
    expect(state.score).toBeGreaterThanOrEqual(30 + 2 * 100 + 2 * 10);
  });
});

describe('board text', () => {
  it.each([
    ['g b y/r r r', 'seed: 1', 'match3.typed-line', 3],
    ['r g g/. r r', 'refill: none', 'match3.typed-line', 3],
    ['r _~', 'seed: 1', 'text.bad-cell', 2],
    ['r g', 'goal: collect x 3', 'match3.bad-value', 1],
    ['r g', 'goal: jelly/goal: jelly', 'setting.repeated', 2],
    ['r g', 'stars: 3 2 1', 'match3.bad-value', 1],
    ['r g', 'colours: 3/weights: y 0', 'match3.few-colours', 2],
    ['r g', 'weights: r 2 r 3', 'match3.bad-value', 1],
    ['r g', 'spawn: 2', 'match3.no-spawn', 1],
    ['r g', 'spawn: 0/script: 1 r', 'match3.no-spawn', 2],
    ['# # r # #/# # r # #/y y ? p p', 'colours: 3', 'match3.no-colour', 4],
  ])('refuses %s with %s, and says where', (rows, settings, code, line) => {
    expect(() => position(rows, settings)).toThrow(refusal(code, { place: expect.objectContaining({ line }) }));
  });

  it('deals playable boards, the classic one 9×8 with biscuits and a minute', () => {
    for (let seed = 0; seed < 20; seed++) {
      const state = readBoard(match3, match3.deal({ seed }).board);
      expect(state).toMatchObject({ width: 9, height: 8, timeLeft: 60_000, stuck: false });
      expect(state.cells.filter((cell) => !/[yprbgk]/.test(cell))).toEqual(['#', '#', '#', '#']);
    }
  });

  it('keeps its daily puzzles and its stream of refills for good', () => {
    const played = ['2026-12-25', '2027-01-01', '2030-06-15'].map((date) => {
      let state = readBoard(match3, dailyDeal(date).board);
      for (let turn = 0; turn < 8; turn++) state = match3.apply(state, match3.legalMoves(state).sort()[0]).state;
      return [state.score, hashText(writeBoard(match3, state))];
    });
    expect(played).toMatchInlineSnapshot(`
      [
        [
          300,
          -31283964,
        ],
        [
          440,
          -859266607,
        ],
        [
          890,
          -574712558,
        ],
      ]
    `);
  });
});
