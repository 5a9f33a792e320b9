import { jellyArt } from '../../../games/match3/art.ts';
import { artOf, goalArt } from '../../../views/match3/tiles.ts';
import type { en } from './messages/en.ts';

type TopicOf<Key> = Key extends `lesson.${infer Topic}` ? Topic : never;

interface Lesson {
  readonly topic: TopicOf<keyof typeof en>;
  /** By default the picture of the level's first goal. */
  readonly badge?: string;
  /** A move that shows it. */
  readonly move?: string;
}

/** The levels that bring in something new, by id. */
export const LESSONS: Readonly<Record<string, Lesson | undefined>> = {
  1: { topic: 'lines', badge: artOf('r'), move: '3,4-3,3' },
  2: { topic: 'clearers', badge: artOf('b|'), move: '3,2-3,3' },
  3: { topic: 'bombs', badge: artOf('g*'), move: '2,4-3,4' },
  4: { topic: 'rainbows', badge: artOf('@'), move: '4,2-4,3' },
  5: { topic: 'pairs', badge: artOf('p-'), move: '1,1-2,1' },
  6: { topic: 'biscuits', badge: goalArt('biscuits') },
  7: { topic: 'layers', badge: artOf('#3') },
  8: { topic: 'jelly', badge: goalArt('jelly') },
  10: { topic: 'holes', badge: jellyArt(2) },
  11: { topic: 'ingredients', badge: goalArt('ingredients') },
  14: { topic: 'locks', badge: goalArt('locks') },
  18: { topic: 'chocolate', badge: goalArt('chocolate') },
  23: { topic: 'spawn', badge: artOf('y|') },
  24: { topic: 'weights', badge: artOf('k') },
  27: { topic: 'script', badge: artOf('r*') },
  43: { topic: 'propellers', badge: artOf('b+'), move: '4,3-3,3' },
  44: { topic: 'cargo', badge: artOf('r+'), move: '3,2-4,2' },
  45: { topic: 'gifts' },
  46: { topic: 'stones', move: '3,2-4,2' },
  47: { topic: 'coconuts' },
  48: { topic: 'foam' },
  49: { topic: 'points', badge: artOf('y') },
  50: { topic: 'specials' },
};
