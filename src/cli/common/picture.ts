import { type Command, InvalidArgumentError, Option } from 'commander';
import { TileboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { Size } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Area, ScreenshotOptions, ScreenshotReading } from '../../import/screenshot/index.ts';
import { UsageError } from './failure.ts';

let options: ScreenshotOptions = {};

function gridOf(text: string): Size {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if ([width, height].every((side) => side >= 1 && side <= LIMITS.side)) return { width, height };
  throw new InvalidArgumentError(`Expected columns and rows from 1 to ${LIMITS.side}, such as 18x8.`);
}

function cropOf(text: string): Area {
  const [x, y, width, height] = /^\d+(\.\d+)?(, ?\d+(\.\d+)?){3}$/.test(text) ? text.split(',').map(Number) : [];
  if (width >= 1 && height >= 1) return { x, y, width, height };
  throw new InvalidArgumentError('Expected left, top, width and height in pixels, such as 20,140,600,480.');
}

/** Gives a command the flags that help to find the board in a picture. */
export function addPictureOptions(command: Command): void {
  command
    .addOption(new Option('--grid <WxH>', 'in a picture, the board’s columns and rows').argParser(gridOf))
    .addOption(new Option('--crop <X,Y,W,H>', 'in a picture, the pixels that hold the board').argParser(cropOf))
    .hook('preAction', () => {
      options = { grid: command.getOptionValue('grid'), crop: command.getOptionValue('crop') };
    });
}

/** The board in a picture file. The decoder and the reader are loaded only now. */
export async function readPicture<State extends CommonState>(
  game: Game<State>,
  bytes: Uint8Array,
): Promise<ScreenshotReading> {
  const [{ decodePicture }, { readScreenshot }] = await Promise.all([
    import('../../host/node/decode-picture.ts'),
    import('../../import/screenshot/index.ts'),
  ]);
  try {
    return readScreenshot(game, await decodePicture(bytes), options);
  } catch (error) {
    if (!(error instanceof TileboxError) || error.code !== 'screenshot.no-board' || options.crop) throw error;
    throw new UsageError(`${error.message} If there is one, outline it with --crop X,Y,W,H and --grid WxH.`);
  }
}
