import type { CommonState } from '../../core/level.ts';
import { COLOUR_LETTERS } from './engine/pieces.ts';

export const TARGETS = [...COLOUR_LETTERS, 'biscuits', 'jelly', 'locks', 'chocolate', 'ingredients', 'score'] as const;

/** One thing to achieve. */
export interface Match3Goal {
  /** The letter of a colour to collect, `score`, or the kind of thing to clear or bring down. */
  readonly target: (typeof TARGETS)[number];
  /** Sweets, layers, pieces or points still wanted. The goal is met at 0; points go on below it. */
  readonly left: number;
}

/** The settings that stay as they are for a whole game. */
export interface Match3Rules {
  /** How many colours are drawn, unless `weights` says otherwise. */
  readonly colours: number;
  /** How often a colour is drawn, by its letter, where that was set. */
  readonly weights?: Readonly<Record<string, number>>;
  /** Whether new sweets enter. */
  readonly refill: boolean;
  /** The columns in which they enter, if not all. */
  readonly spawn?: readonly number[];
  /** The scores for one, two and three stars. */
  readonly stars?: readonly number[];
  /** Whether the moves left at a win become clearers and points. */
  readonly finale: boolean;
}

/** A position of Sweets. */
export interface Match3State extends CommonState {
  /** Each cell as board text spells it, row by row. */
  readonly cells: readonly string[];
  /** The identity of the tile on each cell, or 0 where there is none. */
  readonly ids: readonly number[];
  /** The last identity given out. */
  readonly lastId: number;
  /** The settings that never change. */
  readonly rules: Match3Rules;
  /** For each column, the tiles that enter it before chance takes over, next first. */
  readonly script: readonly (readonly string[])[];
  /** The game is won when there are goals and all are met. */
  readonly goals: readonly Match3Goal[];
  /** Moves left, if they are limited. */
  readonly movesLeft?: number;
  /** Milliseconds left, if there is a clock. */
  readonly timeLeft?: number;
  /** Whether there is no legal swap and no shuffle gave one. */
  readonly stuck: boolean;
}
