import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  points: '{count} 分',
  moves: '{count} 步内获胜',
  'no-hint': '不用提示获胜',
  hints: '最多用 {count} 次提示',
  time: '获胜时剩余 {time}',
  'time-no-shuffle': '获胜时剩余 {time}，且不洗牌',
} satisfies Translation<typeof en>;
