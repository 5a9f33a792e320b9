import * as v from 'valibot';
import { readLevel } from '../core/text/read.ts';
import { registry } from '../games/registry.ts';
import { inPart, packError } from './errors.ts';
import { levelOf } from './levels.ts';
import { checkLimits } from './make.ts';
import { PACK_VERSION, type Pack } from './pack.ts';
import { packSchema } from './schema.ts';

/** Checks a pack that came as JSON, and every board in it. */
export async function checkPack(data: unknown, fault: 'pack.bad-link' | 'pack.bad-page'): Promise<Pack> {
  const { version } = Object(data);
  if (version > PACK_VERSION) throw packError('pack.newer', { version });
  const { success, output: pack } = v.safeParse(packSchema, data);
  if (!success) throw packError(fault);
  checkLimits(pack);
  const isSound = pack.levels.every(({ game }) => Object.hasOwn(registry, game));
  if (!isSound || new Set(pack.levels.map(({ id }) => id)).size < pack.levels.length) throw packError(fault);
  const levels = [];
  for (const [index, stated] of pack.levels.entries()) {
    const game = await registry[stated.game].game();
    const { board } = await inPart(`#${index + 1}`, () => {
      const level = readLevel(game.format, stated.board);
      return levelOf(game, { level, state: game.start(level) });
    });
    levels.push({ ...stated, board });
  }
  return { ...pack, levels };
}
