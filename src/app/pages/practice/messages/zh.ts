import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'from.review': '这是你失误之前的局面。',
  'from.due': '你曾在这里失误。今天还剩 {count} 题。',
  'from.dealt': '一个陷阱，第 {level} 级，共 {most} 级。',
  'from.waiting': '有 {count} 个失误改天再练。',
  dealing: '正在出题…',
  'none-found': '未能及时找到题目。',
  'ask.win': '找出一步能保住最佳胜路的走法。',
  'ask.best': '找出最好的一步。',
  judging: '正在检查…',
  right: '正确！这里没有更好的走法了。',
  loses: '这样就赢不了了。',
  costly: '这一步的代价是{cost}。',
  aside: '这不算作答，请走一步向前的棋。',
  unsure: '求解器未能及时判断这一步，请试试别的。',
  again: '再试一次',
  answer: '看答案',
  'to-review': '回到复盘',
} satisfies Translation<typeof en>;
