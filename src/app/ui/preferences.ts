import { preference, venue } from './venue.ts';

export const { animationSpeed, chosenMotion, chosenTheme, reducedMotion, soundOn, theme, vibrationOn } =
  venue.preferences;

export const TEXT_SIZES = [1, 1.25, 1.5, 2] as const;

export const textSize = preference<(typeof TEXT_SIZES)[number]>('text-size', 1, TEXT_SIZES);

/** Whether there is room for a desktop's boards. */
export const isWideScreen = (): boolean => innerWidth >= 900 && innerHeight >= 500;
