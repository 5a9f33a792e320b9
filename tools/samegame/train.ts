// Learns the SameGame solver's weights from self-play on generated boards.
//   npx tsc -p tsconfig.tools.json
//   node .build/tools/samegame/train.js --games 100000 --out src/games/samegame/solver/weights.ts
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createChance } from '../../src/core/chance.ts';
import { SAVED_HEAD, WEIGHT_COUNT } from '../../src/games/samegame/solver/network.ts';
import { trainingBoard } from './boards.ts';
import { Learner, type Sample } from './learner.ts';
import { SelfPlay } from './self-play.ts';

const GAMES_PER_ROUND = 20;
const GAMES_PER_REPORT = 200;
const BATCH = 48;
const STEPS_PER_UNIT = 128;

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '100000' },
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
    : Float64Array.from({ length: WEIGHT_COUNT }, (_, i) => (chance.fraction() - 0.5) * (i < SAVED_HEAD ? 0.2 : 0.3));

function save(): void {
  if (options.checkpoint) writeFileSync(options.checkpoint, JSON.stringify([...weights]));
  const steps = Array.from(weights, (weight) => Math.round(weight * STEPS_PER_UNIT)).join(' ');
  const source = [
    '// Written by tools/samegame/train.ts. network.ts gives the layout.',
    `const STEPS =\n  '${steps}';\n`,
    `export const readWeights = (): Float64Array => Float64Array.from(STEPS.split(' '), (steps) => Number(steps) / ${STEPS_PER_UNIT});\n`,
  ];
  writeFileSync(options.out, source.join('\n'));
}

const games = Number(options.games);
const learner = new Learner(weights);
const player = new SelfPlay(weights);
let standard: { score: number; won: boolean }[] = [];
for (let played = GAMES_PER_ROUND; played <= games; played += GAMES_PER_ROUND) {
  const samples: Sample[] = [];
  player.network.columns.clear();
  for (let game = 0; game < GAMES_PER_ROUND; game++) {
    const board = trainingBoard(chance);
    const result = player.play(board, samples);
    if (board.length === 225) standard.push(result);
  }
  chance.shuffle(samples);
  const rate = Number(options.rate) * (1.02 - played / games);
  for (let at = 0; at + BATCH <= samples.length; at += BATCH) learner.learn(samples.slice(at, at + BATCH), rate);
  if (played % GAMES_PER_REPORT !== 0) continue;
  const score = standard.reduce((sum, game) => sum + game.score, 0) / standard.length;
  const won = standard.filter((game) => game.won).length / standard.length;
  const seconds = process.cpuUsage().user / 1e6;
  console.log(
    `${played} games, ${seconds.toFixed(0)} s: at 15×15, ${score.toFixed(0)} points, ${(won * 100).toFixed(0)}% cleared`,
  );
  standard = [];
  save();
}
save();
