import { describe, expect, it } from 'vitest';
import { TileboxError } from '../core/errors.ts';
import { link } from '../games/link/index.ts';
import { SearchHost } from './host.ts';
import { serveJobs } from './serve.ts';
import { runTimed } from './timed.ts';

const BOARD = '1 1\n2 2';
const WIN = ['0,0-1,0', '0,1-1,1'];
const unknown = { result: 'unknown', moves: [], score: 0, optimal: false };
const solved = { ...unknown, result: 'solved', moves: WIN };

/** A host whose workers are in this thread, and see only what could cross to another. */
function hostFor(parts) {
  const solver = { game: link, defaultGoal: () => 'clear', ...parts };
  const workers = { started: 0, closed: 0 };
  const host = new SearchHost((receive) => {
    workers.started++;
    const take = serveJobs(
      (reply) => receive(structuredClone(reply)),
      async () => solver,
    );
    return { send: (order) => take(structuredClone(order)), close: () => workers.closed++ };
  });
  const run = (task, input, options?) => host.run({ game: 'link', task, input }, options);
  return { host, run, workers };
}

function* untilSpent(context, answer) {
  while (context.spent() < 1) yield { best: answer };
  return answer;
}

describe('the search host', () => {
  it('fills in the score and the board from the rules, not from the solver', async () => {
    const { run } = hostFor({ solve: (_state, _options, context) => untilSpent(context, { ...solved, score: 999 }) });
    expect(await run('solve', { board: BOARD }, { ms: 5 })).toEqual({
      ...solved,
      score: 20,
      board: 'game: link\nscore: 20\n\n. .\n. .\n',
    });
  });

  it('refuses a line that does not win, and drops that worker', async () => {
    const short = { ...solved, moves: WIN.slice(1) };
    const { run, workers } = hostFor({ solve: (_state, _options, context) => untilSpent(context, short) });
    await expect(run('solve', { board: BOARD }, { ms: 1 })).rejects.toThrow('does not win');
    expect(workers.closed).toBe(1);
  });

  it('stops the other threads when one has the answer', async () => {
    const seeds = [];
    const { run } = hostFor({
      *solve(_state, _options, context) {
        seeds.push(context.seed);
        return context.thread === 2 ? solved : yield* untilSpent(context, unknown);
      },
    });
    expect(await run('solve', { board: BOARD }, { threads: 3, seed: 's' })).toMatchObject({ result: 'solved' });
    expect(new Set(seeds).size).toBe(3);
  });

  it('gives the best so far when it is cancelled, with no deadline', async () => {
    const best = { ...unknown, result: 'best', moves: WIN.slice(0, 1) };
    const { run } = hostFor({ solve: (_state, _options, context) => untilSpent(context, best) });
    const stopper = new AbortController();
    const answer = await run('solve', { board: BOARD }, { signal: stopper.signal, onProgress: () => stopper.abort() });
    expect(answer).toMatchObject({ result: 'best', score: 10 });
  });

  it('carries a located error across', async () => {
    const error = await hostFor({})
      .run('solve', { board: '1 1\n2 x' })
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TileboxError);
    expect(error).toMatchObject({ code: 'text.bad-cell', place: { line: 2, column: 3 } });
  });

  it('runs a task that cannot merge on one thread, and reuses the worker', async () => {
    const { host, run, workers } = hostFor({
      tasks: { threads: { run: (_input, context) => untilSpent(context, context.threads) } },
    });
    expect([await run('threads', 0, { threads: 4, ms: 1 }), await run('threads', 0, { ms: 1 })]).toEqual([1, 1]);
    host.release();
    expect(workers).toEqual({ started: 1, closed: 1 });
  });

  it("hands the deal's own line to a solver's hint, whatever the goal", async () => {
    const { run } = hostFor({
      hint: (_state, { dealt }, context) => untilSpent(context, { kind: 'guess', moves: dealt }),
    });
    expect((await run('hint', { board: BOARD, goal: 'score', dealt: WIN }, { ms: 1 })).moves).toEqual(WIN);
  });

  it("falls back on the deal's own line when the plan no longer wins", async () => {
    const { run } = hostFor({ solve: (_state, _options, context) => untilSpent(context, unknown) });
    const input = { board: BOARD, plan: ['0,0-0,1'] };
    expect(await run('hint', { ...input, dealt: WIN }, { ms: 1 })).toEqual({ kind: 'winning', moves: WIN });
    expect(await run('hint', input, { ms: 1 })).toMatchObject({ kind: 'guess' });
  });
});

it('runTimed ends a search that ignores its budget, with its last report', async () => {
  function* endless() {
    for (;;) yield { best: 'so far' };
  }
  expect(await runTimed(endless, { ms: 1 })).toBe('so far');
});
