import type { Rolldown } from 'vite';

// Left alone, the bundler makes a file for each combination of importers, and two hundred small files compress badly.
// Here each module goes with those that are first needed at the same step. A step takes all that its modules import
// and no earlier step has, so a file imports only files of its own step or an earlier one.

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** Each step's name, and the modules that it loads. With `GAME` it is a step for each game, and one for what they share. */
const STEPS: Readonly<Record<string, string>> = {
  // The home page counts the notebook's solutions, which must not bring the whole of Pentominoes.
  home: 'app/main.tsx|app/shell/home/standing.ts|app/games/pentomino/notebook/store.ts',
  start: 'app/games/GAME/index.tsx?|views/GAME/boosters/BoosterTool.tsx',
  course: 'app/games/GAME/course.ts',
  holding: 'app/offline/holding.ts',
  search: 'app/search/worker.ts',
  solver: 'games/GAME/solver/index.ts',
  result: 'app/pages/game/result/Result.tsx|app/shell/home/continuing.tsx',
  menu: 'app/pages/game/menu/Menu.tsx|app/importing/OpenBoard.tsx',
  ways: 'app/games/GAME/ways.ts',
  pages: 'app/pages/(course|daily|recent|records|rules|review|practice)/.*|app/widgets/Figure.tsx',
  settings: 'app/pages/settings/.*|app/storage/.*',
  extras: '(app/games|views)/GAME/(?!editor|Assessment|Todays|notebook/|worksheet/).*',
  tasks: 'games/GAME/(playtest|factory)/task.ts|games/GAME/(daily|picture).ts',
  packs: 'app/pages/pack/.*',
  import: 'app/importing/.*',
  editor: 'app/pages/editor/.*',
  making: 'app/pages/(make|screenshot)/.*',
  brushes: 'app/games/GAME/editor.tsx?',
  notebook: 'app/games/pentomino/.*',
};

/** A module's path below src, or below node_modules. */
const pathOf = (id: string): string => id.replaceAll('\\', '/').replace(/^.*\/(src|node_modules)\//, '');

const languageOf = (id: string): string | undefined => /\/(zh|ru|it)\.ts$/.exec(id)?.[1];

/** The modules that some need at once or, with `lazily`, at any time. */
function reach(graph: Graph, roots: readonly string[], lazily = false): Set<string> {
  const found = new Set(roots);
  for (const id of found) {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {};
    for (const next of lazily ? [...importedIds, ...dynamicallyImportedIds] : importedIds) found.add(next);
  }
  return found;
}

function plan(graph: Graph, main: string): Map<string, string | undefined> {
  const worker = main.replace('main.tsx', 'search/worker.ts');
  const all = [...reach(graph, [main, worker], true)];
  const code = all.filter((id) => !languageOf(id));
  const games = code.flatMap((id) => /^app\/games\/(\w+)\/card\.ts$/.exec(pathOf(id))?.[1] ?? []);
  // What the worker may load stays apart from what needs a page.
  const engine = reach(graph, [worker], true);
  const names = new Map<string, string | undefined>([[worker, undefined]]);

  for (const [step, roots] of Object.entries(STEPS)) {
    const needs = games.map((game) => {
      const pattern = new RegExp(`^(${roots.replaceAll('GAME', game)})$`);
      const loaded = code.filter((id) => pattern.test(pathOf(id)));
      return reach(graph, loaded);
    });
    for (const id of code.filter((each) => !names.has(each))) {
      const users = games.filter((_, index) => needs[index].has(id));
      const parts = [step, users.length === 1 && users[0], engine.has(id) && 'engine'];
      if (users.length > 0) names.set(id, parts.filter(Boolean).join('-'));
    }
  }
  // A translation is needed when its English is. Those that a first game can do without make one file.
  for (const id of all.filter(languageOf)) {
    const english = names.get(id.replace(/\w\w\.ts$/, 'en.ts')) ?? '';
    names.set(id, `${languageOf(id)}-${/^(home|start|course)/.test(english) ? english : 'later'}`);
  }
  return names;
}

/** The groups of a build that starts at the module `main`. */
export function chunkGroups(main: string): Rolldown.CodeSplittingGroup[] {
  let names: Map<string, string | undefined> | undefined;
  const name = (id: string, graph: Graph): string | undefined => {
    names ??= plan(graph, main);
    return names.get(id);
  };
  return [{ debugName: 'steps', name, includeDependenciesRecursively: false }];
}
