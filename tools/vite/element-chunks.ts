import type { Rolldown } from 'vite';

type Modules = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const slashed = (id: string): string => id.replaceAll('\\', '/');

/** The modules that need this one at once, itself included. */
function usersOf(id: string, modules: Modules): string[] {
  const users = new Set([id]);
  for (const user of users) for (const importer of modules.getModuleInfo(user)?.importers ?? []) users.add(importer);
  return [...users].map(slashed);
}

function chunkOf(id: string, modules: Modules): string | null {
  const users = usersOf(id, modules);
  const games = users.flatMap((user) => /\/src\/views\/(\w+)\/view\.ts$/.exec(user)?.[1] ?? []);
  if (games.length > 1 || users.some((user) => user.endsWith('/src/element/box.tsx'))) return 'box';
  return games[0] ?? null;
}

/** Few files compress better than many: a first move takes the element, what all boxes share, and one file of its game. */
export const elementChunks: Rolldown.CodeSplittingOptions = {
  groups: [{ debugName: 'first move', name: chunkOf }],
  includeDependenciesRecursively: false,
};
