import type { Origin } from '../../attempt/record.ts';
import { type Course, courseOf } from '../../course/course.ts';
import { loadPack } from '../progress/packs.ts';
import type { AppView } from './view.ts';

/** The course that a game is a level of: a pack that is stored here, or the game's own. */
export async function courseOfOrigin(view: AppView, origin: Origin): Promise<Course | undefined> {
  if (origin.kind !== 'course') return undefined;
  if (!origin.pack) return view.course?.(origin.level);
  const pack = await loadPack(origin.pack);
  return pack && courseOf(pack);
}
