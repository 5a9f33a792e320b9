import type { Chapters } from '../../contract/chapters.ts';

export const CHAPTERS: Chapters = {
  '1': { name: { en: 'Mind the trap', zh: '小心陷阱', ru: 'Берегитесь ловушки', it: 'Occhio alla trappola' } },
  '9': { name: { en: 'A clean sweep', zh: '一扫而空', ru: 'Чистое поле', it: 'Piazza pulita' } },
  '19': { name: { en: 'Save up a colour', zh: '攒一种颜色', ru: 'Копите один цвет', it: 'Tieni da parte un colore' } },
  '31': { name: { en: 'Clear and score', zh: '清盘又得分', ru: 'И чисто, и много очков', it: 'Svuota e fai punti' } },
  '41': { name: { en: 'Master boards', zh: '大师棋盘', ru: 'Поля для мастеров', it: 'Tavoli da maestro' } },
};
