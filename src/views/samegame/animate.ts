import type { Stage } from '../../board/stage.ts';
import { type Cell, writeCell } from '../../core/grid.ts';
import type { RemovedEvent, SameGameEvent, SameGameState } from '../../games/samegame/index.ts';
import { MARBLES } from '../../games/samegame/palette.ts';
import { afterFrame } from '../../ui/after-frame.ts';
import type { Venue } from '../../ui/venue.ts';

const POP: Keyframe[] = [
  { scale: 1, opacity: 1 },
  { scale: 1.18, opacity: 1, offset: 0.35 },
  { scale: 0.2, opacity: 0 },
];
const POP_MS = 170;
/** The longest that a pop takes to spread through its group. */
const RIPPLE_MS = 200;
const MOST_BURSTS = 8;
const GREAT_GROUP = 15;
/** Past this many marbles in one event, they jump. */
const MOST_MOVING = 500;

export const signed = (points: number, venue: Venue): string =>
  `${points < 0 ? '−' : '+'}${venue.number(Math.abs(points))}`;

async function pop(stage: Stage, { balls, points }: RemovedEvent): Promise<void> {
  const [origin] = balls;
  const distances = balls.map(({ x, y }) => Math.hypot(x - origin.x, y - origin.y));
  const step = Math.min(28, RIPPLE_MS / Math.max(...distances));
  const isGreat = balls.length >= GREAT_GROUP;
  stage.sound('pop', Math.min(balls.length - 2, 12));
  balls.forEach((ball, i) => {
    if (i % Math.ceil(balls.length / MOST_BURSTS) === 0) stage.burst(ball, MARBLES[ball.colour].light, 4);
  });
  if (points > 0) stage.float(signed(points, stage.venue), origin, isGreat ? 'samegame-great' : '');
  if (isGreat) stage.shake(Math.min(balls.length / 8, 7));
  if (balls.length > MOST_MOVING) return;
  for (const [i, { id }] of balls.entries()) stage.remove(id, { delay: distances[i] * step, duration: POP_MS }, POP);
  // The fall starts while the last marbles fade.
  await stage.wait(Math.max(...distances) * step + POP_MS * 0.6);
}

/** The marbles that fall and slide equally far, with that distance. */
function convoysOf(events: readonly SameGameEvent[]): { ids: number[]; by: Cell }[] {
  const journeys = new Map<number, Cell>();
  for (const { id, from, to } of events.flatMap((event) => ('moves' in event ? event.moves : []))) {
    const { x, y } = journeys.get(id) ?? { x: 0, y: 0 };
    journeys.set(id, { x: x + to.x - from.x, y: y + to.y - from.y });
  }
  const convoys = new Map<string, { ids: number[]; by: Cell }>();
  for (const [id, by] of journeys) {
    const convoy = convoys.get(writeCell(by)) ?? { ids: [], by };
    convoys.set(writeCell(by), convoy);
    convoy.ids.push(id);
  }
  return [...convoys.values()];
}

async function settle(stage: Stage, events: readonly SameGameEvent[], popping: Promise<unknown>): Promise<void> {
  const convoys = convoysOf(events);
  if (convoys.reduce((sum, { ids }) => sum + ids.length, 0) > MOST_MOVING) return;
  // Gathering redraws the marbles, which is best done while the pop runs on the compositor.
  afterFrame(() => {
    for (const { ids, by } of convoys) stage.gather(writeCell(by), ids);
  });
  await popping;
  await Promise.all(convoys.map(({ by }) => stage.fall(writeCell(by), [{ x: 0, y: by.y }])));
  await Promise.all(convoys.map(({ by }) => by.x !== 0 && stage.move(writeCell(by), [by], { duration: 190 })));
}

export async function animate(stage: Stage, events: readonly SameGameEvent[], before: SameGameState): Promise<void> {
  const popping = Promise.all(events.map((event) => event.type === 'removed' && pop(stage, event)));
  await Promise.all([popping, settle(stage, events, popping)]);
  const points = events.find((event) => event.type === 'ended')?.points;
  if (points) {
    const middle: Cell = { x: (before.width - 1) / 2, y: (before.height - 1) / 2 };
    stage.float(signed(points, stage.venue), middle, points > 0 ? 'samegame-great' : 'samegame-penalty');
  }
  await stage.wait(POP_MS * 0.4);
}
