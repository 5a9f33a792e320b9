import type { Translation } from '../../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  score: '得分',
  turns: '步数',
  ms: '用时',
  best: '你的最佳',
  'new-best': '新纪录！',
  streak: '连续天数',
  challenge: '同一个棋盘，你能做得更好吗？',
  friend: '你的朋友：{result}。对比',
} satisfies Translation<typeof en>;
