import type { Translation } from '../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'pack.not-zip': 'Это не целый zip-файл. Возможно, он оборвался при передаче.',
  'pack.damaged': 'Этот файл в архиве повреждён.',
  'pack.locked': 'Архив защищён паролем. Создайте его заново без пароля.',
  'pack.bad-link': 'Ссылка на набор повреждена или оборвана. Попросите её ещё раз или попросите набор файлом.',
  'pack.newer': 'У этого набора версия формата {version}, ему нужен более новый выпуск Tilebox.',
  'pack.too-large': 'Набор больше предела в {megabytes} МБ.',
  'pack.too-much-text': 'В уровнях набора больше {megabytes} МБ текста.',
  'pack.too-many-files': 'Файлов в наборе больше, чем {limit}.',
  'pack.too-many-levels': 'Уровней в наборе может быть не больше {limit}.',
  'pack.too-many-pictures': 'Картинок в наборе может быть не больше {limit}.',
  'pack.too-long': 'В «{key}» знаков больше, чем {limit}.',
  'pack.empty': 'В нём нет уровней. Уровень — это файл .txt с текстом поля.',
  'pack.several': 'В нём больше одного набора: «{file}» — второй pack.txt.',
  'pack.not-picture': 'Это не картинка PNG, JPEG, WebP, GIF или SVG.',
  'pack.too-many-pixels': 'В этой картинке {width}×{height} пикселей, а предел — {megapixels} млн.',
  'pack.bad-page': 'На этой странице нет набора, или он повреждён.',
  'pack.same-picture': 'Две картинки называются «{file}».',
  'pack.bad-line': 'Ожидается настройка набора, например «title: Моя игра». Настройки: {expected}.',
  'pack.bad-value': '«{found}» не подходит для «{key}»: нужно что-то вроде «{expected}».',
  'pack.which-game': 'Непонятно, для какой это игры. Начните со строки вроде «game: {game}».',
  'pack.no-win': 'У этого уровня нет цели, поэтому его нельзя пройти.',
  'pack.over': 'Этот уровень окончен ещё до первого хода.',
  'pack.unwinnable': 'Этот уровень невозможно пройти.',
  'pack.pictures-in-link': 'В ссылку нельзя поместить картинки. Раздайте этот набор файлом.',
} satisfies Translation<typeof en>;
