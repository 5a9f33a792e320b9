import { expect, it } from 'vitest';
import { readView, select, writeView } from './selection.ts';

const entry = (pattern, numbers, serial?, text = '') => ({
  pattern,
  numbers,
  serial,
  formerNumbers: [],
  notes: { a: { text, edited: 1 } },
});
const kept = [
  entry('find', [], '37'),
  entry('lettered', ['B-09']),
  entry('noted', ['10'], undefined, 'In the kitchen'),
  entry('twice', ['9', '37']),
];

it.each([
  ['', ['twice', 'noted', 'lettered', 'find']],
  ['37', ['twice', 'find']],
  ['No. 37', ['twice']],
  ['#37', ['twice']],
  ['Discovery 37', ['find']],
  ['b-9', ['lettered']],
  ['KITCHEN', ['noted']],
])('a search for “%s” gives %j', (find, patterns) => {
  const found = select(undefined, { kept }, readView(new URLSearchParams({ find })));
  expect(found.map(({ pattern }) => pattern)).toEqual(patterns);
});

it('keeps the selection and the page in the address', () => {
  const query = { show: 'mirrors', sort: 'newest', left: 'X W', find: 'No. 3', page: '4' };
  expect(writeView(readView(new URLSearchParams(query)))).toEqual(query);
});
