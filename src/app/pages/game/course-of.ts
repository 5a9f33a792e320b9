import type { AppView, Course } from '../../contract/view.ts';
import { hasBegunCourse, nextLevel } from '../../progress/next-level.ts';

/** As much of a game's course as it takes to play one level. */
export async function courseOf(view: AppView, level: string): Promise<Course | undefined> {
  const opening = await view.opening?.();
  return opening?.levels.some(({ id }) => id === level) ? opening : view.course?.(level);
}

/** The id of the level to go on with, if the game has a course. */
export async function nextLevelId(view: AppView): Promise<string | undefined> {
  const { id } = view.game;
  const course = await (view.opening && !(await hasBegunCourse(id)) ? view.opening() : view.course?.());
  return course && (await nextLevel(id, course.levels)).id;
}
