import { afterEach, expect, it, vi } from 'vitest';
import { isBackup } from './backup/recognise.ts';
import { handOver } from './files.ts';

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['Android Chrome/140', ['a.json.txt text/plain', 'b.xml.txt text/plain', 'c.csv text/csv']],
  ['iPhone Safari/604', ['a.json application/json', 'b.xml application/xml', 'c.csv text/csv']],
])('shares files in a form that %s allows', async (userAgent, expected) => {
  const share = vi.fn();
  vi.stubGlobal('navigator', { userAgent, canShare: () => true, share });
  const types = { 'a.json': 'application/json', 'b.xml': 'application/xml', 'c.csv': 'text/csv' };
  const files = Object.entries(types).map(([name, type]) => new File(['x'], name, { type }));
  expect(await handOver(files, true)).toBe('shared');
  expect(share.mock.calls[0][0].files.map(({ name, type }) => `${name} ${type}`)).toEqual(expected);
});

it.each([
  [true, 'mine.txt', '{\n  "format": "tilebox-backup"'],
  [true, 'mine', Buffer.from('\ufeff{"format":"tilebox-backup"', 'utf16le')],
  [true, 'tilebox-backup-2027-01-01.json.txt', ''],
  [false, 'level.json', '{"tiles":[]}'],
  [false, 'tilebox-backup.txt', 'game: link'],
])('says %s to whether %s is a backup', async (answer, name, content) => {
  expect(await isBackup(new File([content], name))).toBe(answer);
});
