import type { Command } from 'commander';

interface Entry {
  readonly summary: string;
  /** Whether its boards may be of a game that is read from pictures. */
  readonly readsPictures?: boolean;
  /** A command's module gives it its arguments, flags and action. It is loaded only when the command is named. */
  load(): Promise<{ define(command: Command): void }>;
}

/** Every command, in the order of the help. */
export const commands: Readonly<Record<string, Entry>> = {
  play: { summary: 'Open the games in a browser', load: () => import('./play.ts') },
  new: { summary: 'Deal a board', load: () => import('./new.ts') },
  replay: {
    summary: 'Play moves on a board and show the result',
    readsPictures: true,
    load: () => import('./replay.ts'),
  },
  solve: { summary: 'Find a win or the best score', readsPictures: true, load: () => import('./solve.ts') },
  hint: { summary: 'Say where to look, why, and the move', readsPictures: true, load: () => import('./hint.ts') },
  review: { summary: 'Grade every move of a game', readsPictures: true, load: () => import('./review.ts') },

  count: { summary: 'Count the solutions of a Pentominoes board', load: () => import('./count.ts') },
  solutions: { summary: 'List the solutions of a Pentominoes board', load: () => import('./solutions.ts') },
  notebook: { summary: 'Check and merge Pentominoes solutions', load: () => import('./notebook.ts') },
  sheet: { summary: 'Make a Pentominoes worksheet to print', load: () => import('./sheet.ts') },

  playtest: {
    summary: 'Rate levels of Sweets by having a bot play them',
    readsPictures: true,
    load: () => import('./playtest.ts'),
  },
  generate: { summary: 'Make levels of Sweets along a curve of win rates', load: () => import('./generate.ts') },
  tune: {
    summary: 'Set the limits and stars of your own Sweets levels',
    readsPictures: true,
    load: () => import('./tune.ts'),
  },
  pack: { summary: 'Make a pack of levels to hand out', load: () => import('./pack.ts') },
};
