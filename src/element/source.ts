import { deviceClock } from '../attempt/clock.ts';
import type { Origin } from '../attempt/record.ts';
import { wrongArgument } from '../core/arguments.ts';
import type { Deal } from '../core/game.ts';
import { refuseCollapsed, unfoldLines } from '../core/text/one-line.ts';
import type { BoxGame } from './games.ts';
import type { Tag } from './tag.ts';

export const ORIGIN: Origin = { kind: 'opened', key: 'box' };

/** What the page asks a box to show. A change to any of it begins another game. */
export interface Source {
  readonly game: string;
  readonly board?: string;
  readonly pack?: string;
  readonly daily?: string;
  /** Whether `daily` is the visitor's date, and so will be another tomorrow. */
  readonly isToday: boolean;
  readonly preset?: string;
  readonly seed?: string;
}

export function readSource({ host: element, read }: Tag): Source {
  const attribute = (name: string): string | undefined => element.getAttribute(name)?.trim();
  // As in a <pre>, a line break after the opening tag is no line of the text.
  const text = element.getAttribute('board') ?? element.textContent?.replace(/^[ \t]*\n/, '') ?? '';
  const board = /\S/.test(text) ? text : undefined;
  const game = attribute('game') || /^\s*game\s*:\s*([\w-]+)/im.exec(unfoldLines(text))?.[1] || '';
  const daily = board === undefined && read('daily');
  return {
    game: game.toLowerCase(),
    board,
    pack: attribute('pack') || undefined,
    daily: daily === true ? deviceClock.day(Date.now()) : daily ? daily.trim() : undefined,
    isToday: daily === true,
    preset: attribute('preset') || undefined,
    seed: attribute('seed') || undefined,
  };
}

/** Whether the page leaves the board to chance, so that New takes nothing from it. */
export const isByChance = ({ board, daily, seed }: Source): boolean => (board ?? daily ?? seed) === undefined;

export const dealByChance = ({ view }: BoxGame, { preset }: Source): Deal =>
  view.game.deal({ preset, seed: Math.random().toString(36).slice(2) });

const isDate = (text: string): boolean => new Date(`${text}T00:00Z`).toJSON()?.slice(0, 10) === text;

export async function dealOf(game: BoxGame, source: Source): Promise<Deal> {
  const { board, daily, preset, seed } = source;
  if (board !== undefined) {
    // A line break that was lost leaves a space, so a row without one has lost nothing.
    if (/\S\s+\S/.test(board)) refuseCollapsed(board);
    return { board };
  }
  if (daily === undefined) return seed ? game.view.game.deal({ preset, seed }) : dealByChance(game, source);
  if (!isDate(daily)) throw wrongArgument('“daily”', 'empty or a date such as 2027-01-25', daily);
  return game.daily(daily);
}
