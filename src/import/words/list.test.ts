import { expect, test } from 'vitest';
import { readWordList } from './list.ts';

const PAIRS = [
  ['the cat', 'il gatto'],
  ['dog', 'cane'],
  ['T-shirt', 'maglietta'],
];
const written = (between: string, end = '\n') => PAIRS.map((pair) => pair.join(between) + end).join('');
const numbered = (mark: string, between: string) =>
  PAIRS.map((pair, index) => `${index + 1}${mark}${pair.join(between)}\n`).join('');

test.each([
  ...['\t', '\t\t', ',', ', ', ';', '，', ' - ', ' = ', '=', ': ', ' | ', '    '].map((sign) => written(sign)),
  `\ufeffsep=;\r\n${written(';', ';;\r\n')};;;\r\n`,
  written(',', ';'),
  `\`\`\`csv\n${written(',')}\`\`\`\n`,
  written(',', '\n\n'),
  `Animals,\n,\nEnglish,Italian\n${written(',')}`,
  `"Term","Definition"\r${written('","', '"\r').replace(/(^|\r)(?=.)/g, '$1"')}`,
  `No.,英语,中文\n${numbered(',', ',')}`,
  numbered('. ', ' – '),
  `${written('\t', '\tnoun\n')}cane\tdog\n`,
  '#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nA\t<b>the&nbsp;cat</b>\til<br>gatto\tx\nA\tdog[sound:d.mp3]\tcane\t\nA\tT-shirt\tmaglietta\t\n',
])('reads the same pairs from %j', (text) => {
  expect(readWordList(text).words).toEqual(PAIRS);
});

test.each([
  [
    'big,"grande, grosso"\nsay,"di\' ""ciao"""',
    [
      ['big', 'grande, grosso'],
      ['say', 'di\' "ciao"'],
    ],
  ],
  [
    'big, "grande, grosso"\na, b',
    [
      ['big', 'grande, grosso'],
      ['a', 'b'],
    ],
  ],
  [
    '"hi" he said\tciao, disse\nb\tc, d',
    [
      ['"hi" he said', 'ciao, disse'],
      ['b', 'c, d'],
    ],
  ],
  [
    '1,5;3/2\n0,5;1/2',
    [
      ['1,5', '3/2'],
      ['0,5', '1/2'],
    ],
  ],
  [
    '5 - 3,2\n7 - 1,6',
    [
      ['5 - 3', '2'],
      ['7 - 1', '6'],
    ],
  ],
  [
    '5 - 3 = 2\n7 - 1 = 6',
    [
      ['5 - 3', '2'],
      ['7 - 1', '6'],
    ],
  ],
  [
    '1,one\n2,two\n3,three',
    [
      ['1', 'one'],
      ['2', 'two'],
      ['3', 'three'],
    ],
  ],
  [
    'English,inglese\ncat,gatto',
    [
      ['English', 'inglese'],
      ['cat', 'gatto'],
    ],
  ],
  [
    'cafe\u0301 咖啡\nשלום hello',
    [
      ['café', '咖啡'],
      ['שלום', 'hello'],
    ],
  ],
])('keeps the texts of %j whole', (text, words) => {
  expect(readWordList(text).words).toEqual(words);
});

test('says what it left out, and takes advice on the heading', () => {
  const text = 'Unit 3\nFront,Back,Tags\na,b,c\na,b,d\n';
  const { title, notes } = readWordList(text);
  expect([title, ...notes.map(({ code }) => code)]).toEqual([
    'Unit 3',
    'words.title',
    'words.columns',
    'words.heading',
    'words.repeats',
  ]);
  expect(readWordList(text, { heading: false }).words[0]).toEqual(['Front', 'Back']);
  expect(readWordList('Element,Symbol\niron,Fe', { heading: true }).words).toEqual([['iron', 'Fe']]);
});

test.each([
  ['', 'words.no-pairs', undefined],
  ['cat\ndog', 'words.no-pairs', undefined],
  ['cat,"gatto\nmicio"\n\ndog,\nfox,volpe', 'words.lone-word', 4],
  ['cat,gatto\nbig,grande, grosso', 'words.extra-field', 2],
  [`a,b\nc,${'d'.repeat(121)}`, 'words.long-word', 2],
  ['a,b\n'.repeat(5000), 'words.too-many', undefined],
])('refuses a list by its cause and line, %#', (text, code, line) => {
  expect(() => readWordList(text)).toThrow(expect.objectContaining({ code, place: line && { line, column: 1 } }));
});
