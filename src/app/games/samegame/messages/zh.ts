import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  aim: '提示的目标',
  'aim.clear': '清空棋盘',
  'aim.score': '获得高分',
  preview: '第一次轻点先预览',
  'preset.easy': '简单',
  'preset.phone': '口袋',
  'preset.medium': '中等',
  'preset.standard': '标准',
  'preset.large': '大型',
  'setting.size': '尺寸',
  'setting.colours': '颜色数',
  'setting.winnable': '保证可清空',
  'setting.group': '每组最少颗数',
  'setting.scoring': 'n 颗弹珠的得分',
  'setting.bonus': '清空奖励',
  'setting.penalty': '结束时的罚分',
  'choice.scoring.popstar': '5n²（消灭星星）',
  'choice.penalty.colour': '按剩余的每种颜色',
  'choice.penalty.none': '无',
  'key.next': '跳到下一组',
  'rules.groups': '消除一组',
  'rules.groups-text': '上下左右相连的同色弹珠是一组。点选至少两颗的一组，它就会消失，上方的弹珠随之落下。',
  'rules.columns': '空列合拢',
  'rules.columns-text': '某一列空了以后，它右边的各列会向左移动。单颗弹珠不会横向滑动。',
  'rules.points': '攒一种颜色',
  'rules.points-text':
    '一组 n 颗得 (n−2)² 分：3 颗得 1 分，12 颗得 100 分，42 颗得 1,600 分。所以先留着一种颜色，消除夹在中间的其他颜色。标准分是求解器在这个棋盘上的得分。',
  'rules.end': '结束',
  'rules.end-text':
    '清空棋盘可再得 1,000 分；除非另行设置，每一局都能清空。若还有弹珠却没有可消除的组，剩余 n > 2 颗的每种颜色扣 (n−2)² 分。图中红色扣 4 分，蓝色扣 1 分。',
} satisfies Translation<typeof en>;
