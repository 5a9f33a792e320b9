import type { Translation } from '../../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  ways: 'Режим игры',
  custom: 'Своя',
  'custom.start': 'Начать',
  'custom.dealing': 'Раздаю…',
  'custom.fault': '{name}: {reason}',
  'custom.over': 'Такая игра кончится до первого хода.',
  'custom.won': 'Такая игра выиграна до первого хода.',
  restart: 'Начать заново',
  copy: 'Копировать текст',
  more: 'Ещё',
} satisfies Translation<typeof en>;
