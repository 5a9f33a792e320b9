import { deviceClock } from '../attempt/clock.ts';
import type { Origin } from '../attempt/record.ts';
import { wrongArgument } from '../core/arguments.ts';
import type { Deal } from '../core/game.ts';
import type { BoxGame } from './games.ts';

export const ORIGIN: Origin = { kind: 'opened', key: 'box' };

/** What the page asks a box to show. A change to any of it begins another game. */
export interface Source {
  readonly game: string;
  readonly board?: string;
  readonly daily?: string;
  readonly preset?: string;
  readonly seed?: string;
}

export function readSource(element: Element): Source {
  const attribute = (name: string): string | undefined => element.getAttribute(name)?.trim();
  // As in a <pre>, a line break after the opening tag is no line of the text.
  const text = element.getAttribute('board') ?? element.textContent?.replace(/^[ \t]*\n/, '') ?? '';
  const board = /\S/.test(text) ? text : undefined;
  const game = attribute('game') || /^\s*game\s*:\s*([\w-]+)/im.exec(text)?.[1] || '';
  const daily = attribute('daily');
  return {
    game: game.toLowerCase(),
    board,
    daily: board === undefined && daily !== undefined ? daily || deviceClock.day(Date.now()) : undefined,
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
  if (board !== undefined) return { board };
  if (daily === undefined) return seed ? game.view.game.deal({ preset, seed }) : dealByChance(game, source);
  if (!isDate(daily)) throw wrongArgument('“daily”', 'empty or a date such as 2027-01-25', daily);
  return game.daily(daily);
}
