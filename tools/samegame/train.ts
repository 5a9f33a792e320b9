// Learns the SameGame solver's weights from self-play on generated boards.
//   npx tsc -p tsconfig.tools.json
//   node .build/tools/samegame/train.js --boards 5000 --out src/games/samegame/solver/weights.ts
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createChance } from '../../src/core/chance.ts';
import { LINK_BIAS, WEIGHT_COUNT } from '../../src/games/samegame/solver/layout.ts';
import { trainingBoard } from './boards.ts';
import { Learner, type Sample } from './learner.ts';
import { openings } from './openings.ts';
import { SelfPlay } from './self-play.ts';

const BOARDS_PER_ROUND = 10;
const BOARDS_PER_REPORT = 250;
/** Only a game's first positions are learned from; after them it is far from where a beam goes. */
const SAMPLES_PER_GAME = 12;
const BATCH = 48;
const STEPS_PER_UNIT = 64;

const { values: options } = parseArgs({
  options: {
    boards: { type: 'string', default: '5000' },
    rate: { type: 'string', default: '0.002' },
    seed: { type: 'string', default: 'train' },
    // A JSON file of unrounded weights, to go on from and to keep up to date.
    checkpoint: { type: 'string' },
    out: { type: 'string', default: 'weights.ts' },
  },
});

const chance = createChance(options.seed);
const weights =
  options.checkpoint && existsSync(options.checkpoint)
    ? Float64Array.from(JSON.parse(readFileSync(options.checkpoint, 'utf8')) as number[])
    : Float64Array.from({ length: WEIGHT_COUNT }, (_, i) => (i < LINK_BIAS ? (chance.fraction() - 0.5) * 0.2 : 0));

function save(): void {
  if (options.checkpoint) writeFileSync(options.checkpoint, JSON.stringify([...weights]));
  const steps = Array.from(weights, (weight) => Math.round(weight * STEPS_PER_UNIT)).join(' ');
  const source = [
    '// Written by tools/samegame/train.ts. layout.ts describes them.',
    `const STEPS =\n  '${steps}';\n`,
    `export const readWeights = (): Float64Array => Float64Array.from(STEPS.split(' '), (steps) => Number(steps) / ${STEPS_PER_UNIT});\n`,
  ];
  writeFileSync(options.out, source.join('\n'));
}

const boards = Number(options.boards);
const learner = new Learner(weights);
const player = new SelfPlay(weights);
let scores: number[] = [];
for (let played = BOARDS_PER_ROUND; played <= boards; played += BOARDS_PER_ROUND) {
  const samples: Sample[] = [];
  player.network.columns.clear();
  for (let board = 0; board < BOARDS_PER_ROUND; board++) {
    const state = trainingBoard(chance);
    const { starts, points } = openings(state, weights, chance);
    for (const start of starts) samples.push(...player.play(start).slice(-SAMPLES_PER_GAME));
    if (state.width === 15 && state.height === 15) scores.push(points);
  }
  chance.shuffle(samples);
  const rate = Number(options.rate) * (1.02 - played / boards);
  for (let at = 0; at + BATCH <= samples.length; at += BATCH) learner.learn(samples.slice(at, at + BATCH), rate);
  if (played % BOARDS_PER_REPORT !== 0) continue;
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const seconds = process.cpuUsage().user / 1e6;
  console.log(`${played} boards, ${seconds.toFixed(0)} s: a narrow beam scores ${mean.toFixed(0)} at 15×15`);
  scores = [];
  save();
}
save();
