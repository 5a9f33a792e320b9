import { readLocal, writeLocal } from './local.ts';
import { stampOf } from './record.ts';

const NAME = 'tilebox:clock';
let latest = 0;

/** A stamp later than any given or seen so far, in any tab, even if the device's clock has been put back. */
export function nextStamp(): number {
  latest = Math.max(Date.now(), latest + 1, stampOf({ stamp: Number(readLocal(NAME)) }) + 1);
  writeLocal(NAME, String(latest));
  return latest;
}

export function noteStamp(stamp: number): void {
  latest = Math.max(latest, stamp);
}
