import { expect, test } from 'vitest';
import { refusalOf } from '../testing/refusal.ts';
import { decodeText } from './decode.ts';

const JAM = Buffer.from('c2e0f0e5edfce5', 'hex');

test('text is UTF-8, or what its byte-order mark or the caller says', () => {
  expect([Buffer.from('Варенье')].map(decodeText)).toEqual(['Варенье']);
  expect(decodeText(JAM, 'windows-1251')).toBe('Варенье');
  expect(decodeText(Buffer.from('Henry\x92s\x85 \x80', 'latin1'), 'windows-1252')).toBe('Henry’s… €');
  expect(decodeText(Buffer.from('─┐', 'utf16le'), 'utf-16le')).toBe('─┐');
  for (const marked of [Buffer.from('\ufeff─┐'), Buffer.from('\ufeff─┐', 'utf16le').swap16()]) {
    expect(decodeText(marked, 'gbk')).toBe('─┐');
  }
});

test('anything else is refused', () => {
  for (const bytes of [JAM, Buffer.from('1 1', 'utf16le'), Buffer.from('\ufeffé').subarray(0, 4)]) {
    expect(refusalOf(() => decodeText(bytes)).code).toBe('text.encoding');
  }
  expect(refusalOf(() => decodeText(JAM, 'klingon')).code).toBe('argument.wrong');
});
