import sharp from 'sharp';
import { expect, it } from 'vitest';
import { readLevel } from '../src/core/text/read.ts';
import { registry } from '../src/games/registry.ts';
import { decodePicture } from '../src/host/node/decode-picture.ts';
import { readScreenshot } from '../src/import/screenshot/index.ts';
import { kindsOf, readAndMark } from '../tools/screenshot/marking.ts';
import { drawOther, drawScene } from '../tools/screenshot/scene.ts';
import { TUNING_STYLES } from '../tools/screenshot/styles.ts';

const sceneOf = (seed, isSent = false) => drawScene(`test ${seed}`, { styles: TUNING_STYLES, isSent });

it.each([0, 1, 2, 3, 4, 5])('reads every cell of scene %i', async (seed) => {
  const { game, file, truth } = await sceneOf(seed, seed > 3);
  expect(readAndMark(await decodePicture(file), game, truth).mark).toBe('right');
});

it('gives board text that the game takes, and the same with the grid and the crop as help', async () => {
  const { game: id, file, truth } = await sceneOf(1);
  const [game, pixels] = [await registry[id].game(), await decodePicture(file)];
  const { board, area } = readScreenshot(game, pixels);
  expect(kindsOf(readLevel(game.format, board))).toMatchObject({ width: truth.width, height: truth.height });
  expect(Math.abs(area.x - truth.area.x)).toBeLessThan(truth.area.width / truth.width / 4);
  const grid = { width: truth.width, height: truth.height };
  expect(readScreenshot(game, pixels, { grid, crop: truth.area }).board).toBe(board);
  expect(() => readScreenshot(game, pixels, { crop: { ...area, x: 1e6 } })).toThrow('does not lie within');
  expect(() => readScreenshot(game, { ...pixels, width: 3 })).toThrow('the picture’s data');
});

it('refuses a picture with no board, and another game', async () => {
  const { game, file } = await drawOther('test');
  const [rules, loops, pixels] = await Promise.all([registry[game].game(), registry.loops.game(), decodePicture(file)]);
  expect(() => readScreenshot(rules, pixels)).toThrow('No board');
  expect(() => readScreenshot(loops, pixels)).toThrow('not for loops');
});

it('refuses a file that is too large by its header, and one that is cut short', async () => {
  const png = await sharp({
    create: {
      width: 300,
      height: 300,
      channels: 3,
      noise: { type: 'gaussian', mean: 99, sigma: 30 },
      background: '#000',
    },
  })
    .png()
    .toBuffer();
  await expect(decodePicture(png.subarray(0, 2000))).rejects.toThrow('damaged');
  for (const at of [16, 20]) png.writeUInt32BE(9000, at);
  await expect(decodePicture(png.subarray(0, 40))).rejects.toThrow('9000×9000');
});

it('takes blank tiles that no move could have reached for a kind', async () => {
  const cells = [
    ...['ABCDEFGH', 'D EA CHG', 'FCB EAGH', 'B DFCEHG', 'AOFBDIII', 'JJKIKJKJ', 'KLMLMLML', 'MNONONON'].join(''),
  ];
  const tiles = cells.map((letter, at) => {
    const [x, y] = [80 + 50 * (at % 8), 80 + 64 * Math.floor(at / 8)];
    const plate = `<rect x="${x}" y="${y}" width="47" height="61" rx="4" fill="#f4f0e4"/>`;
    return `${plate}<text x="${x + 10}" y="${y + 44}" font-size="36">${letter}</text>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="560" height="680"><rect width="560" height="680" fill="#143"/>${tiles.join('')}</svg>`;
  const pixels = await decodePicture(await sharp(Buffer.from(svg)).png().toBuffer());
  const truth = { width: 8, height: 8, cells: cells.map((letter) => cells.indexOf(letter)) };
  expect(readAndMark(pixels, 'link', truth).mark).toBe('right');
});
