// Which folder of src may import which. Biome matches the text of an import, so each depth of each folder needs a rule
// of its own: `npm run format` writes them to layers.json, and a test fails while that is out of date.
import { writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const ENGINE = ['core', 'games', 'import', 'host', 'pack'];
const SCREEN = [...ENGINE, 'attempt', 'ui', 'board', 'play', 'course', 'views'];

/** The folders of src/app, the lowest first. Each may import those before it. */
const APP = [
  'ui',
  'search',
  'storage',
  'offline',
  'progress',
  'router',
  'contract',
  'widgets',
  'packs',
  'importing',
  'pages/*',
  'games/*',
  'shell',
  'standalone',
];

/** `NAME/*` stands for each folder in NAME. None of those imports another. */
const LAYERS = {
  core: [],
  'games/*': ['core'],
  import: ['core', 'games'],
  host: ['core', 'games', 'import'],
  pack: ['core', 'games', 'import'],
  cli: ENGINE,
  attempt: ['core'],
  ui: ['core'],
  board: ['core', 'ui'],
  play: ['core', 'host', 'attempt', 'ui', 'board'],
  course: [...ENGINE, 'attempt', 'ui', 'board', 'play'],
  'views/*': ['core', 'games', 'ui', 'board', 'play'],
  element: SCREEN,
  ...Object.fromEntries(
    APP.map((folder, place) => [
      `app/${folder}`,
      [...SCREEN, ...APP.slice(0, place).map((lower) => `app/${lower.replace('/*', '')}`)],
    ]),
  ),
};

const DEEPEST = 3;

function rule(folder, depth, allowed) {
  const place = folder + '/*'.repeat(depth);
  const group = [
    `${'../'.repeat(depth + 1)}**`,
    ...allowed.map((lower) => `!${posix.relative(`/${place}`, `/${lower}`)}/**`),
    '!**/package.json',
    ...(folder === 'cli' ? [] : ['**/host/node/**']),
  ];
  const message = `src/${folder} may import only ${['itself', ...allowed].join(', ')}. See tools/lint/layers.js.`;
  const noRestrictedImports = { level: 'error', options: { patterns: [{ group, message }] } };
  return {
    includes: [`src/${place}/${depth === DEEPEST ? '**' : '*'}`, '!**/*.test.ts', '!**/testing/**'],
    linter: { rules: { style: { noRestrictedImports } } },
  };
}

const rules = [
  // The files that lie directly in these two list what is in their folders.
  rule('games', 0, ['core']),
  rule('app', 0, SCREEN),
  ...Object.entries(LAYERS).flatMap(([folder, allowed]) =>
    Array.from({ length: DEEPEST + 1 }, (_, depth) => rule(folder, depth, allowed)),
  ),
];

export const layersFile = new URL('layers.json', import.meta.url);
export const layersText = `{"overrides":[\n${rules.map((each) => JSON.stringify(each)).join(',\n')}\n]}\n`;

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(layersFile, layersText);
