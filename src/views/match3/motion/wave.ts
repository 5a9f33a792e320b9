import type { Stage } from '../../../board/stage.ts';
import { type Cell, indexOf, middleOf, type Size, sameCell } from '../../../core/grid.ts';
import { type Match3Event, type Match3State, parseTile } from '../../../games/match3/index.ts';
import { picture } from '../../../games/match3/picture.ts';
import { messages } from '../messages/index.ts';
import { jellyTile, sweetTile } from '../tiles.ts';
import { showBlast } from './blasts.ts';
import { type Blast, banner, FLIGHT_MS, glint, JOLTS } from './effects.ts';

const POP_MS = 190;
/** A blast's speed over the board, the pause before a special that it hits goes off, and a rainbow's wind-up. */
const CELL_MS = 26;
const FUSE_MS = 90;
const RAY_MS = 300;
const LATEST_MS = 1300;
/** Whatever happens within one beat shares a timer. */
const BEAT_MS = 40;
const MOST_BURSTS = 16;
const MOST_BLASTS_SHOWN = 24;
const PRAISE = { 3: 'praise.1', 5: 'praise.2', 7: 'praise.3', 10: 'praise.4' } as const;

export const PULSE: Keyframe[] = [{ scale: 0.6 }, { scale: 1.25, offset: 0.5 }, { scale: 1 }];
const FADE: Keyframe[] = [
  { scale: 1, opacity: 1 },
  { scale: 1.3, opacity: 0 },
];

const colourOf = (tile: string | undefined): string => picture.colour(tile ?? '@') ?? '#fff';

/** When each blast goes off and each cell is hit, so that a chain is seen to run from special to special. */
function timeChain(
  size: Size,
  events: readonly Match3Event[],
): { hits: Map<number, number>; starts: Map<Blast, number> } {
  const hits = new Map<number, number>();
  const starts = new Map<Blast, number>();
  const hit = (cell: Cell, ms: number): void => {
    hits.set(indexOf(size, cell), Math.min(hits.get(indexOf(size, cell)) ?? LATEST_MS, ms));
  };
  for (const event of events) {
    if (event.type === 'match') for (const cell of event.cells) hit(cell, 0);
    if (event.type !== 'blast') continue;
    const { at, cells, effect } = event;
    const struck = hits.get(indexOf(size, at));
    const start = struck ? struck + FUSE_MS : 0;
    starts.set(event, start);
    if (effect === 'flight') {
      // A special that was carried goes off where it lands.
      hit(cells[0], start + FLIGHT_MS);
      continue;
    }
    const windUp = effect === 'colour' ? RAY_MS : effect === 'board' ? FUSE_MS : 0;
    hit(at, start + windUp);
    for (const cell of cells) hit(cell, start + windUp + Math.hypot(cell.x - at.x, cell.y - at.y) * CELL_MS);
  }
  return { hits, starts };
}

/** Shows the events of one wave, from its `wave` to its `score`. Later waves sound higher and throw more sparks. */
export function showWave(
  stage: Stage,
  state: Match3State,
  wave: number,
  events: readonly Match3Event[],
): Promise<unknown> {
  const { hits, starts } = timeChain(state, events);
  const timeOf = (cell: Cell): number => hits.get(indexOf(state, cell)) ?? 0;
  const removals = events.flatMap((event) => (event.type === 'remove' ? event : []));
  const removed = new Map(removals.map(({ at, tile }) => [indexOf(state, at), tile]));
  const sparks = Math.min(3 + wave, 9);
  const bursting = new Set(removals.filter((_, i) => i % Math.ceil(removals.length / MOST_BURSTS) === 0));
  const running: Promise<unknown>[] = [];
  const beats = new Map<number, Promise<void>>();
  const after = (ms: number, act: () => unknown): void => {
    const beat = Math.round(ms / BEAT_MS);
    if (!beats.has(beat)) beats.set(beat, beat > 0 ? stage.wait(beat * BEAT_MS) : Promise.resolve());
    running.push((beats.get(beat) as Promise<void>).then(act));
  };

  // The sweets of a match that makes a special rush together into it.
  const gatherings = new Map<number, Cell>();
  for (const spawn of events) {
    if (spawn.type !== 'spawn') continue;
    const match = events.find((each) => each.type === 'match' && each.cells.some((cell) => sameCell(cell, spawn.at)));
    if (match?.type === 'match') for (const cell of match.cells) gatherings.set(indexOf(state, cell), spawn.at);
  }

  const heard = new Set<string>();
  [...starts].slice(0, MOST_BLASTS_SHOWN).forEach(([blast, start]) => {
    const { effect, at, cells } = blast;
    const colour = colourOf(removed.get(indexOf(state, effect === 'colour' ? (cells[0] ?? at) : at)));
    const isFirstOfKind = heard.size < heard.add(effect).size;
    after(start, () => {
      showBlast(stage, state, blast, colour);
      if (!isFirstOfKind) return;
      stage.sound(effect === 'colour' || effect === 'flight' ? 'sparkle' : JOLTS[effect] ? 'blast' : 'zap');
      if (JOLTS[effect]) stage.shake(JOLTS[effect]);
    });
  });

  for (const event of events) {
    if (event.type === 'remove') {
      const { id, at, tile } = event;
      const gathering = gatherings.get(indexOf(state, at));
      if (gathering) stage.move(id, [gathering], { duration: POP_MS - 40 });
      running.push(stage.remove(id, { duration: POP_MS, delay: timeOf(at) }));
      if (bursting.has(event)) after(timeOf(at), () => stage.burst(at, colourOf(tile), sparks));
    } else if (event.type === 'change') {
      const { id, at, tile } = event;
      // A sweet that a rainbow turns special must be seen as one before it fires.
      const turnsSpecial = removed.has(indexOf(state, at));
      after(turnsSpecial ? 0 : timeOf(at), () => {
        stage.put(sweetTile(stage.venue, id, stage.tile(id) ?? at, tile, state.rules.blockers));
        if (!turnsSpecial) stage.burst(at, parseTile(tile).kind === 'blocker' ? colourOf(tile) : '#cbd3de', sparks);
        return stage.animate(id, PULSE, { duration: POP_MS });
      });
    } else if (event.type === 'spawn') {
      running.push(stage.add(sweetTile(stage.venue, event.id, event.at, event.tile), { delay: 110, duration: 200 }));
      after(120, () => glint(stage, event.at, 2));
    } else if (event.type === 'jelly') {
      const tile = jellyTile(event.at, event.layers);
      after(timeOf(event.at), () =>
        event.layers > 0
          ? stage.add(tile, { duration: POP_MS }, PULSE)
          : stage.remove(tile.id, { duration: POP_MS }, FADE),
      );
    } else if (event.type === 'score' && event.points > 0) {
      const cells = removals.length > 0 ? removals.map(({ at }) => at) : [{ x: state.width / 2, y: state.height / 2 }];
      stage.float(`+${stage.venue.number(event.points)}`, middleOf(cells), `match3-points-${Math.min(wave, 4)}`);
    }
  }
  stage.sound('pop', wave - 1);
  if (wave in PRAISE) banner(stage, state, messages(stage.venue)(PRAISE[wave as keyof typeof PRAISE]));
  return Promise.all(running);
}
