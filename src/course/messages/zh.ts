import type { Translation } from '../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'need.points': '{count} 分',
  'need.points-and-clear': '{count} 分，并清空棋盘',
  'need.moves': '{count} 步内获胜',
  'need.no-hint': '不用提示获胜',
  'need.hints': '最多用 {count} 次提示',
  'need.no-aid': '不用提示、不洗牌获胜',
  'need.aids': '提示和洗牌共不超过 {count} 次',
  'need.no-shuffle': '不洗牌获胜',
  'need.shuffles': '最多洗牌 {count} 次',
  'need.time': '获胜时剩余 {time}',
  'need.time-no-shuffle': '获胜时剩余 {time}，且不洗牌',
  'need.win': '完成本关',
  'for-two': '再得第二颗星：{need}',
  'for-three': '再得第三颗星：{need}',
  level: '第 {number} 关',
  tally: '{count} 颗星，共 {total} 颗',
  'map.name': '地图',
  'map.start': '开始',
  'map.continue': '玩第 {number} 关',
  'map.done': '所有关卡都完成了！',
  'map.perfect': '全部通关，满星！',
  'map.not-saved': '浏览器不允许在这里保存，星星只在游戏打开期间保留。',
  sound: '声音',
} satisfies Translation<typeof en>;
