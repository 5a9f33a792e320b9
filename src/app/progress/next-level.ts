import type { CourseBoard } from '../../attempt/course.ts';
import { listSaves } from './saves.ts';
import { progress } from './stars.ts';

/** The level to go on with: the first not yet won, from the one last played on. With all won, the one after that. */
export async function nextLevel<Level extends CourseBoard>(game: string, levels: readonly Level[]): Promise<Level> {
  const [saves, won] = await Promise.all([listSaves(game), progress.list(`${game}/`)]);
  const [last] = saves
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.played - a.played)
    .flatMap(({ origin }) => (origin.kind === 'course' ? origin.level : []));
  const from = Math.max(
    0,
    levels.findIndex(({ id }) => id === last),
  );
  const ahead = [...levels.slice(from), ...levels.slice(0, from)];
  return ahead.find(({ id }) => !won.some(({ key }) => key === `${game}/${id}`)) ?? ahead[1 % ahead.length];
}
