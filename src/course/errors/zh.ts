import type { Translation } from '../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'pack.not-zip': '这不是完整的 zip 文件，可能在传输时被截断了。',
  'pack.damaged': 'zip 中的这个文件已损坏。',
  'pack.locked': '这个 zip 文件有密码。请不设密码重新压缩。',
  'pack.bad-link': '关卡包的链接已损坏或被截断。请再要一次链接，或者要关卡包文件。',
  'pack.newer': '这个关卡包的格式版本是 {version}，需要更新版本的 Tilebox。',
  'pack.too-large': '关卡包超过了 {megabytes} MB 的上限。',
  'pack.too-much-text': '关卡包中的关卡文本超过了 {megabytes} MB。',
  'pack.too-many-files': '关卡包中的文件超过了 {limit} 个。',
  'pack.too-many-levels': '一个关卡包最多有 {limit} 关。',
  'pack.too-many-pictures': '一个关卡包最多有 {limit} 张图片。',
  'pack.too-long': '“{key}”超过了 {limit} 个字符。',
  'pack.empty': '里面没有关卡。关卡是写有棋盘文本的 .txt 文件。',
  'pack.several': '里面不止一个关卡包：“{file}”是第二个 pack.txt。',
  'pack.not-picture': '这不是 PNG、JPEG、WebP、GIF 或 SVG 图片。',
  'pack.too-many-pixels': '这张图片有 {width}×{height} 像素，上限是 {megapixels} 百万像素。',
  'pack.bad-page': '这个网页里没有关卡包，或者关卡包已损坏。',
  'pack.same-picture': '有两张图片都叫“{file}”。',
  'pack.bad-line': '这里应是关卡包的设置，例如“title: 我的游戏”。可用的设置有 {expected}。',
  'pack.bad-value': '“{found}”不适用于“{key}”，应类似“{expected}”。',
  'pack.which-game': '看不出这是哪个游戏的。请在开头加一行，例如“game: {game}”。',
  'pack.no-win': '这一关没有目标，所以永远无法获胜。',
  'pack.over': '这一关在第一步之前就已经结束了。',
  'pack.unwinnable': '这一关无法获胜。',
  'pack.pictures-in-link': '链接里放不下图片。请把这个关卡包作为文件分发。',
} satisfies Translation<typeof en>;
