import fc from 'fast-check';
import { readBoard } from '../../../core/game.ts';
import { samegame } from '../index.ts';

/** Boards of any shape up to a size, as rows, some with gaps. */
export const anyRows = (mostWidth, mostHeight) =>
  fc
    .record({
      width: fc.integer({ min: 1, max: mostWidth }),
      height: fc.integer({ min: 1, max: mostHeight }),
      cells: fc.constantFrom('09', '012', '357', '0123', '0011.', '448812.', '0123456789'),
    })
    .chain(({ width, height, cells }) => {
      const row = fc.string({ unit: fc.constantFrom(...cells), minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height });
    });

export const anyRules = fc.record({
  scoring: fc.constantFrom('n-2', 'n-1', 'n(n-1)', 'n^2', 'popstar'),
  group: fc.constantFrom(2, 2, 3),
  bonus: fc.constantFrom(0, 7, 1000),
  penalty: fc.boolean(),
});

export const stateOf = (rows, { scoring = 'n-2', group = 2, bonus = 1000, penalty = true } = {}) =>
  readBoard(
    samegame,
    `scoring: ${scoring}\ngroup: ${group}\nbonus: ${bonus}\npenalty: ${penalty ? 'colour' : 'none'}\n${rows.join('\n')}`,
  );

export const rowsOf = (state) =>
  samegame
    .snapshot(state)
    .cells.join('')
    .match(new RegExp(`.{${state.width}}`, 'g'));
