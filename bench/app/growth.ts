import type { CDPSession } from '@playwright/test';
import { GAMES, type ScriptedGame, scriptGame } from '../../tools/browser/scripted-game.ts';
import { method, quick, report } from '../harness.ts';
import { newPhone, open, type Rig, settle } from './rig.ts';

const MOVES = quick ? 200 : 2000;
const WARM_UP_MOVES = 200;
/** Enough for the bounded cache of tile pictures to have met the common ones. */
const WARM_UP_DEALS = 25;
const MOVES_A_GAME = 20;
/** Snapshots of one state differ a little. A leak of the smallest object in each move would be twice this. */
const NOISE_BYTES_A_MOVE = 8;
/** What the JavaScript engine keeps for itself, which grows as it compiles and optimises. */
const ENGINE_TYPES = ['code', 'hidden', 'object shape', 'native', 'synthetic'];

/** Runs in the page: opens a game, and plays it through and takes it back `laps` times. */
async function playLaps({ script, laps }: { script: ScriptedGame; laps: number }): Promise<void> {
  const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));
  const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
  const click = async (selector: string): Promise<unknown> => {
    while (!find(selector)) await pause();
    find(selector).dispatchEvent(new MouseEvent('click', { bubbles: true }));
    return pause();
  };
  const before = find('[data-status]');
  location.replace(script.hash);
  while ([before, null].includes(find('[data-status]'))) await pause();
  for (let lap = 0; lap < laps; lap++) {
    for (const { taps, score, move } of script.turns) {
      for (const selector of taps) await click(selector);
      if (find('[data-score]').dataset.score !== String(score)) throw new Error(`${move} was not played.`);
    }
    for (const _ of script.turns) await click('[data-action="undo"]');
  }
}

interface Census {
  bytes: number;
  nodes: number;
}

async function census(devtools: CDPSession): Promise<Census> {
  const parts: string[] = [];
  const collect = ({ chunk }: { chunk: string }): number => parts.push(chunk);
  await devtools.send('HeapProfiler.collectGarbage');
  devtools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(parts.join(''));
  const fields: string[] = snapshot.meta.node_fields;
  const types: string[] = snapshot.meta.node_types[0];
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!ENGINE_TYPES.includes(types[nodes[at + type]])) bytes += nodes[at + size];
  }
  return { bytes, nodes: (await devtools.send('Memory.getDOMCounters')).nodes };
}

function reportGrowth(over: string, before: Census, after: Census): void {
  const peer = { name: 'the heap before', value: before.bytes / 1000 };
  const atMost = (2000 * NOISE_BYTES_A_MOVE) / 1000;
  report({ name: `Heap growth ${over}`, value: (after.bytes - before.bytes) / 1000, unit: 'kB', atMost, peer });
  report({
    name: `DOM node growth ${over}`,
    value: after.nodes - before.nodes,
    atMost: 0,
    peer: { name: 'nodes before', value: before.nodes },
  });
}

export async function measureGrowth(rig: Rig): Promise<void> {
  for (const game of GAMES) {
    const page = await newPhone(rig);
    const devtools = await page.context().newCDPSession(page);
    // Short of the end, and without a clock, so that every lap is alike.
    const deal = async (seed: number): Promise<ScriptedGame> => {
      const script = await scriptGame(game, { seed, untimed: true }, MOVES_A_GAME);
      return { ...script, turns: script.turns.filter(({ status }) => status === 'playing') };
    };
    const home = await deal(0);
    let seed = 0;
    async function playAndCount(moves: number): Promise<Census> {
      let played = 0;
      while (played < moves / 2) {
        const script = await deal(++seed);
        await page.evaluate(playLaps, { script, laps: 1 });
        played += script.turns.length;
      }
      await page.evaluate(playLaps, { script: home, laps: Math.ceil(moves / 2 / home.turns.length) });
      await settle(page);
      return census(devtools);
    }
    await open(page, rig, home.hash);
    while (seed < WARM_UP_DEALS) await page.evaluate(playLaps, { script: await deal(++seed), laps: 0 });
    let before = await playAndCount(WARM_UP_MOVES);
    for (const span of ['first', 'next']) {
      const after = await playAndCount(MOVES);
      reportGrowth(`over the ${span} ${MOVES.toLocaleString('en')} moves of ${game}`, before, after);
      before = after;
    }
    await page.close();
  }
  method(
    `Growth is between two heap snapshots at the same position, after ${WARM_UP_DEALS} deals and ${WARM_UP_MOVES} moves to warm up. The second span tells a leak, which goes on, from a cache that fills. Half of the moves are in new games and half in one game; each is also undone, which keeps history out. Compiled code is not counted; detached DOM nodes are. The heap's target stands for none: it is half of what one small object leaked in each of 2,000 moves would take.`,
  );
}
