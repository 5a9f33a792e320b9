import { replacing, restart } from '../../../attempt/begin.ts';
import type { AttemptRecord } from '../../../attempt/record.ts';
import { levelAfter } from '../../../course/course.ts';
import type { Commands } from '../../../play/commands.ts';
import type { Play } from '../../../play/play.ts';
import { hrefOfLevel, hrefOfMap, hrefOfSave, hrefToResume } from '../../contract/addresses.ts';
import { go, goInstead, hrefOf, route } from '../../router/route.ts';
import { errorText } from '../../ui/venue.ts';
import { dealFree, type FreeOrigin } from './deal.ts';
import { takeUp } from './open.ts';
import { type StoredPlay, showInstead } from './stored-play.ts';

const report = (play: Play) => (error: unknown) => play.say(errorText(error), 'bad');

/** Goes to a game that has just been dealt. Undo brings back the one on show. */
export async function playDealt({ view, play }: StoredPlay, dealt: AttemptRecord): Promise<void> {
  go(hrefOfSave(await takeUp(view, replacing(play.record.peek(), dealt))));
}

/** Deals a game and goes to it, unless the player has gone elsewhere meanwhile. Settings that cannot be dealt throw. */
export async function dealChosen(game: StoredPlay, origin?: FreeOrigin): Promise<void> {
  const askedAt = route.peek();
  const dealt = await dealFree(game.view, origin);
  if (route.peek() === askedAt) await playDealt(game, dealt);
}

export const dealAnother = (game: StoredPlay): Promise<void> => dealChosen(game).catch(report(game.play));

/** Starts the same board afresh, as a game of its own. */
export function playAgain(game: StoredPlay): Promise<void> {
  const { context, record } = game.play.attempt;
  return showInstead(game, restart(context, record)).catch(report(game.play));
}

/** What the toolbar and the keys do in the app. */
export function commandsOf(game: StoredPlay): Commands {
  const { replaced, save } = game.play.record.value;
  return {
    bringBack: replaced === undefined ? undefined : () => goInstead(hrefToResume(save.game, replaced)),
    another: () => (game.onCourse ? playAgain(game) : dealAnother(game)),
  };
}

/** The route of the next level of the course, or of its map after the last. */
export function nextLevelHref({ view, onCourse }: StoredPlay): string {
  const next = onCourse && levelAfter(onCourse.course, onCourse.level.id);
  const pack = onCourse?.course.pack?.id;
  return next ? hrefOfLevel(next, pack) : hrefOfMap(view.game.id, pack);
}

/** The route that reviews the game so far. It names the attempt, which the review then tells what the player saw. */
export function reviewHref(play: Play): string {
  const { id, save } = play.record.value;
  return hrefOf(`${save.game}/review`, { board: save.board, moves: save.moves.join(' '), attempt: id });
}

/** The route at which the solver plays on from here or, after the end, from the start. */
export function watchHref(play: Play): string {
  const { id, save, status } = play.record.value;
  return hrefOf(`${save.game}/watch`, { board: status === 'playing' ? save.position : save.board, attempt: id });
}
