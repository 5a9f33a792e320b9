import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBoard } from '../src/core/game.ts';
import { replay } from '../src/core/replay.ts';
import { samegame } from '../src/games/samegame/index.ts';
import { hasReferenceData, needsData, readReference } from './reference-data.ts';

const manual = readFileSync(new URL('../docs/performance.md', import.meta.url), 'utf8');
const CLAIM = /clear position (\d+) for ([\d,]+) points.*?```text(.*?)```/gs;

test.skipIf(!hasReferenceData)(needsData('each record line in the manual passes the best known score'), () => {
  const bestKnown = readReference('samegame-records.tsv').trim().split('\n').at(-1).split('\t').slice(-20);
  const claims = [...manual.matchAll(CLAIM)];
  expect(claims.length).toBeGreaterThan(0);
  for (const [, position, points, line] of claims) {
    const start = readBoard(samegame, readReference(`samegame-standard/${position.padStart(2, '0')}.txt`));
    const end = replay(samegame, start, line.trim().split(/\s+/));
    expect([samegame.status(end), end.score]).toEqual(['won', Number(points.replace(',', ''))]);
    expect(end.score).toBeGreaterThan(Number(bestKnown[position - 1]));
  }
});
