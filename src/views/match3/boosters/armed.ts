import { type Signal, signal } from '@preact/signals';
import { outcomeOf, TileboxError } from '../../../core/errors.ts';
import { advance } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import { type Match3Booster, type Match3Event, type Match3State, match3 } from '../../../games/match3/index.ts';
import { boosterOf } from '../../../games/match3/moves.ts';
import type { Handle } from '../../../play/handle.ts';
import { messages } from '../messages/index.ts';

/** The boosters that the player aims at the board. */
export type AimedBooster = Extract<Match3Booster, 'hammer' | 'swap'>;

/** The player's own boosters, where they must be earned. Without a stock, those of the board are free to use. */
export interface Stock {
  count(booster: Match3Booster): number;
  /** Pays for one more use, unless the last has gone meanwhile, as in another tab. */
  take(booster: Match3Booster): Promise<boolean>;
  /** The booster that comes next, and the stars that it still takes. */
  next(): { readonly booster: Match3Booster; readonly stars: number };
}

/** What the toolbar and the board of one game share: the booster that the next tap or swipe uses, and who pays for it. */
interface Belt {
  readonly armed: Signal<AimedBooster | undefined>;
  stock?: Stock;
}

const belts = new WeakMap<object, Belt>();

export function beltOf(play: object): Belt {
  const found = belts.get(play) ?? { armed: signal<AimedBooster | undefined>(undefined) };
  belts.set(play, found);
  return found;
}

/** Plays a booster's move once it is paid for. An illegal one is refused for free. */
export async function boost(
  play: Handle<Match3State, Match3Event>,
  move: string,
  cells?: readonly Cell[],
): Promise<void> {
  const [{ stock, armed }, booster, line] = [beltOf(play), boosterOf(move), play.line.peek()];
  const isLegal = !(outcomeOf(() => advance(match3, play.state.peek(), move)) instanceof TileboxError);
  if (stock && booster && isLegal && !(await stock.take(booster))) {
    armed.value = undefined;
    play.refuse(messages(play.venue)('boosters.none-left'));
  } else if (play.line.peek() === line) play.move(move, cells);
}
