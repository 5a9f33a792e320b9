import type { Chapters } from '../../contract/chapters.ts';

export const CHAPTERS: Chapters = {
  '1': { name: { en: 'One shift', zh: '一步到位', ru: 'Один сдвиг', it: 'Una sola mossa' } },
  '5': { name: { en: 'Crossing lines', zh: '纵横交错', ru: 'Пересечения', it: 'Linee che si incrociano' } },
  '13': { name: { en: 'Think ahead', zh: '多想几步', ru: 'Думайте наперёд', it: 'Guarda avanti' } },
  '25': { name: { en: 'Tangles', zh: '一团乱麻', ru: 'Клубки', it: 'Grovigli' } },
  '37': { name: { en: 'Great knots', zh: '大结', ru: 'Большие узлы', it: 'Grandi nodi' } },
};
