import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root, toolArgs } from '../scripts/shell.js';
import { layersFile, layersText } from '../tools/lint/layers.js';

const importing = (path) => `export { thing } from '${path}';\nimport '${path}';\n`;

const REFUSED = [
  ['src/core', importing('../games/registry.ts')],
  ['src/core/text', importing('../../host/timed.ts')],
  ['src/games', importing('../host/timed.ts')],
  ['src/games/link', importing('../loops/index.ts')],
  ['src/games/link', importing('../registry.ts')],
  ['src/games/link', importing('../../app/main.tsx')],
  ['src/games/link', "export const load = () => import('../../cli/main.ts');\n"],
  ['src/games/sixth/solver', importing('../../samegame/solver/index.ts')],
  ['src/games/sixth/solver/deep', importing('../../../link/index.ts')],
  ['src/host', importing('../cli/program.ts')],
  ['src/host/node', importing('../../app/main.tsx')],
  ['src/cli/commands', importing('../../app/storage/files.ts')],
  ['src/app/shell', importing('../../cli/common/output.ts')],
  ['src/app/search', importing('../../host/node/host.ts')],
  ['src/views/link', importing('../loops/view.ts')],
  ['src/views/link/motion', importing('../../loops/view.ts')],
  ['src/views/link', importing('../../app/storage/collection.ts')],
  ['src/board', importing('../play/play.ts')],
  ['src/ui/i18n', importing('../../app/router/route.ts')],
  ['src/attempt', importing('../ui/preference.ts')],
  ['src/element', importing('../app/router/route.ts')],
  ['src/app/shell', importing('../../element/index.ts')],
  ['src/app/storage/backup', importing('../../progress/saves.ts')],
  ['src/app/storage', "export const lazy = () => import('../pages/editor/document.ts');\n"],
  ['src/app/progress', "export type { Route } from '../router/route.ts';\n"],
  ['src/app/widgets', "import type { Screen } from '../shell/screens.tsx';\n\nexport type Shown = Screen;\n"],
  ['src/app/pages/review', importing('../game/actions.ts')],
  ['src/app/games/link', importing('../loops/index.ts')],
  ['src/attempt', 'export const now = Date.now();\n'],
  ['src/core', 'export const roll = Math.random();\n'],
  ['src/games/link/solver', 'export const now = Date.now();\n'],
];

const ALLOWED = [
  ['src/core/text', importing('../errors.ts')],
  ['src/games', importing('./link/index.ts')],
  ['src/games/link', importing('../../core/text/read.ts')],
  ['src/games/link/solver', importing('../rules.ts') + importing('../../../core/search.ts')],
  ['src/games/link/solver/deep', importing('../../rules.ts') + importing('../../../../core/search.ts')],
  ['src/host', importing('../games/registry.ts')],
  ['src/cli/common', importing('../../host/node/host.ts')],
  ['src/views/link/motion', importing('../art.ts') + importing('../../../board/stage.ts')],
  ['src/app/pages/review', importing('../../router/route.ts') + importing('../../../attempt/begin.ts')],
  ['src/app/games/link', importing('../../pages/editor/document.ts') + importing('../../../games/link/index.ts')],
  ['src/app', importing('./shell/App.tsx') + importing('../ui/press.ts')],
];

const folder = mkdtempSync(join(tmpdir(), 'tilebox-lint-'));
const cases = [...REFUSED, ...ALLOWED].map(([place, code], index) => ({
  place,
  code,
  file: `${place}/case${index}.ts`,
  isRefused: index < REFUSED.length,
}));
let complaints: string[];

beforeAll(() => {
  for (const path of ['biome.json', 'tools/lint', '.gitignore']) {
    cpSync(join(root, path), join(folder, path), { recursive: true });
  }
  for (const { file, code } of cases) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const args = toolArgs('@biomejs/biome', ['lint', '--reporter=github', '--max-diagnostics=none', 'src']);
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  complaints = stdout
    .replaceAll('\\', '/')
    .split('\n')
    .filter((line) => /^::error title=(lint\/style\/noRestrictedImports|plugin)/.test(line));
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test.each(cases)('the linter, in $place, refuses $code: $isRefused', ({ file, isRefused }) => {
  expect(complaints.some((line) => line.includes(file))).toBe(isRefused);
});

test('the linter’s rules are those of the table of layers', () => {
  expect(readFileSync(layersFile, 'utf8'), 'run `npm run format`').toBe(layersText);
});
