import { checkFunction, checkGame, checkObject } from '../../core/arguments.ts';
import type { GameEvent } from '../../core/game.ts';
import type { CommonState } from '../../core/level.ts';
import '../index.ts';
import type { TileBoxClass } from '../tile-box.ts';
import type { KitGame } from './api.ts';

export type { Ending, Figure, GameInPlay, Keys, Tip, Tool } from '../../play/contract.ts';
export type { Direction, KitGame, KitStage, KitTile, KitTiming } from './api.ts';

/** Lets `<tile-box>`, which this module defines, play a game of your own. On a server it only checks its argument. */
export function addGame<State extends CommonState, Event extends GameEvent>(description: KitGame<State, Event>): void {
  checkObject('the description', description);
  checkGame(description.game);
  checkFunction('“tiles”', description.tiles);
  const element = globalThis.customElements?.get('tile-box') as TileBoxClass | undefined;
  element?.addGame(description as KitGame);
}
