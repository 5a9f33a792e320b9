import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'records.none': '你的对局、胜局和最佳成绩会记录在这里。',
  'records.unplayed': '还没玩过',
  'records.games': '对局',
  'records.wins': '胜局',
  'records.score': '最高分',
  'records.time': '最快用时',
  'records.turns': '最少步数',
  'records.own': '独立完成',
  'records.helped': '借助帮助',
  'records.chart-score': '最近对局的得分',
  'records.chart-time': '最近胜局的用时',
  'records.daily': '每日一题',
  'records.custom': '自定义游戏',
  'records.opened': '打开的棋盘',
  'daily.today': '今日题目',
  'daily.play': '开始',
  'daily.continue': '继续',
  'daily.see': '查看',
  'daily.copy': '复制成绩',
  'daily.streak': '连续天数',
  'daily.best': '最长连续',
  'daily.days': '完成天数',
  'daily.about':
    '同一天所有人的题目都相同。当天打开、次日凌晨 3 点前走出第一步并玩到结束，即可延续连续天数。中途可以重新开始。',
  'daily.earlier': '上个月',
  'daily.later': '下个月',
} satisfies Translation<typeof en>;
