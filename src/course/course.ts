import type { CourseRules } from '../attempt/course.ts';
import type { Deal, Game } from '../core/game.ts';
import { type Pack, type PackLevel, settingIn } from '../pack/pack.ts';
import { type StarScale, starsFor } from '../pack/stars.ts';
import type { Advice } from '../play/view.ts';

/** A level of a pack, with its words as functions, so that a game's own course can follow the language. */
export interface CourseLevel extends Omit<PackLevel, 'lesson' | 'chapter'> {
  title?(): string;
  /** The chapter that begins with this level, and perhaps a line about it. */
  chapter?(): { readonly name: string; readonly about?: string };
  /** What this level teaches, said in place of the game's own lesson. */
  lesson?(): Advice;
  /** SVG elements in a 100×100 box: a badge on the map, for a level that brings in something new. */
  readonly badge?: string;
  /** Makes the board of a level that is not shipped, and whose `board` is therefore empty. */
  deal?(): Promise<Deal>;
}

/** A pack as it is played: a game's own levels, or those that somebody handed out. */
export interface Course {
  /** The pack that it was made from. A game's own course has none. */
  readonly pack?: Pack;
  /** How many hints a level allows, where they are limited. */
  readonly hintLimit?: number;
  readonly levels: readonly CourseLevel[];
}

/** What a player has won in one level. */
export interface Won {
  readonly stars: number;
  /** Whether those stars took help. */
  readonly isHelped: boolean;
}

/** What a level shows, given the most stars won without help and with it. */
export const wonOf = ({ stars, helpedStars }: { readonly stars: number; readonly helpedStars: number }): Won => ({
  stars: Math.max(stars, helpedStars),
  isHelped: helpedStars > stars,
});

/** What a player has won, by the id of each level. */
export type Winnings = ReadonlyMap<string, Won>;

/** A level with the words of its own file. */
export function courseLevelOf({ lesson, chapter, ...level }: PackLevel): CourseLevel {
  const name = settingIn(level.board, 'name');
  return {
    ...level,
    ...(name && { title: () => name }),
    ...(chapter && { chapter: () => ({ name: chapter }) }),
    ...(lesson && { lesson: () => ({ text: lesson }) }),
  };
}

export const courseOf = (pack: Pack): Course => ({
  pack,
  hintLimit: pack.hints ? undefined : 0,
  levels: pack.levels.map(courseLevelOf),
});

/** Where Next leads: to the level after this one or, after the last, to the map. */
export const levelAfter = ({ levels }: Course, id: string): CourseLevel | undefined =>
  levels[levels.findIndex((level) => level.id === id) + 1];

/** The level to go on with: the first not yet won, from the one last played on. With all won, the one after that. */
export function levelToPlay<Level extends { readonly id: string }>(
  levels: readonly Level[],
  won: Pick<Winnings, 'has'>,
  last?: string,
): Level {
  const from = Math.max(
    levels.findIndex(({ id }) => id === last),
    0,
  );
  const ahead = [...levels.slice(from), ...levels.slice(0, from)];
  return ahead.find(({ id }) => !won.has(id)) ?? ahead[1 % ahead.length];
}

export const starsIn = (levels: readonly { readonly id: string }[], won: Winnings): number =>
  levels.reduce((sum, { id }) => sum + (won.get(id)?.stars ?? 0), 0);

/** What a course adds to the rules of one of its levels. */
export const rulesOf = ({ hintLimit }: Course, game: Game, scale: StarScale): CourseRules => ({
  hintLimit,
  stars: ({ state, turns, hints }) =>
    starsFor(scale, { score: state.score, turns, hints, timeLeft: game.timeLeft?.(state) ?? 0 }),
});
