import { slotOf } from '../../../attempt/slots.ts';
import type { Deal } from '../../../core/game.ts';
import { listSaves } from '../../progress/saves.ts';
import { toast } from '../../ui/toast.tsx';
import { withBoosters } from './boosters.ts';
import { makeLevel } from './make-level.ts';
import { t } from './messages/index.ts';

/** The greedy bot's win rates over each ten levels: two climbs, each after a rest. */
const TARGETS = [0.8, 0.7, 0.62, 0.54, 0.45, 0.75, 0.62, 0.52, 0.43, 0.35];
/** A level that is ready sooner than this needs no word about the wait. */
const PATIENCE_MS = 250;

/** The level that was last asked for, which may still be in the making. */
let latest: { number: number; board: Promise<string> } | undefined;

async function boardFor(number: number): Promise<string> {
  // A level that has been opened stays as it was, even if a later version would make another.
  const [saved] = await listSaves('match3', slotOf({ kind: 'course', level: String(number) }));
  if (saved) return saved.save.board;
  const made = await makeLevel({ target: TARGETS[(number - 1) % TARGETS.length], seed: 'campaign', index: number });
  return withBoosters(made?.board ?? '');
}

/** Begins to make a level, unless that is under way. */
export function prepareLevel(number: number): Promise<string> {
  if (latest?.number !== number) {
    latest = { number, board: boardFor(number) };
    latest.board.catch(() => {
      latest = undefined;
    });
  }
  return latest.board;
}

/** A level after the last that is shipped. It follows from its number, so every player gets the same. */
export async function dealLevel(number: number): Promise<Deal> {
  const timer = setTimeout(() => toast(t('make.busy')), PATIENCE_MS);
  return { board: await prepareLevel(number).finally(() => clearTimeout(timer)) };
}
