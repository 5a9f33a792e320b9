import { levelToPlay, type Winnings } from '../../course/course.ts';
import { gamesOf } from '../../pack/pack.ts';
import { listSaves } from './saves.ts';
import { courseKey, winningsIn } from './stars.ts';

/** What the player has won in a game's own course or in a pack, and the level to go on with. */
export async function placeIn<Level extends { readonly id: string; readonly game: string }>(course: {
  readonly levels: readonly Level[];
  readonly pack?: { readonly id: string };
}): Promise<{ won: Winnings; current: Level }> {
  const { levels, pack } = course;
  const [won, ...saves] = await Promise.all([
    winningsIn(courseKey(levels[0].game, pack?.id)),
    ...gamesOf(course).map((game) => listSaves(game)),
  ]);
  const [last] = saves
    .flat()
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.played - a.played)
    .flatMap(({ origin }) => (origin.kind === 'course' && origin.pack === pack?.id ? origin.level : []));
  return { won, current: levelToPlay(levels, won, last) };
}
