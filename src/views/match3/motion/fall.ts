import type { Stage } from '../../../board/stage.ts';
import { translation } from '../../../board/tile.ts';
import { type Cell, cellAt } from '../../../core/grid.ts';
import { tileOf } from '../../../games/match3/engine/pieces.ts';
import type { Match3Fall, Match3State } from '../../../games/match3/index.ts';
import { isLoose, sweetTile } from '../tiles.ts';

const STEP_MS = 70;
const LONGEST_FILL_MS = 1000;
const BOUNCE_MS = 110;

const isStraight = ({ path, tile }: Match3Fall): boolean =>
  path.length === 2 && path[0].x === path[1].x && (tile !== undefined || path[0].step === 0);

/** Follows the engine's steps in time, so that tiles which slide or wait never pass through each other. */
function followSteps(stage: Stage, { id, path, tile }: Match3Fall, stepMs: number): Promise<void> {
  const [first, last] = [path[0], path[path.length - 1]];
  const shown = tile === undefined ? stage.tile(id) : sweetTile(stage.venue, id, last, tile);
  if (!shown) return Promise.resolve();
  stage.put({ ...shown, x: last.x, y: last.y });
  const duration = (last.step - first.step) * stepMs + BOUNCE_MS;
  const frameAt = (place: Cell, ms: number): Keyframe => ({
    translate: translation(shown, place),
    offset: ms / duration,
    opacity: Number(ms > 0 || tile === undefined || first.y < 0),
  });
  const frames = [
    ...path.map((point) => frameAt(point, (point.step - first.step) * stepMs)),
    frameAt({ x: last.x, y: last.y - 0.07 }, duration - BOUNCE_MS / 2),
    frameAt(last, duration),
  ];
  return stage.animate(id, frames, { duration, delay: first.step * stepMs, easing: 'linear' });
}

/** Columns in which everything drops straight get true gravity; new sweets queue above the board. */
export function showFall(stage: Stage, falls: readonly Match3Fall[]): Promise<unknown> {
  const winding = new Set(falls.flatMap((fall) => (isStraight(fall) ? [] : fall.path.map(({ x }) => x))));
  const steps = falls.reduce((most, { path }) => Math.max(most, path[path.length - 1].step), 1);
  return Promise.all(
    falls.map((fall) => {
      const [from, to] = fall.path;
      if (winding.has(from.x)) return followSteps(stage, fall, Math.min(STEP_MS, LONGEST_FILL_MS / steps));
      if (fall.tile !== undefined)
        stage.put(sweetTile(stage.venue, fall.id, { x: from.x, y: -1 - from.step }, fall.tile));
      return stage.fall(fall.id, [to]);
    }),
  );
}

/** Whatever can move pours in from the top, column after column. */
export function pourIn(stage: Stage, state: Match3State): Promise<unknown> {
  return Promise.all(
    state.cells.map((cell, index) => {
      if (!isLoose(cell, state)) return undefined;
      const at = cellAt(state, index);
      stage.put(
        sweetTile(
          stage.venue,
          state.ids[index],
          { x: at.x, y: at.y - state.height },
          tileOf(cell),
          state.rules.blockers,
        ),
      );
      const delay = (at.x / state.width) * 240 + (1 - at.y / state.height) * 220;
      return stage.fall(state.ids[index], [at], { delay });
    }),
  );
}
