import type { Translation } from '../../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  ways: '玩法',
  custom: '自定义',
  'custom.start': '开始',
  'custom.dealing': '正在生成…',
  'custom.fault': '{name}：{reason}',
  'custom.over': '这一局还没走第一步就会结束。',
  'custom.won': '这一局还没走第一步就已经赢了。',
  restart: '重新开始',
  copy: '复制为文本',
  more: '更多',
} satisfies Translation<typeof en>;
