import { wrongArgument } from '../core/arguments.ts';
import { TileboxError } from '../core/errors.ts';
import type { Deal } from '../core/game.ts';
import type { Solver } from '../core/solver.ts';
import type { SearchHost } from '../host/host.ts';
import type { GameView } from '../play/view.ts';
import type { Tag } from './tag.ts';

/** All that a box needs of a game. */
export interface BoxGame {
  readonly view: GameView;
  /** Whether it has a solver. */
  readonly hasHints: boolean;
  daily(date: string): Promise<Deal>;
  /** CSS variables that stand in for the style sheet of a built-in game. */
  readonly mood?: Readonly<Record<string, string | undefined>>;
}

const solvers = import.meta.glob<Solver>('../games/*/solver/index.ts', { import: 'solver' });
const dailies = import.meta.glob<(date: string) => Deal>('../games/*/daily.ts', { import: 'dailyDeal' });

/** The games that a box can show, the kit's among them. Each part is loaded when it is first needed. */
export class Games {
  readonly #tag: Tag;

  constructor(tag: Tag) {
    this.#tag = tag;
  }

  /** A module, or a refusal in the player's words, whose `cause` is the browser's. */
  async loaded<Module>(loading: Module | Promise<Module>): Promise<Module> {
    try {
      return await loading;
    } catch (cause) {
      throw Object.assign(new TileboxError('box.not-loaded', this.#tag.notLoadedText()), { cause });
    }
  }

  async load(id: string): Promise<BoxGame> {
    const { added, views } = this.#tag;
    const kit = added.get(id);
    const loadView = kit ? async () => (await import('./kit/view.tsx')).viewOf(kit) : views.get(id);
    if (!loadView) throw wrongArgument('“game”', `one of ${[...views.keys(), ...added.keys()].join(', ')}`, id);
    const { words, ...view } = await this.loaded(loadView());
    const loadDaily = kit ? undefined : dailies[`../games/${id}/daily.ts`];
    // A par takes a search, and the solver is not to be loaded before a hint.
    const stats: typeof words.stats = (play) => words.stats(play).filter(({ isPar }) => !isPar);
    return {
      view: { ...view, words: { ...words, stats } },
      hasHints: !kit || kit.solver !== undefined,
      daily: async (date) => (await this.loaded(loadDaily?.()))?.(date) ?? view.game.deal({ seed: date }),
      mood: { '--board-surface': kit?.surface },
    };
  }

  readonly search: SearchHost['run'] = async (job, { ms, signal } = {}) => {
    const solving = this.#tag.added.get(job.game)?.solver?.() ?? solvers[`../games/${job.game}/solver/index.ts`]();
    const [{ runHere }, solver] = await this.loaded(Promise.all([import('../host/here.ts'), solving]));
    return runHere(solver, job, { ms, signal }) as never;
  };
}
