import { errorMaker, TileboxError } from '../core/errors.ts';

export const packErrors = {
  'pack.not-zip': 'This is not a whole zip file. It may have been cut short on its way.',
  'pack.not-fetched': 'The pack could not be fetched from “{address}”. Check the address and your connection.',
  'pack.damaged': 'This file in the zip is damaged.',
  'pack.locked': 'The zip file has a password. Make it again without one.',
  'pack.bad-link': 'The link to this pack is damaged or was cut short. Ask for it again, or for the pack as a file.',
  'pack.newer': 'This pack has version {version} of the format, and needs a later release of Tilebox.',
  'pack.too-large': 'The pack is larger than the limit of {megabytes} MB.',
  'pack.too-much-text': 'The pack’s levels have more than {megabytes} MB of text.',
  'pack.too-many-files': 'The pack has more than {limit} files.',
  'pack.too-many-levels': 'A pack has at most {limit} levels.',
  'pack.too-many-pictures': 'A pack has at most {limit} pictures.',
  'pack.too-long': '“{key}” has more than {limit} characters.',
  'pack.empty': 'There are no levels in it. A level is a .txt file of board text.',
  'pack.several': 'It holds more than one pack: “{file}” is a second pack.txt.',
  'pack.not-picture': 'This is not a PNG, JPEG, WebP, GIF or SVG picture.',
  'pack.broken-picture': 'This picture is damaged or was cut short.',
  'pack.no-picture': 'It shows the picture “{file}”, which is not among the pack’s pictures.',
  'pack.too-many-pixels': 'This picture has {width}×{height} pixels, and the limit is {megapixels} million.',
  'pack.bad-page': 'This page holds no pack, or a damaged one.',
  'pack.same-picture': 'Two pictures are called “{file}”.',
  'pack.bad-line': 'Expected a setting of the pack, such as “title: My game”. The settings are {expected}.',
  'pack.bad-value': '“{found}” does not fit “{key}”: expected something like “{expected}”.',
  'pack.which-game': 'It is not clear which game this is for. Begin it with a line such as “game: {game}”.',
  'pack.no-win': 'This level has no goal, so it can never be won.',
  'pack.over': 'This level is over before its first move.',
  'pack.unwinnable': 'This level cannot be won.',
  'pack.pictures-in-link': 'A link cannot hold pictures. Hand this pack out as a file.',
} as const;

export const packError = errorMaker(packErrors);

/** A fault in one part of a pack, such as a file or a level. It has the code and the place of its cause. */
export class PartError extends TileboxError {
  constructor(
    readonly part: string,
    { code, reason, params, place, message }: TileboxError,
  ) {
    super(code, reason, params, place);
    this.message = `${part.replace(/\p{Cc}/gu, '\ufffd')}: ${message}`;
  }
}

/** Does some work on a part of a pack, so that a refusal names that part. */
export async function inPart<Value>(part: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof TileboxError && !(error instanceof PartError) ? new PartError(part, error) : error;
  }
}
