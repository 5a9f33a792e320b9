import { tileOf } from '../../games/match3/engine/pieces.ts';
import { OWN_BLOCKER } from '../../games/match3/format.ts';
import type { Match3Event, Match3Goal, Match3State } from '../../games/match3/index.ts';
import { kindPictureName } from '../../ui/pictures.ts';
import type { Venue } from '../../ui/venue.ts';
import { messages } from './messages/index.ts';

export function cellName(cell: string, venue: Venue): string {
  const t = messages(venue);
  const tile = tileOf(cell);
  const [, own, layers] = OWN_BLOCKER.exec(tile) ?? [];
  // A designer's blocker goes by the name that they gave it, unless the campaign has one of that name.
  const parts = own
    ? [t.label(`tile.${own}`, own), Number(layers) > 1 && t('layers', { count: Number(layers) })]
    : (tile[0] === '#' ? [tile] : [...tile]).map((sign, i) =>
        i ? t.label(`mark.${sign}`) : (kindPictureName(venue, 'match3', sign) ?? t.label(`tile.${sign}`)),
      );
  return [...parts, t.label(`mark.${cell.slice(tile.length)}`)].filter(Boolean).join(t('comma'));
}

export function goalName({ target }: Match3Goal, venue: Venue): string {
  const t = messages(venue);
  return kindPictureName(venue, 'match3', target) ?? t.label(`goal.${target}`, t.label(`tile.${target}`, target));
}

/** The goals that are not met, each with what is left of it. */
export function goalsLeft({ goals }: Match3State, venue: Venue): string {
  const t = messages(venue);
  return goals
    .filter(({ left }) => left > 0)
    .map((goal) =>
      goal.target === 'score'
        ? t('points-left', { count: goal.left })
        : t('goal-left', { name: goalName(goal, venue), left: goal.left }),
    )
    .join(t('comma'));
}

/** Whether a `change` is a blocker that spreads: that happens after the last wave, whereas damage is followed by points. */
function hasSpread(events: readonly Match3Event[], index: number): boolean {
  const event = events[index];
  const isBlocker = event.type === 'change' && (event.tile === '%' || OWN_BLOCKER.test(event.tile));
  return isBlocker && index > events.findLastIndex(({ type }) => type === 'score');
}

export function announce(
  events: readonly Match3Event[],
  before: Match3State,
  after: Match3State,
  venue: Venue,
): string {
  const t = messages(venue);
  const waves = events.filter(({ type }) => type === 'wave').length;
  const sentences = events.flatMap((event, index) => {
    if (event.type === 'spawn') return t('said.made', { name: cellName(event.tile, venue) });
    if (event.type === 'shuffle') return t(events[index - 1]?.type === 'booster' ? 'said.shuffled' : 'said.shuffle');
    if (event.type !== 'change' || !hasSpread(events, index)) return [];
    return event.tile === '%' ? t('said.chocolate') : t('said.spread', { name: cellName(event.tile, venue) });
  });
  return [
    t('said.points', { count: after.score - before.score }),
    waves > 1 && t('said.waves', { count: waves }),
    ...sentences.slice(-3),
    after.goals.length > 0 && t('still-wanted', { goals: goalsLeft(after, venue) }),
    after.movesLeft !== undefined && t('said.moves', { count: after.movesLeft }),
  ]
    .filter(Boolean)
    .join(' ');
}
