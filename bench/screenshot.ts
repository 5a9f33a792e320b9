import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLevel } from '../src/core/text/read.ts';
import { registry } from '../src/games/registry.ts';
import { decodePicture } from '../src/host/node/decode-picture.ts';
import { range } from '../src/import/screenshot/numbers.ts';
import { type Kinds, kindsOf, type Mark, readAndMark } from '../tools/screenshot/marking.ts';
import { drawOther, drawScene } from '../tools/screenshot/scene.ts';
import { TUNING_STYLES } from '../tools/screenshot/styles.ts';
import { UNSEEN_STYLES } from '../tools/screenshot/unseen-styles.ts';
import { median, method, quick, referenceData, report, runCli, scratchFile } from './harness.ts';

const SCENES = quick ? 20 : 150;
const PHONE = { width: 1170, height: 2532 };

interface Case {
  readonly game: string;
  readonly file: Uint8Array;
  readonly truth?: Kinds;
}

let unnoticed = 0;

async function measure(name: string, cases: (() => Promise<Case>)[], wanted: Mark, atLeast?: number): Promise<void> {
  const results: { mark: Mark; doubts: number }[] = [];
  for (const make of cases) {
    const { game, file, truth } = await make();
    results.push(readAndMark(await decodePicture(file), game, truth));
  }
  const met = results.filter(({ mark }) => mark === wanted);
  unnoticed += results.filter(({ mark }) => mark === 'unnoticed').length;
  report({ name: `${name} (${cases.length})`, value: (100 * met.length) / cases.length, unit: '%', atLeast });
  if (wanted !== 'right') return;
  const sure = met.filter(({ doubts }) => doubts === 0).length;
  report({ name: '… and with no doubt raised', value: (100 * sure) / cases.length, unit: '%' });
}

for (const [art, styles] of Object.entries({
  'new scenes in the styles of training': TUNING_STYLES,
  'styles kept out of training': UNSEEN_STYLES,
})) {
  for (const isSent of [false, true]) {
    const cases = range(SCENES).map((index) => () => drawScene(`bench ${index}`, { styles, isSent }));
    await measure(
      `Every cell right, ${isSent ? 'scaled and compressed' : 'clean'}: ${art}`,
      cases,
      'right',
      isSent ? 85 : 95,
    );
  }
}

const REAL = 'Every cell right: screenshots of other programs';
const folder = referenceData('pictures', REAL);
if (folder) {
  const pictures = readdirSync(folder).filter((name) => /\.(png|jpg|webp)$/.test(name));
  const cases = pictures.map((name) => async () => {
    const text = readFileSync(join(folder, name.replace(/\w+$/, 'txt')), 'utf8');
    const game = await registry[/game: (\w+)/.exec(text)?.[1] ?? ''].game();
    return { game: game.id, file: readFileSync(join(folder, name)), truth: kindsOf(readLevel(game.format, text)) };
  });
  await measure(REAL, cases, 'right', 95);
}

await measure(
  'Refused: pictures with no board',
  range(SCENES / 2).map((index) => () => drawOther(`bench ${index}`)),
  'refused',
);
report({ name: 'Read wrongly with no doubt raised, in all of these', value: unnoticed, atMost: 0 });

const runs: { ms: number; memory: number }[] = [];
for (const index of range(quick ? 3 : 12)) {
  const { game, file } = await drawScene(`phone ${index}`, { styles: UNSEEN_STYLES, phone: PHONE });
  const status = readAndMark(await decodePicture(file), game).mark === 'refused' ? 2 : 0;
  runs.push(
    await runCli(['replay', game, scratchFile('phone.png', file), '--json'], {
      status,
      nodeFlags: ['--single-threaded-gc'],
    }),
  );
}
const name = 'A 1170×2532 PNG through `replay`, from start to exit';
report({ name: `${name}: median`, value: median(runs.map(({ ms }) => ms)), unit: 'ms', atMost: 1500 });
report({ name: `${name}: slowest`, value: Math.max(...runs.map(({ ms }) => ms)), unit: 'ms', atMost: 1500 });
report({ name: `${name}: most memory`, value: Math.max(...runs.map(({ memory }) => memory)), unit: 'MB', atMost: 400 });
method(
  'The scenes are drawn by `tools/screenshot/scene.ts`, from seeds that training does not use: full and partly played ' +
    'boards of the three games, cropped, in a window, on a phone or on a desktop. The compressed ones are scaled to ' +
    '45–95% and saved as JPEG or WebP at a quality of 55 to 88. A reading is right if it has the size of the smallest ' +
    'grid that holds every tile, and the same cells are empty and alike. No `--grid` or `--crop` is given.',
);
