// Trains the SameGame solver's weights further, from its own beams on generated boards.
//   npx tsc -p tsconfig.tools.json && node .build/tools/samegame/train.js
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createChance } from '../../src/core/chance.ts';
import { readWeights, WEIGHT_DIGITS } from '../../src/games/samegame/solver/kernel.ts';
import { compile, SOLVER } from './compile.ts';
import { type Round, trainRound } from './round.ts';

const STUDY = { width: 24, restarts: 3, starts: 16, studyWidth: 1, reach: 28, lambda: 0.85, optimism: 0.8 };

const ROUNDS: readonly Round[] = [
  { ...STUDY, lessons: 5_000_000, rates: [0.002, 0.0015] },
  { ...STUDY, lessons: 12_000_000, rates: [0.0015, 0.001] },
  { ...STUDY, lessons: 2_500_000, rates: [0.001, 0.00003] },
];

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: 'tilebox' },
    // Starts from random weights, as is needed after a change of the network's layout.
    afresh: { type: 'boolean' },
    // A folder that keeps each finished round, so that a run goes on where it stopped.
    keep: { type: 'string' },
    out: { type: 'string', default: `${SOLVER}/weights.ts` },
  },
});

function spell(weight: number): string {
  const { first, last, carries } = WEIGHT_DIGITS;
  const folded = weight < 0 ? -2 * weight - 1 : 2 * weight;
  const digits = [folded % last];
  for (let rest = Math.floor(folded / last); rest > 0; rest = Math.floor(rest / carries)) {
    digits.unshift(last + (rest % carries));
  }
  return String.fromCharCode(...digits.map((digit) => first + digit)).replace('\\', '\\\\');
}

const module = new WebAssembly.Module(await compile('tools/samegame/assembly/trainer.ts'));
if (options.keep) mkdirSync(options.keep, { recursive: true });
let weights: Float32Array | Int16Array | undefined = options.afresh ? undefined : readWeights();
for (const [index, round] of ROUNDS.entries()) {
  const kept = options.keep && join(options.keep, `${options.seed}-${index + 1}.json`);
  if (kept && existsSync(kept)) {
    weights = Float32Array.from(JSON.parse(readFileSync(kept, 'utf8')) as number[]);
    continue;
  }
  console.log(`Round ${index + 1} of ${ROUNDS.length}`);
  const { unrounded, steps } = trainRound(module, weights, round, createChance(`${options.seed} ${index + 1}`));
  weights = unrounded;
  if (kept) writeFileSync(kept, JSON.stringify([...weights]));
  writeFileSync(
    options.out,
    `// Written by tools/samegame/train.ts. assembly/layout.ts describes them, and kernel.ts reads them.
export const WEIGHTS: string =\n  '${Array.from(steps, spell).join('')}';\n`,
  );
}
