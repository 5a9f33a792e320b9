import type { Mark } from '../board/marks.ts';
import { turnsOf } from '../core/clock.ts';
import { type GameEvent, readBoard } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import type { PlayedGame } from '../core/played.ts';
import { replay } from '../core/replay.ts';
import type { Culprit, Hint } from '../core/solver.ts';
import { messages as shell } from '../ui/messages/index.ts';
import type { Venue } from '../ui/venue.ts';
import { messages } from './messages/index.ts';
import { cellsOf, nameMove, speakCells, wordReason } from './reasons.ts';
import type { GameView, HintStep } from './view.ts';

/** What the steps of a hint are made from. */
export interface Hinted<State extends CommonState, Event extends GameEvent> {
  readonly view: Pick<GameView<State, Event>, 'game' | 'words' | 'coaching'>;
  readonly hint: Hint;
  readonly state: State;
  readonly played: PlayedGame;
  readonly venue: Venue;
}

/** Reasons that say nothing about the board, and are worth a step only as the answer to “Why there?”. */
const GENERAL = ['coach.wins', 'coach.best-found'];

function showing(kind: Mark['kind'], names: readonly string[] | undefined, venue: Venue): Partial<HintStep> {
  const cells = cellsOf(names);
  return { marks: [{ kind, cells }], spoken: speakCells(cells, venue) };
}

function wordCulprit<State extends CommonState, Event extends GameEvent>(
  { view, played, venue }: Hinted<State, Event>,
  { number, move }: Culprit,
): string {
  const earlier = played.moves.slice(0, number - 1);
  const before = replay(view.game, readBoard(view.game, played.board), earlier);
  const name = nameMove(view.words, { number: turnsOf(earlier).length + 1, move, before }, venue);
  return messages(venue)('culprit', { move: name });
}

/** Where to look, why, and the move. At a dead end: the move that led there, why it is one, and how it plays out. */
export function stepsOf<State extends CommonState, Event extends GameEvent>(hinted: Hinted<State, Event>): HintStep[] {
  const { view, hint, state, venue } = hinted;
  const { words, coaching } = view;
  const { kind, moves, reason, look, culprit, note } = hint;
  const t = messages(venue);
  const advice = words.showHint(hint, state, venue);
  const tone = kind === 'lost' ? 'fault' : 'focus';
  const steps: HintStep[] = [];
  const where = moves.length > 0 && look?.length && words.where?.(hint, state, venue);
  if (where) steps.push({ name: 'where', text: where, ...showing(tone, look, venue) });
  if (moves.length === 0) {
    steps.push({ name: 'where', ...advice, ...(culprit && { text: wordCulprit(hinted, culprit) }) });
  }
  const isSaid = reason?.cells.length === 0 && reason.code === note?.code;
  if (reason && !isSaid && (where || !GENERAL.includes(reason.code))) {
    const cells = GENERAL.includes(reason.code) ? look : reason.cells;
    const text = wordReason(words, reason, state, venue);
    steps.push({ name: 'why', label: t('step.why'), text, ...showing(tone, cells, venue) });
  }
  if (kind === 'lost' && reason?.line?.length) {
    steps.push({ name: 'play-out', label: t('step.play-out'), text: t('plays-out') });
  }
  if (moves.length === 0) return steps;
  const text = kind === 'guess' ? shell(venue)('hint.guess', { text: advice.text }) : advice.text;
  steps.push({ name: 'move', label: t('step.move'), ...advice, text });
  return coaching?.steps?.(steps, hint, state, venue) ?? steps;
}
