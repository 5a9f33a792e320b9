import type { Translation } from '../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'step.why': '为什么？',
  'step.move': '哪一步？',
  'step.play-out': '演示',
  'step.count': '第 {step} 步，共 {steps} 步',
  culprit: '已经赢不了了，问题出在第 {move} 步。',
  'named-move': '{number}（{name}）',
  'plays-out': '结局是这样的。',
  estimate: '{text}（估计）',
  cell: '第 {row} 行第 {column} 列',
  'coach.won': '这局已经赢了。',
  'coach.over': '已经无棋可走。',
  'coach.time-up': '时间用完了。',
  'coach.no-win': '所有走法都试过了，没有一种能赢。',
  'coach.wins': '从这里开始，{count} 步可以获胜。',
  'coach.best-found': '找到的最佳走法就在这里。',
  'coach.fewer-points': '没有单一的原因，只是另一步最终得分更高。',
} satisfies Translation<typeof en>;
