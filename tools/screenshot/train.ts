// Trains the reader's networks on drawn scenes: node .build/tools/screenshot/train.js FOLDER tiles|pairs [SCENES]
// FOLDER keeps the scenes and their lattices between runs. Empty it after changing how either is made.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createChance } from '../../src/core/chance.ts';
import { decodePicture } from '../../src/host/node/decode-picture.ts';
import { type Cells, cellsOf } from '../../src/import/screenshot/cells.ts';
import { areaOfCell, type Grid } from '../../src/import/screenshot/faces.ts';
import { PICTURE_GAMES, type PictureGame } from '../../src/import/screenshot/games.ts';
import { FIRST_LATTICES, gridOf, latticesOf, overviewOf } from '../../src/import/screenshot/lattices.ts';
import { chanceOf, networkOf, type StoredNetwork } from '../../src/import/screenshot/network.ts';
import { most, range } from '../../src/import/screenshot/numbers.ts';
import { pairsOf } from '../../src/import/screenshot/pairs.ts';
import { firstChances, tileMeasures } from '../../src/import/screenshot/tiles.ts';
import { kept, trainingScene } from './corpus.ts';
import { type Example, fit } from './fit.ts';
import type { Truth } from './scene.ts';

const [folder, which, count = '2800'] = process.argv.slice(2);
const chance = createChance('train');
const ROUNDS = 3;
/** Each network of a committee leaves out one of so many parts of the scenes. */
const PARTS = 3;

/** The true kind of each cell of a grid, or −1, and by what share of a cell the grid misses the true one at worst. */
function laidOver(grid: Grid, truth?: Truth): { kinds: number[]; miss: number } {
  const kinds = range(grid.width * grid.height).map(() => -1);
  if (!truth) return { kinds, miss: 1 };
  const { width, height } = areaOfCell(grid, 0);
  const misses = truth.cells.map((kind, at) => {
    const cell = areaOfCell(truth, at);
    const [x, y] = [(cell.x - grid.area.x) / width, (cell.y - grid.area.y) / height];
    const [column, row] = [Math.round(x), Math.round(y)];
    if (column >= 0 && column < grid.width && row >= 0 && row < grid.height) kinds[row * grid.width + column] = kind;
    return most([x - column, y - row, cell.width / width - 1, cell.height / height - 1].map(Math.abs));
  });
  return { kinds, miss: most(misses) };
}

type Lesson = Example & { readonly part: number };

const fitCommittee = (lessons: readonly Lesson[], steps: number): StoredNetwork[] =>
  range(PARTS).map((left) =>
    fit(
      lessons.filter(({ part }) => part !== left),
      [32, 12],
      steps,
      left,
    ),
  );

const isRight = ({ miss }: { miss: number }): boolean => miss < 0.25;

async function* scenes() {
  for (const index of range(Number(count))) {
    const { file, truth, game: id } = await trainingScene(folder, index);
    const game = PICTURE_GAMES.find((each) => each.id === id) as PictureGame;
    const pixels = await decodePicture(file);
    const overview = overviewOf(pixels, { x: 0, y: 0, width: pixels.width, height: pixels.height });
    const lattices = await kept(join(folder, `${index}.lattices.json`), () =>
      [...latticesOf(overview, game.slant)].slice(0, FIRST_LATTICES),
    );
    const tried = lattices.map((lattice) => ({
      lattice,
      grid: gridOf(overview, lattice),
      ...laidOver(gridOf(overview, lattice), truth),
    }));
    yield { part: Math.floor(index / 12) % PARTS, game, pixels, overview, tried };
  }
}

async function trainTiles(): Promise<StoredNetwork[][]> {
  const boards: { part: number; cells: Cells; isTile: boolean[]; chances: number[]; share: number }[] = [];
  for await (const { part, game, overview, tried } of scenes()) {
    const wrong = tried.filter(({ miss, lattice }) => miss > 0.4 && lattice.guesses.length < 1500);
    const chosen = [tried.find(isRight), wrong[0], wrong[1 + chance.below(8)]];
    for (const { lattice, kinds, miss } of chosen.filter((each) => each !== undefined)) {
      const cells = cellsOf(overview, lattice, game.marks);
      const isTile = kinds.map((kind) => kind >= 0 && isRight({ miss }));
      boards.push({
        part,
        cells,
        isTile,
        chances: firstChances(cells),
        share: (isRight({ miss }) ? 200 : 50) / kinds.length,
      });
    }
  }
  return range(ROUNDS).map((round) => {
    const measures = boards.map(({ cells, chances }) =>
      tileMeasures(cells, chances).map((each) => Float32Array.from(each)),
    );
    const examples = boards.flatMap(({ part, isTile, chances, share }, board) =>
      measures[board].flatMap((inputs, at): Lesson[] => {
        // What the last round got wrong is seen more often.
        const times = share * (0.5 + 3 * Math.abs(chances[at] - Number(isTile[at])));
        return range(Math.floor(times + chance.fraction())).map(() => ({ part, inputs, isYes: isTile[at] }));
      }),
    );
    const stored = fitCommittee(examples, 16_000);
    const judges = stored.map(networkOf);
    // Each scene is judged by the network that never saw it, so the next round learns how this one really errs.
    for (const [at, board] of boards.entries())
      board.chances = measures[at].map((inputs) => chanceOf(judges[board.part](inputs)));
    const wrong = boards.filter(({ chances, isTile }) => chances.some((each, at) => each > 0.5 !== isTile[at]));
    console.log(`Round ${round + 1}: ${wrong.length} of ${boards.length} lattices have a wrong cell.`);
    return stored;
  });
}

async function trainPairs(): Promise<StoredNetwork[][]> {
  const examples: Lesson[] = [];
  for await (const { part, game, pixels, tried } of scenes()) {
    const right = tried.find(isRight);
    if (!right) continue;
    const { grid, kinds } = right;
    const cells = chance
      .shuffle(range(kinds.length).filter((at) => kinds[at] >= 0))
      .slice(0, game.id === 'link' ? undefined : 130);
    const { anchors, measures } = pairsOf(pixels, grid, cells, game);
    const all = range(anchors).flatMap((a) =>
      range(a).map((b) => ({ a, b, gap: measures(a, b)[0], isYes: kinds[cells[a]] === kinds[cells[b]] })),
    );
    // Most pairs are plain to see, so the least alike twins and the most alike others are taken more often.
    for (const isYes of [true, false]) {
      const sorted = all.filter((pair) => pair.isYes === isYes).sort((a, b) => (isYes ? b.gap - a.gap : a.gap - b.gap));
      for (const _ of range(sorted.length && 150)) {
        const { a, b } = sorted[Math.floor(sorted.length * chance.fraction() ** (isYes ? 2 : 5))];
        examples.push({ part, inputs: measures(a, b).slice(), isYes });
      }
    }
  }
  const stored = fitCommittee(examples, 60_000);
  const judges = stored.map(networkOf);
  console.log(
    `${examples.filter(({ part, inputs, isYes }) => judges[part](inputs) > 0 !== isYes).length} of ${examples.length} pairs are wrong.`,
  );
  return [stored];
}

const networks = await (which === 'tiles' ? trainTiles() : trainPairs());
const written = ({ sizes, weights }: StoredNetwork): string =>
  `    {\n      sizes: [${sizes.join(', ')}],\n      weights:\n        '${weights}',\n    },\n`;
const entries = networks.map((committee) => `  [\n${committee.map(written).join('')}  ],\n`);
writeFileSync(
  `src/import/screenshot/trained/${which}.ts`,
  `// Written by tools/screenshot/train.ts.\nimport type { StoredNetwork } from '../network.ts';\n\nexport const ${which.toUpperCase()}: readonly StoredNetwork[][] = [\n${entries.join('')}];\n`,
);
