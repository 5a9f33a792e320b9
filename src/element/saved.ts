import { begin, type Context } from '../attempt/begin.ts';
import type { AttemptRecord } from '../attempt/record.ts';
import { hashText } from '../core/chance.ts';
import { turnsOf } from '../core/clock.ts';
import { type Save, Session } from '../core/session.ts';
import { unfoldLines } from '../core/text/one-line.ts';
import { ORIGIN, type Source } from './source.ts';

/** What a box with `save` keeps in localStorage. */
interface Saved {
  readonly version: 1;
  /** A hash of what the page asked for, since progress on one puzzle is none on the next. */
  readonly source: number;
  /** A hash of that and of the page's path, which tells apart the boxes that share a key. Release 0.1.0 wrote none. */
  readonly owner?: number;
  readonly save: Save;
  readonly helped: boolean;
  readonly solution?: readonly string[];
}

/**
 * Where a box keeps its game. The game that was played last stands under the key itself. One of another box is first
 * moved aside, to a name of its own, so that no box erases another's.
 */
export interface Place {
  readonly name: string;
  readonly source: number;
  readonly owner: number;
}

const hashOf = ({ game, board, daily, preset, seed }: Source): number =>
  hashText([game, board && unfoldLines(board).replace(/\s+/g, ' ').trim(), daily, preset, seed].join('\n'));

export const nameOf = (key: string): string => `tile-box:${key}`;

/** Today's puzzle takes the place of yesterday's, or a daily box would fill the site's storage. */
export const placeOf = (key: string, source: Source, path: string): Place => ({
  name: nameOf(key),
  source: hashOf(source),
  owner: hashText(`${path} ${hashOf(source.isToday ? { ...source, daily: 'today' } : source)}`),
});

function read(name: string): Saved | undefined {
  try {
    const saved: Saved | null = JSON.parse(localStorage.getItem(name) ?? 'null');
    return saved?.version === 1 && Array.isArray(saved.save.moves) ? saved : undefined;
  } catch {
    return undefined;
  }
}

export function keepSaved({ name, source, owner }: Place, { save, helped, solution }: AttemptRecord): void {
  const saved: Saved = { version: 1, source, owner, save, helped, solution };
  const last = read(name);
  const lastOwner = last?.owner ?? (last?.source === source ? owner : last?.source);
  try {
    if (last && lastOwner !== owner) localStorage.setItem(`${name}:${lastOwner}`, JSON.stringify(last));
    localStorage.setItem(name, JSON.stringify(saved));
    if (lastOwner !== owner) localStorage.removeItem(`${name}:${owner}`);
  } catch {
    // Storage is full or forbidden. The game goes on, and the next move tries again.
  }
}

function continues({ save }: Saved, { save: earlier }: Saved): boolean {
  const turns = turnsOf(save.moves);
  return save.board === earlier.board && turnsOf(earlier.moves).every((move, index) => move === turns[index]);
}

/** The box's own game, unless the same puzzle was taken further on another page, as a box in a sidebar is. */
function find({ name, source, owner }: Place): Saved | undefined {
  const [last, own, ownerless] = [name, `${name}:${owner}`, `${name}:${source}`]
    .map(read)
    .map((saved) => (saved?.source === source ? saved : undefined));
  return last && (!own || last.owner === owner || continues(last, own)) ? last : (own ?? ownerless);
}

/** The game that was kept, unless it is of another puzzle or cannot be read. */
export function readSaved(place: Place, context: Context): AttemptRecord | undefined {
  try {
    const saved = find(place);
    if (!saved) return undefined;
    const session = Session.restore(context.game, saved.save);
    const { status, score, state } = session;
    const fresh = begin(context, ORIGIN, { board: session.board, solution: saved.solution });
    const hasBegun = turnsOf(session.moves).length > 0;
    return {
      ...fresh,
      save: session.save(),
      status,
      score,
      ...(saved.helped && { helped: true, help: ['unrecorded'] }),
      ...(hasBegun && { started: fresh.dealt }),
      // A countdown waits for the player, who may have come back to the page for something else.
      paused: hasBegun && status === 'playing' && context.game.timeLeft?.(state) !== undefined,
    };
  } catch {
    return undefined;
  }
}
