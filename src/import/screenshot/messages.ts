import { errorMaker } from '../../core/errors.ts';

export const screenshotErrors = {
  'screenshot.no-board': 'No board of this game was found in the picture.',
  'screenshot.other-game': 'A picture can be read for samegame, link and match3, but not for {game}.',
  'screenshot.too-large': 'The picture has {width}×{height} pixels, which is more than the limit of {limit} million.',
  'screenshot.format': 'This is a picture of the type {found}: expected PNG, JPEG or WebP.',
  'screenshot.damaged': 'The picture is damaged or cut short.',
  'screenshot.bad-crop': 'The crop {crop} does not lie within the picture, which has {width}×{height} pixels.',
} as const;

export const screenshotError = errorMaker(screenshotErrors);
