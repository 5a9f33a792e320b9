import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  moves: '步数',
  selected: '已选中{name}。',
  moved: '已走一步。得分：{score}。',
  won: '你赢了！',
  over: '游戏结束',
  'hint.cells': '试试圈出的格子。',
  'hint.move': '试试这一步：{move}。',
  'hint.named': '试试这一步：{name}',
  'hint.lost': '这个局面已经无法获胜。',
} satisfies Translation<typeof en>;
