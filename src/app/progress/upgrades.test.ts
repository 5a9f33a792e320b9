import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sitDown } from '../../attempt/testing/desk.ts';
import { readRecord } from '../storage/record.ts';
import { results } from './results.ts';
import { saves } from './saves.ts';

const { records } = JSON.parse(
  readFileSync(new URL('../storage/testing/samples/backup-1.json', import.meta.url), 'utf8'),
);
const rowsOf = ({ definition }) => records.filter(({ collection }) => collection === definition.name);
const originOf = ({ value: { origin } }) => (origin.kind === 'link' ? { kind: 'opened', key: origin.key } : origin);

it.each(rowsOf(saves))('keeps all of the released save $key, and what it knew to be winnable', async (row) => {
  const { winnableAfter, ...kept } = row.value;
  const { value } = readRecord(saves.definition, row);
  expect(value).toMatchObject({ ...kept, origin: originOf(row) });
  const attempt = (await sitDown(kept.save.game)).open(value);
  expect(attempt.lastWinnable).toBe(Math.max(...winnableAfter));
  attempt.undo();
  expect(attempt.record.helped).toBe(kept.helped);
});

it.each(rowsOf(results))('keeps all of the released result $key, and gives it a finish if it ended', (row) => {
  const { helped } = row.value;
  expect(readRecord(results.definition, row).value).toEqual({
    ...row.value,
    origin: originOf(row),
    finest: helped && { ...helped, helped: true },
  });
});
