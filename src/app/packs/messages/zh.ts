import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'pack.corrected': '这是修订版，你的星星已保留。',
  'pack.earlier': '你已有这个关卡包的较新版本，已保留。',
  'pack.use-earlier': '改用这一版',
  'pack.pasted': '我的棋盘',
  'pack.name': '关卡包',
  'pack.absent': '这台设备上没有这个关卡包。请索取链接或文件，或恢复备份。',
  'pack.in-bin': '“{title}”已放入回收站。',
  'pack.restore': '恢复',
  'pack.delete': '删除',
  'pack.edit': '编辑',
  'out.title': '分发',
  'out.page': '成品游戏',
  'out.page-about': '一个 HTML 文件，可离线玩，也可放到学校网页或 itch.io。',
  'out.link': '链接',
  'out.link-about': '包含整个关卡包，在 Tilebox 中打开。',
  'out.no-link': '链接无法包含图片。',
  'out.zip': 'zip 文件',
  'out.zip-about': '纯文本和图片，可以编辑，也可在 Tilebox 中打开。',
  'out.paper': '打印',
  'out.paper-about': '把五格拼板题打印成练习纸，附答案。',
} satisfies Translation<typeof en>;
