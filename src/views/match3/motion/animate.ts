import type { Stage } from '../../../board/stage.ts';
import type { Cell } from '../../../core/grid.ts';
import { type Match3Event, type Match3State, match3, parseTile } from '../../../games/match3/index.ts';
import { showBooster } from '../boosters/effects.ts';
import { messages } from '../messages/index.ts';
import { showTotals, totalsAfter } from '../running-totals.ts';
import { sweetTile } from '../tiles.ts';
import { banner, glint } from './effects.ts';
import { showFall } from './fall.ts';
import { PULSE, showWave } from './wave.ts';

const SWAP_MS = 140;
const LONGEST_FINALE_MS = 1100;
const MOST_GLINTS = 20;
/** A move skips to its end at a step that would move more tiles than this at once, or after so many waves. */
const MOST_AT_ONCE = 400;
const MOST_WAVES = 25;

const DELIVERY: Keyframe[] = [
  { transform: 'none', opacity: 1 },
  { transform: 'translateY(-25%) scale(1.3)', opacity: 1, offset: 0.4 },
  { transform: 'translateY(90%) scale(.6)', opacity: 0 },
];

/** A swap that is not legal: the two sweets go most of the way, and come back. */
export function springBack(stage: Stage, ends: readonly (Cell & { id: number })[]): Promise<unknown> {
  return Promise.all(
    ends.map((end, i) => {
      const { x, y } = ends[1 - i];
      return stage.move(end.id, [{ x: end.x + (x - end.x) * 0.7, y: end.y + (y - end.y) * 0.7 }, end], {
        duration: 300,
      });
    }),
  );
}

/** Tiles that change outside a wave, one after another: a blocker that spreads, or the clearers of the finale. */
async function showChanges(stage: Stage, events: readonly Match3Event[], { rules }: Match3State): Promise<void> {
  const gap = Math.min(110, LONGEST_FINALE_MS / events.length);
  await Promise.all(
    events.map(async (event, i) => {
      if (event.type !== 'change') return;
      await stage.wait(i * gap);
      const spreads = parseTile(event.tile).kind === 'blocker';
      if (i < MOST_GLINTS) stage.sound(spreads ? 'place' : 'select', i);
      if (i < MOST_GLINTS && !spreads) glint(stage, event.at, 1.8);
      await stage.add(sweetTile(stage.venue, event.id, event.at, event.tile, rules.blockers), { duration: 240 }, PULSE);
    }),
  );
}

function showEvent(stage: Stage, event: Match3Event, state: Match3State): Promise<unknown> | undefined {
  const middle = { x: (state.width - 1) / 2, y: (state.height - 1) / 2 };
  switch (event.type) {
    case 'booster':
      return showBooster(stage, state, event);
    case 'swap':
      stage.sound('slide');
      stage.move(event.otherId, [event.from], { duration: SWAP_MS, easing: 'ease-out' });
      return stage.move(event.id, [event.to], { duration: SWAP_MS, easing: 'ease-out' });
    case 'fall':
      return showFall(stage, event.tiles);
    case 'remove':
      stage.sound('sparkle');
      stage.burst(event.at, '#ffe066', 14);
      return stage.remove(event.id, { duration: 380 }, DELIVERY);
    case 'shuffle':
      banner(stage, state, messages(stage.venue)('shuffled'));
      stage.sound('slide', 3);
      return Promise.all(
        event.tiles.map(({ id, to }) => {
          const huddle = { x: (middle.x * 2 + to.y) / 3, y: (middle.y * 2 + to.x) / 3 };
          return stage.move(id, [huddle, to], { duration: 700, delay: 350 });
        }),
      );
    case 'finale':
      banner(stage, state, messages(stage.venue)('finale'));
      stage.sound('sparkle');
      return stage.wait(600);
    default:
      return undefined;
  }
}

/** Where the rules give no finale, the moves left over are still let off as fireworks, for no points. */
function showFireworks(stage: Stage, { movesLeft = 0, width, height }: Match3State): Promise<unknown> {
  return Promise.all(
    Array.from({ length: Math.min(movesLeft, 8) }, async (_, i) => {
      await stage.wait(i * 80);
      const at = { x: Math.random() * (width - 1), y: Math.random() * (height - 1) };
      glint(stage, at, 2.4);
      stage.burst(at, '#ffe066', 10);
    }),
  );
}

export async function animate(
  stage: Stage,
  events: readonly Match3Event[],
  before: Match3State,
  after: Match3State,
): Promise<void> {
  const isTurn = events[0]?.type !== 'booster';
  let shown: Match3State = isTurn ? { ...before, movesLeft: before.movesLeft && before.movesLeft - 1 } : before;
  for (let start = 0, end = 1; start < events.length; start = end++) {
    const event = events[start];
    if (event.type === 'wave') while (events[end - 1].type !== 'score') end++;
    if (event.type === 'change') while (events[end]?.type === 'change') end++;
    const part = events.slice(start, end);
    const tiles = 'tiles' in event ? event.tiles.length : part.length;
    if (tiles > MOST_AT_ONCE || (event.type === 'wave' && event.wave > MOST_WAVES)) break;
    shown = totalsAfter(shown, after, part);
    showTotals(after, shown);
    if (event.type === 'wave') await showWave(stage, after, event.wave, part);
    else if (event.type === 'change') await showChanges(stage, part, after);
    else await showEvent(stage, event, after);
  }
  showTotals(after, undefined);
  // Points that were never shown mean that the rest was skipped.
  if (shown.score < after.score) banner(stage, after, messages(stage.venue)('praise.4'));
  if (match3.status(after) === 'won') await showFireworks(stage, after);
}
