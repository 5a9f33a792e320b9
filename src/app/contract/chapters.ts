import { type CourseLevel, courseLevelOf } from '../../course/course.ts';
import { readPackLevels } from '../../pack/pack.ts';
import { type Localised, localised } from './localised.ts';

/** The chapters of a game's own course, by the id of the level with which each begins. */
export type Chapters = Readonly<Record<string, { readonly name: Localised; readonly about?: Localised } | undefined>>;

/** The chapter that begins with a level, if one does. */
export function chapterAt(chapters: Chapters, id: string): CourseLevel['chapter'] {
  const { name, about } = chapters[id] ?? {};
  return name && (() => ({ name: localised(name), about: about && localised(about) }));
}

/** A game's own levels, which are a pack's files, in chapters that follow the language. */
export const levelsIn = (files: Readonly<Record<string, string>>, chapters: Chapters): CourseLevel[] =>
  readPackLevels(files).map((level) => ({ ...courseLevelOf(level), chapter: chapterAt(chapters, level.id) }));
