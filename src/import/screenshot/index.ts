import { checkGame, checkObject, checkSize, wrongArgument } from '../../core/arguments.ts';
import type { Game } from '../../core/game.ts';
import { cellAt, writeCell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';
import { LIMITS } from '../../core/limits.ts';
import { writeLevel } from '../../core/text/write.ts';
import type { ScreenshotOptions } from './candidates.ts';
import { checkPictureSize } from './limits.ts';
import { screenshotError } from './messages.ts';
import type { Area, Pixels } from './raster.ts';
import { sight } from './read.ts';
import { levelWith } from './spelling.ts';

export type { Area, Pixels, ScreenshotOptions };

/** The board of a picture. */
export interface ScreenshotReading {
  /** Canonical board text, which the game accepts. */
  readonly board: string;
  /** The cells that are uncertain, each as `x,y`. */
  readonly doubts: readonly string[];
  /** Where the board lies in the picture. Its cells divide this evenly. */
  readonly area: Area;
}

const isCount = (value: unknown, most = Number.POSITIVE_INFINITY): boolean =>
  Number.isInteger(value) && Number(value) > 0 && Number(value) <= most;

function checkPixels(pixels: Pixels): void {
  checkSize(pixels, 'the picture');
  const { width, height, data } = pixels;
  if (!isCount(width) || !isCount(height))
    throw wrongArgument('the picture’s size', 'whole numbers above 0', `${width}×${height}`);
  checkPictureSize(pixels);
  if (!ArrayBuffer.isView(data) || data.length !== 4 * width * height) {
    throw wrongArgument(
      'the picture’s data',
      `${4 * width * height} bytes, four for each pixel`,
      ArrayBuffer.isView(data) ? data.length : data,
    );
  }
}

function checkOptions(options: ScreenshotOptions, { width, height }: Pixels): void {
  checkObject('the options', options);
  const { crop, grid } = options;
  if (grid !== undefined && !(isCount(grid?.width, LIMITS.side) && isCount(grid.height, LIMITS.side))) {
    throw wrongArgument('the grid', `{width, height} from 1 to ${LIMITS.side}`, grid);
  }
  if (crop === undefined) return;
  const numbers = [crop?.x, crop?.y, crop?.width, crop?.height];
  if (!numbers.every(Number.isFinite)) throw wrongArgument('the crop', '{x, y, width, height}', crop);
  const isInside =
    Math.min(crop.x, crop.y, crop.width - 1, crop.height - 1) >= 0 &&
    crop.x + crop.width <= width &&
    crop.y + crop.height <= height;
  if (!isInside) throw screenshotError('screenshot.bad-crop', { crop: numbers.join(','), width, height });
}

/** Finds the board of SameGame, Link or Sweets in a picture. One without a board throws a `TileboxError`. */
export function readScreenshot<State extends CommonState>(
  game: Game<State>,
  pixels: Pixels,
  options: ScreenshotOptions = {},
): ScreenshotReading {
  checkGame(game);
  checkPixels(pixels);
  checkOptions(options, pixels);
  const sighting = sight(pixels, game.id, options);
  return {
    board: writeLevel(game.format, levelWith(game.id, sighting, sighting.cells)),
    doubts: sighting.doubts.map((at) => writeCell(cellAt(sighting, at))),
    area: sighting.area,
  };
}
