import { readFileSync } from 'node:fs';

const readChunks = (name) => JSON.parse(readFileSync(new URL(`dist/${name}.json`, import.meta.url), 'utf8'));
const appChunks = readChunks('chunks');
const embedChunks = readChunks('embed-chunks');

/** The files that hold these source modules, with all that those need at once. */
function filesOf(patterns, chunks = appChunks) {
  const files = new Set();
  for (const pattern of patterns) {
    const holders = chunks.filter(({ modules }) => modules.some((id) => new RegExp(`^${pattern}$`).test(id)));
    if (holders.length === 0) throw new Error(`No built file holds ${pattern}.`);
    for (const { file } of holders) files.add(file);
  }
  for (const name of files) for (const need of chunks.find(({ file }) => file === name)?.needs ?? []) files.add(need);
  return [...files];
}

const games = appChunks.flatMap(({ modules }) =>
  modules.flatMap((id) => /^app\/games\/(\w+)\/card\.ts$/.exec(id)?.[1] ?? []),
);

/** The home page and all that a game needs for a first move, in Russian, the largest language. */
const firstGame = (game, way, more = []) => ({
  name: `first ${way}: ${game}`,
  limit: '140 kB',
  path: [
    'index.html',
    'manifest.webmanifest',
    'icons/icon.svg',
    ...filesOf([
      'app/main.tsx',
      `app/games/${game}/index.tsx?`,
      'app/shell/home/standing.ts',
      `(ui|app/ui|views/${game}|app/games/${game})/messages/ru.ts`,
      ...more,
    ]),
  ].map((file) => `dist/app/${file}`),
});

const holds = (pattern) => appChunks.some(({ modules }) => modules.some((id) => new RegExp(`^${pattern}$`).test(id)));

/** The same for the first level, which takes the game's course. */
function firstLevel(game) {
  const course = [`app/games/${game}/course.ts`, `app/games/${game}/lessons/ru.ts`];
  const rest = ['course/messages/ru.ts', `views/${game}/boosters/BoosterTool.tsx`];
  return firstGame(game, 'level', [...course, ...rest].filter(holds));
}

/** All that a `<tile-box>` loads up to its first move, in English. */
const embeddedGame = (game) => ({
  name: `<tile-box>: ${game}`,
  limit: '90 kB',
  path: filesOf(['element/index.ts', 'element/box.tsx', `views/${game}/view.ts`], embedChunks).map(
    (file) => `dist/embed/${file}`,
  ),
});

// An alarm only. What counts is the time to a first move, which `npm run bench` measures.
export default [
  ...games.map(firstLevel),
  ...games.map(embeddedGame),
  { name: 'the whole app', limit: '1.5 MB', path: 'dist/app/**/*' },
].map((check) => ({ ...check, gzip: true }));
