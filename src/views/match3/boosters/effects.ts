import type { Stage } from '../../../board/stage.ts';
import type { Size } from '../../../core/grid.ts';
import type { Match3BoosterEvent } from '../../../games/match3/index.ts';
import { messages } from '../messages/index.ts';
import { banner } from '../motion/effects.ts';
import { BOOSTER_ART } from './art.ts';

const SWING_MS = 420;
const SWING: Keyframe[] = [
  { transform: 'scale(.6) rotate(20deg)', opacity: 0 },
  { transform: 'translate(15%, -25%) scale(1.1) rotate(50deg)', opacity: 1, offset: 0.4 },
  { transform: 'rotate(-35deg)', opacity: 1, offset: 0.62 },
  { transform: 'rotate(-25deg)', opacity: 0 },
];

/** What a booster shows before its consequences. A free swap and a shuffle show themselves. */
export async function showBooster(stage: Stage, size: Size, { booster, at }: Match3BoosterEvent): Promise<void> {
  if (booster === 'extra') {
    banner(stage, size, messages(stage.venue)('boosters.extra'));
    stage.sound('sparkle');
  } else if (at) {
    const box = { x: at.x + 0.1, y: at.y - 0.5, width: 1.5, height: 1.5 };
    stage.effect({ ...box, art: `<g transform="scale(1.5)">${BOOSTER_ART.hammer}</g>` }, SWING, {
      duration: SWING_MS,
      easing: 'linear',
    });
    await stage.wait(SWING_MS * 0.6);
    stage.sound('blast');
    stage.shake(3);
  }
}
