import type { WordPair } from '../../games/link/state.ts';

/** What people call a column, in the app's languages and a few more. Each line has one meaning. */
const COLUMN_NAMES = [
  'word words parola parole слово слова 单词 词语 生词 wort mot palabra vocabulary vocab vocabolo vokabel',
  'term terms termine термин 术语 begriff terme término',
  'definition definitions definizione определение 定义 définition definición',
  'translation translations traduzione перевод 翻译 übersetzung traduction traducción',
  'meaning significato значение 释义 意思 bedeutung',
  'question questions domanda вопрос 问题 题目 frage pregunta problem sum prompt clue',
  'answer answers risposta ответ 答案 antwort réponse respuesta result solution',
  'front fronte 正面 vorderseite',
  'back retro 背面 rückseite',
  'picture image immagine картинка 图片',
  'source',
  'target',
  'country paese страна 国家',
  'capital capitale столица 首都',
  'pinyin 拼音',
  'hanzi 汉字',
];
const LANGUAGES = 'en it ru zh de fr es pt nl pl uk ja ko ar he fa tr el la sv hi vi th cs'.split(' ');
const READERS = LANGUAGES.slice(0, 7);

function meaningsOfNames(): Map<string, string> {
  const meanings = new Map(COLUMN_NAMES.flatMap((line) => line.split(' ').map((name) => [name, line] as const)));
  for (const reader of LANGUAGES) {
    const names = new Intl.DisplayNames(reader, { type: 'language' });
    for (const language of READERS.includes(reader) ? LANGUAGES : [reader])
      meanings.set(names.of(language)?.toLowerCase() ?? language, language);
  }
  for (const name of ['英文', '英語']) meanings.set(name, 'en');
  for (const name of ['汉语', '漢語', 'mandarin']) meanings.set(name, 'zh');
  return meanings;
}

let known: Map<string, string> | undefined;

function meaningsOf(pair: WordPair): (string | undefined)[] {
  known ??= meaningsOfNames();
  return pair.map((text) => {
    const name = text.toLowerCase().replace(/ ?(\(.*|:)$/, '');
    if (/^((column|field|side|word|text) ?[\dab])$/.test(name)) return name;
    const words = name.split(' ');
    return words.every((word) => known?.has(word)) ? known?.get(words[0]) : undefined;
  });
}

/** Whether the first pair names the columns. “English, Italian” does; “English, inglese” is a word and its translation. */
export function isHeading(first: WordPair, next: WordPair | undefined): boolean {
  const [left, right] = meaningsOf(first);
  if (!next || !left || !right) return false;
  return left !== right && !meaningsOf(next).every(Boolean);
}
