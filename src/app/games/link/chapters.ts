import type { Chapters } from '../../contract/chapters.ts';

export const CHAPTERS: Chapters = {
  '1': { name: { en: 'First pairs', zh: '初次配对', ru: 'Первые пары', it: 'Le prime coppie' } },
  '7': {
    name: {
      en: 'Falling tiles and stones',
      zh: '落牌与石头',
      ru: 'Падающие плитки и камни',
      it: 'Tessere che cadono e sassi',
    },
  },
  '13': { name: { en: 'Every which way', zh: '四面八方', ru: 'Во все стороны', it: 'In ogni direzione' } },
  '19': { name: { en: 'Walls and currents', zh: '围墙与暗流', ru: 'Стены и течения', it: 'Muri e correnti' } },
  '25': { name: { en: 'Rough ground', zh: '崎岖之路', ru: 'Трудная дорога', it: 'Terreno accidentato' } },
  '31': { name: { en: 'The summit', zh: '登顶', ru: 'Вершина', it: 'La vetta' } },
};
