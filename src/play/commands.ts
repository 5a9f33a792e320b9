import { isKeyTaken, letterOf, offerKeyToBoard } from '../board/keys.ts';
import { isClockMove } from '../core/clock.ts';
import { messages } from '../ui/messages/index.ts';
import type { Play } from './play.ts';

/** What the page around a game offers besides moving. The toolbar and the keys both act through it. */
export interface Commands {
  /** The usual tools that are not offered here. Redo keeps its key as long as there is Undo. */
  readonly without?: readonly ('undo' | 'redo' | 'hint')[];
  /** Shows the game that this one took the place of, if there is one. It takes Undo's place before the first move. */
  readonly bringBack?: () => void;
  /** What G does: another deal, or the same level again. */
  readonly another?: () => void;
  /** Further keys of the page's own, by their letter. */
  readonly keys?: Readonly<Record<string, () => void>>;
}

/** Whether a tool is offered at all. A course may allow no hints. */
export const offers = (play: Play, { without = [] }: Commands, tool: 'undo' | 'redo' | 'hint'): boolean =>
  !without.includes(tool) && !(tool === 'hint' && !play.coach.isOffered);

export const canUndo = ({ paused, turns }: Play, { bringBack }: Commands): boolean =>
  !paused.value && (turns.value > 0 || bringBack !== undefined);

export const canRedo = ({ paused, record }: Play): boolean =>
  !paused.value && !record.value.save.undone.every(isClockMove);

/** Takes back a move or, before the first, the new game itself. */
export function undo(play: Play, { bringBack }: Commands): void {
  if (play.turns.peek() > 0) play.undo();
  else if (bringBack && !play.paused.peek()) {
    bringBack();
    play.venue.notify(messages(play.venue)('play.brought-back'));
  }
}

/** The games in which the key for Undo went down. Held, it stops at their start, and never runs on into another. */
const undoneIn = new WeakSet<Play>();

function undoByKey({ repeat }: KeyboardEvent, play: Play, commands: Commands): void {
  if (!repeat) undoneIn.add(play);
  if (undoneIn.has(play)) undo(play, repeat ? {} : commands);
}

function actionOf(event: KeyboardEvent, play: Play, commands: Commands): (() => unknown) | undefined {
  const key = letterOf(event);
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z' && !event.shiftKey)
      return offers(play, commands, 'undo') ? () => undoByKey(event, play, commands) : undefined;
    const mayRedo = offers(play, commands, 'undo') || offers(play, commands, 'redo');
    return (key === 'z' || key === 'y') && mayRedo ? () => play.redo() : undefined;
  }
  const { another, keys } = commands;
  if (key === 'h') return offers(play, commands, 'hint') ? () => play.coach.ask() : undefined;
  if (key === 'g') return another && (() => event.repeat || another());
  return key === 'b' ? () => play.togglePause() : keys?.[key];
}

/** The game's own keys. With Shift an arrow is left to the board, so that its cells can still be read one by one. */
export function onOwnKey(event: KeyboardEvent, play: Play): void {
  const { ctrlKey, metaKey, altKey, shiftKey, defaultPrevented } = event;
  const key = letterOf(event);
  if (defaultPrevented || ctrlKey || metaKey || altKey || (shiftKey && key.startsWith('arrow'))) return;
  const [, action] = Object.entries(play.view.controls.keys ?? {}).find(([name]) => name.toLowerCase() === key) ?? [];
  const isPress = (key === 'enter' || key === ' ') && (event.target as Element).matches('a, button, summary');
  if (action === undefined || isPress || play.paused.peek() || isKeyTaken(event, play.venue)) return;
  event.preventDefault();
  if (typeof action !== 'string') action(play as never);
  else if (play.status.peek() === 'playing') play.move(action);
}

/** The keys of every game. None is a pentomino's letter, and a view that uses one keeps it by `preventDefault`. */
export function onGameKey(event: KeyboardEvent, play: Play, commands: Commands): void {
  onOwnKey(event, play);
  if (event.defaultPrevented || event.altKey || isKeyTaken(event, play.venue)) return;
  const action = actionOf(event, play, commands);
  if (action) {
    event.preventDefault();
    action();
  } else if (!event.ctrlKey && !event.metaKey && !play.paused.peek()) offerKeyToBoard(event, play.venue);
}
