import * as v from 'valibot';
import { unlessRefused } from '../../../../core/errors.ts';
import { readBoard, writeBoard } from '../../../../core/game.ts';
import { BOARDS } from '../../../../games/pentomino/boards.ts';
import { CALENDAR_PIECES, calendarOutline, dayOfYear } from '../../../../games/pentomino/calendar.ts';
import { nameOfDay } from '../../../../games/pentomino/calendar-labels.ts';
import { OUTLINES } from '../../../../games/pentomino/daily.ts';
import { emptyBoard } from '../../../../games/pentomino/deal.ts';
import { pentomino } from '../../../../games/pentomino/index.ts';
import { boardOfNotebook, notebookId } from '../../../../games/pentomino/notebook/identity.ts';
import type { PentominoState } from '../../../../games/pentomino/state.ts';
import { listSaves, positionOf } from '../../../progress/saves.ts';
import { locale, preference } from '../../../ui/venue.ts';
import { presetName } from '../names.ts';
import { t } from './messages/index.ts';

/** A board that the app knows, the way up that it is played. `isPassing` ones are played for a day, not collected. */
interface KnownBoard {
  readonly board: PentominoState;
  readonly isPassing?: boolean;
  name(): string;
}

const byId = (boards: readonly KnownBoard[]): Map<string, KnownBoard> =>
  new Map(boards.map((known) => [notebookId(known.board), known]));

export const presetsById = byId(
  Object.entries(BOARDS).map(([preset, rows]) => ({ board: emptyBoard(rows), name: () => presetName(preset) })),
);

export const [HENRYS_ID] = presetsById.keys();

const dailiesById = byId(
  OUTLINES.map((rows, at) => ({
    board: emptyBoard(rows),
    isPassing: true,
    name: () => t('book.daily', { number: at + 1 }),
  })),
);

let calendarsById: Map<string, KnownBoard> | undefined;

function calendarOf(id: string): KnownBoard | undefined {
  if (!id.includes('R=')) return undefined;
  calendarsById ??= byId(
    Array.from({ length: 366 }, (_, days) => ({
      board: emptyBoard(calendarOutline(dayOfYear(days)), CALENDAR_PIECES),
      isPassing: true,
      name: () => t('book.calendar', { date: nameOfDay(locale(), dayOfYear(days)) }),
    })),
  );
  return calendarsById.get(id);
}

const knownBoard = (id: string): KnownBoard | undefined => presetsById.get(id) ?? dailiesById.get(id) ?? calendarOf(id);

export const isPassing = (id: string): boolean => knownBoard(id)?.isPassing === true;

/** The player's own boards by notebook, as board text: with their names, and the way up that they were drawn. */
const ownBoards = preference<Record<string, string>>('pentomino.boards', {}, (value) =>
  v.is(v.record(v.string(), v.string()), value),
);

function ownBoard(id: string): PentominoState | undefined {
  const text = ownBoards.value[id];
  return text === undefined ? undefined : unlessRefused(() => readBoard(pentomino, text));
}

export const boardOf = (id: string): PentominoState | undefined =>
  knownBoard(id)?.board ?? ownBoard(id) ?? unlessRefused(() => boardOfNotebook(id));

export function learnBoard(state: PentominoState): void {
  const id = notebookId(state);
  if (knownBoard(id)) return;
  const text = writeBoard(pentomino, { ...state, name: state.name ?? ownBoard(id)?.name, placed: [] });
  if (ownBoards.peek()[id] !== text) ownBoards.value = { ...ownBoards.peek(), [id]: text };
}

/** Looks in the saved games for the boards of these notebooks. The latest game that has a name has the last word. */
export async function learnBoards(ids: readonly string[]): Promise<void> {
  const wanted = new Set(ids.filter((id) => !knownBoard(id)));
  for (const saved of wanted.size > 0 ? await listSaves(pentomino.id) : []) {
    const state = positionOf(pentomino, saved);
    const id = state ? notebookId(state) : '';
    if (state && wanted.has(id) && (state.name || !ownBoard(id))) learnBoard(state);
    if (state?.name) wanted.delete(id);
  }
}

export function nameOfBook(id: string): string {
  const given = knownBoard(id)?.name() ?? ownBoard(id)?.name;
  if (given) return given;
  const [outline, pieces, ...rules] = id.split(/[ +]/);
  const rows = outline.split('/');
  const letters = pieces.replace(/=[^,]*/g, '').replaceAll(',', /\*|\w\w/.test(pieces) ? ' ' : '');
  const name = t('book.own', { size: `${rows.length}×${rows[0].length}`, cells: outline.replace(/[./]/g, '').length });
  return [
    name,
    letters !== 'FILNPTUVWXYZ' && letters,
    rules.includes('no-flip') && t('book.no-flip'),
    rules.includes('no-rotate') && t('book.no-rotate'),
    rules.includes('gaps') && t('book.gaps'),
  ]
    .filter(Boolean)
    .join(', ');
}
