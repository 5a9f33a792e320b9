import type { Game } from '../core/game.ts';
import type { Picture } from '../core/picture.ts';
import type { Solver, Task } from '../core/solver.ts';

/** The parts of a game, each loaded when it is first needed. */
export interface GameParts {
  game(): Promise<Game>;
  solver(): Promise<Solver>;
  picture(): Promise<Picture>;
  /** Jobs that are no part of the solver, such as making levels, by name. */
  readonly tasks?: Readonly<Record<string, () => Promise<Task>>>;
}

/** Every game, by id. */
export const registry: Readonly<Record<string, GameParts>> = {
  samegame: {
    game: async () => (await import('./samegame/index.ts')).samegame,
    solver: async () => (await import('./samegame/solver/index.ts')).solver,
    picture: async () => (await import('./samegame/picture.ts')).picture,
  },
  link: {
    game: async () => (await import('./link/index.ts')).link,
    solver: async () => (await import('./link/solver/index.ts')).solver,
    picture: async () => (await import('./link/picture.ts')).picture,
  },
  loops: {
    game: async () => (await import('./loops/index.ts')).loops,
    solver: async () => (await import('./loops/solver/index.ts')).solver,
    picture: async () => (await import('./loops/picture.ts')).picture,
  },
  pentomino: {
    game: async () => (await import('./pentomino/index.ts')).pentomino,
    solver: async () => (await import('./pentomino/solver/index.ts')).solver,
    picture: async () => (await import('./pentomino/picture.ts')).picture,
  },
  match3: {
    game: async () => (await import('./match3/index.ts')).match3,
    solver: async () => (await import('./match3/solver/index.ts')).solver,
    picture: async () => (await import('./match3/picture.ts')).picture,
    tasks: {
      generate: async () => (await import('./match3/factory/task.ts')).generateTask,
      tune: async () => (await import('./match3/factory/task.ts')).tuneTask,
    },
  },
};
