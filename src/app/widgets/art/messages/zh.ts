import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'art.add': '选择图片',
  'art.how': '也可以点一张牌为它选图，或把图片拖到牌上。',
  'art.choose': '选择图片：{name}',
  'art.remove': '移除图片：{name}',
  'art.removed': '图片已移除。',
  'art.undo': '撤销',
  'art.name': '名称',
  'art.name-of': '读屏软件用来代替“{name}”的名称',
  'art.no-place': '没有空位放 {names}。把图片拖到一张牌上即可替换原图。',
  'art.background': '背景',
  'art.colour': '颜色',
  'art.own-colour': '游戏原色',
  'art.other-colour': '其他颜色',
  'art.blue': '蓝色',
  'art.teal': '青色',
  'art.green': '绿色',
  'art.orange': '橙色',
  'art.red': '红色',
  'art.purple': '紫色',
} satisfies Translation<typeof en>;
