import { isShuffle } from '../../../../games/link/rules.ts';
import type { LinkPlay } from '../tools.tsx';

export const JOURNEY_HINTS = 3;

/** The milliseconds that must be left for two stars, and for three. */
export const starTimes = (play: LinkPlay): number[] =>
  [0.2, 0.4].map((share) => Math.round((play.timeAtStart * share) / 1000) * 1000);

/** One star for the win and one for each time that was beaten; the third also takes a game without a shuffle. */
export function starsOf(play: LinkPlay): number {
  const beaten = starTimes(play).filter((time) => (play.state.value.timeLeft ?? 0) >= time).length;
  return Math.min(1 + beaten, play.saved.value.save.moves.some(isShuffle) ? 2 : 3);
}
