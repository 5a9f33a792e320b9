import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'setting.default': '默认',
  'status.playing': '进行中',
  'status.won': '已获胜',
  'status.over': '已结束',
  'light.switch': '显示“还能赢吗？”',
  'page.watch': '观看解法',
  'menu.keys': '按键',
  'menu.share': '复制链接',
  'keys.move': '在棋盘上移动',
  'keys.enter': '回车、空格',
  'keys.choose': '选择格子',
  'recent.none': '你开始过的对局会保存在这里。',
  'recent.more': '显示更多',
  'open.play': '开始',
  'open.bad': '无法打开这个棋盘',
  'game.branched': '这一局已在别处继续。这里原有的走法保留在“最近”中。',
  'link.too-long': '内容太长，链接最多容纳 {limit} 个字符。',
  'link.local': '这份 Tilebox 没有公开网址，所以复制的是代码。对方把它粘贴到“打开棋盘”即可。',
  'link.how': '在 Tilebox 中把下面的内容粘贴到“打开棋盘”：',
  'open.label': '粘贴棋盘、链接或单词表，或把文件、截图拖到这里',
  'open.file': '文件或截图',
} satisfies Translation<typeof en>;
