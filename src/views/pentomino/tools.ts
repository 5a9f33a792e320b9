import type { Tool } from '../../play/contract.ts';
import type { IconName } from '../../ui/Icon.tsx';
import { FLIP, handOf, type PentominoPlay, TURN } from './hand.ts';
import { messages } from './messages/index.ts';

export function tools(play: PentominoPlay): Tool<IconName>[] {
  const t = messages(play.venue);
  const hand = handOf(play);
  const { rotate, flip } = play.state.value;
  if (play.status.value !== 'playing') return [];
  return [
    { name: 'turn', label: t('tool.turn'), icon: 'turn', isDisabled: rotate === false, use: () => hand.turn(TURN) },
    { name: 'flip', label: t('tool.flip'), icon: 'flip', isDisabled: !flip, use: () => hand.turn(FLIP) },
  ];
}
