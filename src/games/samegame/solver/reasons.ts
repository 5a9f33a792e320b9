import { nameCells, reasonMaker } from '../../../core/reason.ts';
import type { SameGameState } from '../state.ts';

export const samegameReasons = {
  'samegame.last-marble':
    'Colour {colour} has only {count} {count|marble|marbles} left, too few ever to be taken, so the board cannot be cleared.',
  'samegame.stranded': 'Whatever is played, {count|this marble|these marbles} of colour {colour} can never be taken.',
  'samegame.no-group': 'No group is left among the last {count} marbles.',
  'samegame.plays-out': 'Every line leaves some marbles. The one that follows leaves {count}.',
  'samegame.whole-colour': 'These {count} marbles are all that is left of colour {colour}, so none is left behind.',
  'samegame.rescues': 'This marble of colour {colour} cannot be taken now. After the move it is in a group.',
  'samegame.joins': 'The move joins these marbles of colour {colour} into one group of {count}.',
  'samegame.saves': 'Leave colour {colour} for later: these {count} marbles can become one group, worth {points}.',
  'samegame.takes-largest': 'These {count} marbles are worth {points}, and the best line found has no larger group.',
  'samegame.broke-up': 'This broke up colour {colour}. Saved, these {count} marbles were worth {points}.',
  'samegame.missed-group':
    'These {count} marbles of colour {colour} could have become one group, worth {points}. After this move the largest is {instead}.',
  'samegame.missed-bonus': 'The board could have been cleared, for a bonus of {points}.',
} as const;

export const reason = reasonMaker(samegameReasons);

export const idsOf = ({ balls }: SameGameState): number[] => balls.flatMap((ball) => ball?.id ?? []);

/** Where the marbles with these identities stand. */
export function cellsOf(state: SameGameState, ids: Iterable<number>): string[] {
  const wanted = new Set(ids);
  return nameCells(
    state,
    state.balls.flatMap((ball, index) => (ball && wanted.has(ball.id) ? index : [])),
  );
}
