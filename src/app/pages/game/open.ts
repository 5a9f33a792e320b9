import { begin, informedBy } from '../../../attempt/begin.ts';
import { readChallenge } from '../../../attempt/challenge.ts';
import { type AttemptRecord, knowsBoard, type Origin } from '../../../attempt/record.ts';
import { currentOf, slotOf } from '../../../attempt/slots.ts';
import { hashOf } from '../../../core/chance.ts';
import { type Deal, readBoard } from '../../../core/game.ts';
import { replay } from '../../../core/replay.ts';
import { Session } from '../../../core/session.ts';
import { dealOfLevel } from '../../../course/par.ts';
import { hrefOfSave, NEXT } from '../../contract/addresses.ts';
import { cardOf } from '../../contract/cards.ts';
import { courseOfOrigin } from '../../contract/courses.ts';
import type { AppView } from '../../contract/view.ts';
import { contextOf, putInFront } from '../../progress/attempts.ts';
import { placeIn } from '../../progress/next-level.ts';
import { findSave, isDate, listSaves, positionOf, pruneSaves } from '../../progress/saves.ts';
import { readMoves } from '../../router/moves.ts';
import { hrefOf, type Route, renameRoute } from '../../router/route.ts';
import { runJob } from '../../search/jobs.ts';
import { dealFree } from './deal.ts';

/** The current game of a slot, of those that this version's rules can open. */
async function current({ game }: AppView, slot: string): Promise<AttemptRecord | undefined> {
  for (let games = await listSaves(game.id, slot); ; ) {
    const found = currentOf(games);
    if (!found || positionOf(game, found)) return found;
    games = games.filter((other) => other !== found);
  }
}

/** Whether a saved game waits for the player. The rules are asked, as an earlier release did not note a stuck board. */
function goesOn({ game, terms }: AppView, saved: AttemptRecord): boolean {
  if (saved.status !== 'over') return saved.status === 'playing';
  const state = readBoard(game, saved.save.position);
  return Boolean(terms.isStuck?.(state) || terms.canGoOn?.(state, saved));
}

/** The current game of a level or an opened board, unless it is at its end and the player asks for the board anew. */
async function unfinished(view: AppView, origin: Origin, { arrival }: Route): Promise<AttemptRecord | undefined> {
  const saved = await current(view, slotOf(origin));
  return saved && (arrival === 'return' || goesOn(view, saved)) ? saved : undefined;
}

/** Stores a new game as the current one of its slot. */
export async function takeUp({ game }: AppView, record: AttemptRecord): Promise<AttemptRecord> {
  const stored = await putInFront(record);
  pruneSaves(game);
  return stored;
}

/** Begins a set board, with what is known of it from any earlier game on it. */
async function beginSet(
  view: AppView,
  origin: Origin,
  deal: Deal,
  moves?: readonly string[],
  challenge?: string,
): Promise<AttemptRecord> {
  const fresh = { ...begin(contextOf(view), origin, deal, moves), ...(challenge && { extra: { challenge } }) };
  const { board } = fresh.save;
  const isCollected = view.terms.isCollected?.(readBoard(view.game, board));
  const earlier = isCollected ? [] : (await listSaves(view.game.id)).filter(({ save }) => save.board === board);
  const known = earlier.find(knowsBoard) ?? earlier.at(0);
  return takeUp(view, known ? informedBy(known, fresh) : fresh);
}

async function openBoard(view: AppView, board: string, route: Route): Promise<AttemptRecord> {
  const listed = route.query.get('moves') ?? undefined;
  const moves = listed === undefined ? undefined : readMoves(listed);
  const challenge = route.query.get('challenge') ?? undefined;
  const session = new Session(view.game, board);
  const text = [session.board, listed, challenge].filter((part) => part !== undefined).join(' ');
  // A friend's game that does not fit the board is refused now, and not after the player's own.
  if (challenge !== undefined) replay(view.game, session.state, readChallenge(challenge).moves);
  const origin: Origin = { kind: 'opened', key: hashOf(text) };
  const isAfresh = moves && route.query.has('afresh');
  if (isAfresh) renameRoute(hrefOf(view.game.id, { board, moves: listed }));
  // The editor's Play is a test of the level from its start. A reload goes on with it.
  const isNewTest = route.query.get('from') === 'edit' && route.arrival === 'visit';
  return (
    (!isAfresh && !isNewTest && (await unfinished(view, origin, route))) ||
    beginSet(view, origin, { board }, moves, challenge)
  );
}

async function openLevel(view: AppView, id: string, route: Route): Promise<AttemptRecord | undefined> {
  const pack = route.query.get('pack');
  const origin: Origin = { kind: 'course', level: id, ...(pack && { pack }) };
  const course = await courseOfOrigin(view, origin);
  const level = course?.levels.find((each) => each.id === id && each.game === view.game.id);
  // A game outlasts its level's removal from a pack.
  if (!level) return current(view, slotOf(origin));
  const saved = await unfinished(view, origin, route);
  const wasCorrected = pack && saved?.save.board !== new Session(view.game, level.board).board;
  return saved && !wasCorrected ? saved : beginSet(view, origin, await dealOfLevel(view, level, runJob));
}

/** Opens the level to go on with or, unless one is under way, a new game of free play; and names it in the address. */
async function openNext(view: AppView, route: Route): Promise<AttemptRecord | undefined> {
  const { id } = view.game;
  const course = route.path[1] === 'level' && (await view.course?.());
  const level = course && (await placeIn(course)).current.id;
  const path = level ? [id, 'level', level] : [id];
  renameRoute(hrefOf(path.join('/')));
  if (level) return openAttempt(view, { ...route, path });
  const saved = await current(view, 'free');
  return saved && goesOn(view, saved) ? saved : takeUp(view, await dealFree(view));
}

/** Whether a route below `#/GAME` is one at which a game is played. */
export const isPlayRoute = ({ path: [, page, name] }: Route): boolean =>
  !page || (name !== undefined && ['level', 'daily', 'game'].includes(page));

/** Resumes or begins the game that a route names; `undefined` if there is none such. Bad board text throws. */
export async function openAttempt(view: AppView, route: Route): Promise<AttemptRecord | undefined> {
  const [, page, name] = route.path;
  const board = route.query.get('board');
  if (!page && board !== null) return openBoard(view, board, route);
  if (!page) return (await current(view, 'free')) ?? takeUp(view, await dealFree(view));
  if (name === NEXT && page !== 'daily' && !route.query.get('pack')) return openNext(view, route);
  if (page === 'game') {
    const saved = await findSave(view.game.id, name);
    if (saved) renameRoute(hrefOfSave(saved));
    return saved && putInFront(saved);
  }
  if (page === 'daily') {
    const daily = cardOf(view.game.id)?.daily;
    if (!daily || !isDate(name)) return undefined;
    const origin: Origin = { kind: 'daily', date: name };
    return (await current(view, slotOf(origin))) ?? beginSet(view, origin, await daily(name));
  }
  return openLevel(view, name, route);
}
