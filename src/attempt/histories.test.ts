import fc from 'fast-check';
import { expect, it } from 'vitest';
import { turnsOf } from '../core/clock.ts';
import { Session } from '../core/session.ts';
import { mergeHistories } from './histories.ts';
import { currentOf } from './slots.ts';
import { HOUR, sitDown } from './testing/desk.ts';

const lineOf = ({ save }) =>
  turnsOf([...save.moves, ...save.undone])
    .map((move) => `${move} `)
    .join('');
const keyed = (records) => records.map((record) => [`slot/${record.id}`, record]);

function merged(...batches) {
  const records = new Map();
  for (const batch of batches) mergeHistories(records, keyed(batch));
  return [...records.values()].sort((a, b) => b.opened - a.opened || (a.id < b.id ? -1 : 1));
}

/** The lines that no other extends. */
const longest = (records) =>
  [...new Set(records.map(lineOf))]
    .filter((line, _, all) => !all.some((other) => other !== line && other.startsWith(line)))
    .sort();

async function copies() {
  const desk = await sitDown('samegame');
  const { board, solution } = desk.game.deal({ seed: 1 });
  const start = desk.deal(board).record;
  const after = (moves, undos = 0) => {
    desk.wait(HOUR);
    desk.open(start);
    desk.play(...moves);
    for (let i = 0; i < undos; i++) desk.attempt.undo();
    return desk.attempt.record;
  };
  const other = () => desk.game.legalMoves(desk.open(start).state).find((move) => move !== solution[0]);
  return { desk, solution, after, other };
}

it('keeps a 12-move or a won game under a 3-move copy that was played later', async () => {
  const { solution, after } = await copies();
  for (const moves of [solution.slice(0, 12), solution]) {
    const [long, short] = [after(moves), after(moves.slice(0, 3))];
    expect(merged([long], [short])).toMatchObject([{ id: long.id, save: long.save, status: long.status }]);
    expect(merged([short], [long])).toEqual(merged([long], [short]));
  }
});

it('keeps both where they part, with the one played last as the current game', async () => {
  const { solution, after, other } = await copies();
  const [ten, one] = [after(solution.slice(0, 10)), after([other()])];
  const both = merged([ten], [one]);
  expect(both.map(({ save }) => save)).toEqual([one.save, ten.save]);
  expect([currentOf(both).id, both[1].id]).toEqual([one.id, expect.stringMatching(/^game1~\w+$/)]);
  expect(merged([one], [ten])).toEqual(both);
});

it('leaves the player where they are, with the rest to redo, if the longer line was undone', async () => {
  const { solution, after } = await copies();
  const [{ save }] = merged([after(solution.slice(0, 12), 10)], [after(solution.slice(0, 5))]);
  expect(save).toMatchObject({ moves: solution.slice(0, 5), undone: solution.slice(5, 12) });
});

it.each([
  ['samegame', { size: '6x5', colours: 3 }],
  ['link', { size: '4x4', time: 600 }],
])('loses no move of %s between two devices, in any order of merging', async (id, settings) => {
  const desk = await sitDown(id);
  const start = desk.deal(desk.game.deal({ seed: 1, settings })).record;
  const kind = fc.constantFrom('play', 'play', 'play', 'undo', 'back up', 'restore');
  const act = fc.record({ kind, device: fc.nat(1), game: fc.nat(9), choice: fc.nat(2), wait: fc.nat(1) });
  let mostBranches = 0;
  const property = fc.property(fc.array(act, { minLength: 20, maxLength: 40 }), (acts) => {
    const [devices, backups] = [[[start], [start]], [[start]]];
    for (const { kind, device, game, choice, wait } of acts) {
      const own = devices[device];
      if (kind === 'back up') backups.push(own);
      else if (kind === 'restore') {
        const backup = backups[game % backups.length];
        devices[device] = merged(own, backup);
        expect(longest(devices[device])).toEqual(longest([...own, ...backup]));
      } else {
        const attempt = desk.open(own[game % own.length]);
        const moves = desk.game.legalMoves(attempt.state);
        desk.wait(wait * 1000);
        if (kind === 'undo') attempt.undo();
        else if (moves.length > 0) attempt.play(moves[choice % moves.length]);
        devices[device] = own.with(game % own.length, attempt.record);
      }
    }
    const all = [...devices, ...backups];
    for (const order of [all, all.toReversed()]) {
      const result = merged(...order);
      expect(longest(result)).toEqual(longest(all.flat()));
      expect(
        merged(result, ...order)
          .map(lineOf)
          .sort(),
      ).toEqual(result.map(lineOf).sort());
      for (const { save } of result) expect(Session.restore(desk.game, save).save()).toEqual(save);
      mostBranches = Math.max(mostBranches, result.length);
    }
    const second = merged(devices[1], merged(...devices));
    expect(merged(merged(...devices), second)).toEqual(second);
  });
  fc.assert(property, { numRuns: 30, seed: 1 });
  expect(mostBranches).toBeGreaterThan(3);
});
