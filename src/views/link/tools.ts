import type { Signal } from '@preact/signals';
import { drawShuffle, type LinkEvent, type LinkState } from '../../games/link/index.ts';
import { mayShuffle } from '../../games/link/rules.ts';
import type { Tool } from '../../play/contract.ts';
import type { Handle } from '../../play/handle.ts';
import type { IconName } from '../../ui/Icon.tsx';
import type { Venue } from '../../ui/venue.ts';
import { messages } from './messages/index.ts';

export type LinkPlay = Handle<LinkState, LinkEvent>;

/** Whether choosing a tile lights up all of its kind. */
export const showsKind = ({ preferences }: Venue): Signal<boolean> => preferences.get('link.show-kind', false);

export function toggleShowKind(play: LinkPlay): void {
  const t = messages(play.venue);
  showsKind(play.venue).value = !showsKind(play.venue).peek();
  play.say(t(showsKind(play.venue).peek() ? 'said.kind-on' : 'said.kind-off'));
}

/** Shuffles into a winnable position, and hands its winning line to the hints. */
export function shuffle(play: LinkPlay): void {
  const t = messages(play.venue);
  const state = play.state.peek();
  const drawn = drawShuffle(state);
  if (!drawn) {
    if (mayShuffle(state)) play.refuse(t('refused.shuffle'));
    else if (state.shuffles === 0) play.refuse(t('link.no-shuffles'));
    return;
  }
  if (play.move(drawn.move)) play.learnLine(drawn.solution);
}

export function tools(play: LinkPlay): Tool<IconName>[] {
  const t = messages(play.venue);
  const state = play.state.value;
  const { shuffles } = state;
  const isAllowed = mayShuffle(state);
  const showKind: Tool<IconName> = {
    name: 'show-kind',
    label: t('tool.kind'),
    icon: 'eye',
    isPressed: showsKind(play.venue).value,
    use: () => toggleShowKind(play),
  };
  const shuffler: Tool<IconName> = {
    name: 'shuffle',
    label: t('tool.shuffle'),
    icon: 'shuffle',
    badge: shuffles,
    spoken: shuffles === undefined ? undefined : t('tool.shuffles-left', { count: shuffles }),
    isDisabled: !isAllowed,
    isUrged: isAllowed && play.status.value === 'over',
    use: () => shuffle(play),
  };
  return state.words ? [shuffler] : [showKind, shuffler];
}
