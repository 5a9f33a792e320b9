import type { CommonState } from '../../core/level.ts';
import type { Course, CourseLevel } from './view.ts';

/** A whole course: these levels under an opening's rules, with the opening's own words for its own levels. */
export const afterOpening = <State extends CommonState>(
  { leadsTo: _, ...opening }: Course<State>,
  levels: readonly CourseLevel[],
): Course<State> => ({ ...opening, levels: levels.map((level, index) => ({ ...level, ...opening.levels[index] })) });
